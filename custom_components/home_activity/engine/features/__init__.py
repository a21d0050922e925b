"""Turn changes of state into a vector for each area."""

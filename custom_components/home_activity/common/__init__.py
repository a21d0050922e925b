"""Small helpers that every package of the integration may use."""

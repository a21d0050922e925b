"""From the filter's probabilities and the occupancy model's belief to a decision."""

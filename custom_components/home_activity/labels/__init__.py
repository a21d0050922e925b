"""What the user says: checking it, storing it, and ending it."""

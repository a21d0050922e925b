"""What someone usually does, what is likely to come next, and what is unlike them."""

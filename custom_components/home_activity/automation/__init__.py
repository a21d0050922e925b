"""What the triggers and the condition share."""

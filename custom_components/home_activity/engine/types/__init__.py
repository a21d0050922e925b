"""The values that every stage of the engine shares."""

"""Try an automation on past days. Nothing here has a clock or reads a file."""

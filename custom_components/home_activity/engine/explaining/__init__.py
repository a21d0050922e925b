"""Why an answer was given, in reasons that a person would give."""

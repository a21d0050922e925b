"""The user's word: which label counts at a moment, and when an open-ended one ends."""

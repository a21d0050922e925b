"""How much an explanation says."""

MOST_RUNNERS_UP, MOST_EVIDENCE = 3, 4
"""As many as can be taken in at a glance."""

FAINTEST_EVIDENCE = 0.05
"""In scores, whose margin is 1. An entity that moves the score less is not worth naming."""

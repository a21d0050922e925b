"""A hidden Markov model of who is in, and where, that learns from unlabelled history."""

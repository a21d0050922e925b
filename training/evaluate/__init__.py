"""Scores the product and its baselines on time that they did not train on."""

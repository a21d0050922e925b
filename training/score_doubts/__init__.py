"""Measure the preview on real flats: its doubts, and the mistakes at each step of caution."""

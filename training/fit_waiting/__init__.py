"""Fit the trees that tell how long to wait before a room is empty."""

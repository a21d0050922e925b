"""Sensors other than the activity sensors, a file for each feature."""

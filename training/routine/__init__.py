"""Measure the forecast, the next times and what is called unusual, on a home's later days."""

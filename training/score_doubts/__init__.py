"""Measure how well the preview of an automation tells which of its runs were wrong."""

"""Offline training and evaluation: the `home-activity` command."""

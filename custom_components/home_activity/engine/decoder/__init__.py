"""Decides who is where and doing what. Nothing after it changes an answer."""

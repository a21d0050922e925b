"""A tracker of several residents, which learns from events that are tagged with who caused them.

Nobody tags their home's events, so this is for the experiment and is no part of the product.
"""

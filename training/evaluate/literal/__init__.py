"""The first paper's method, taken literally: a baseline here, and the subject of `reproduce`."""

"""Notice that the home, or life in it, has changed."""

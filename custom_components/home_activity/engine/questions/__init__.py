"""Find the habits that are worth asking the user about."""

"""The forms for options, residents and links."""

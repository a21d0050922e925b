"""Stored and exchanged formats, shared with the command. No Home Assistant here."""

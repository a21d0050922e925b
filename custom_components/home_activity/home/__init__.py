"""The home as it is set up: its areas, entities, residents and activities."""

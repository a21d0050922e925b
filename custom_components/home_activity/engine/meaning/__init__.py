"""What areas, entities and their states mean."""

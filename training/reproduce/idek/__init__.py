"""The first paper: irrelevant data elimination based on k-means (IDEK)."""

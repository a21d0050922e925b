"""Where everything is stored, under Home Assistant's configuration folder."""

DATA_FOLDER = ".storage/home_activity"
EXPORTS = "home_activity_exports"

LABELS = "labels.json"
SPARE_LABELS = "labels.copy.json"
MODELS = "models.json"
ARCHIVE = "archive"
LOG = "recognised"

WATCHED = "watched.json"
"""Inside the archive."""

"""Everything that the integration stores."""

from ..formats.history import ArchiveHistory
from ..formats.labels import StoredLabel
from ..formats.recognised import Recognised
from ..formats.stored_models import StoredModel
from .overlaps import Edit
from .storage import Storage

__all__ = [
    "ArchiveHistory",
    "Edit",
    "Recognised",
    "Storage",
    "StoredLabel",
    "StoredModel",
]

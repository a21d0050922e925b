"""Everything that the integration stores."""

from ..formats.history import ArchiveHistory
from ..formats.labels import StoredLabel
from ..formats.recognised import Recognised
from ..formats.stored_models import StoredModel
from .overlaps import Edit
from .storage import Storage, async_remove_storage

__all__ = [
    "ArchiveHistory",
    "Edit",
    "Recognised",
    "Storage",
    "StoredLabel",
    "StoredModel",
    "async_remove_storage",
]

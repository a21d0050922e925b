"""Everything that the integration stores."""

from ..formats.history import ArchiveHistory
from ..formats.labels import StoredLabel
from ..formats.models import ShelvedModel
from ..formats.recognised import Recognised
from .overlaps import Edit
from .storage import Storage, async_remove_storage

__all__ = [
    "ArchiveHistory",
    "Edit",
    "Recognised",
    "ShelvedModel",
    "Storage",
    "StoredLabel",
    "async_remove_storage",
]

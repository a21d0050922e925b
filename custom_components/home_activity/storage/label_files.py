"""The labels on disk, with a spare copy."""

import logging
from collections.abc import Collection
from pathlib import Path

from homeassistant.util.ulid import ulid_now

from ..formats.files import FormatError, NewerFormatError, set_aside
from ..formats.journal import JOURNAL
from ..formats.labels import LabelFile, Packed, append_edit, read_label_file, write_labels
from ..formats.paths import LABELS, SPARE_LABELS
from .overlaps import Edit

_LOGGER = logging.getLogger(__name__)


class LabelFiles:
    """Blocking access to the labels and to their last good copy.

    `edits` counts those in the journal. `newer` says that a later release wrote the labels.
    """

    def __init__(self, folder: Path) -> None:
        self._main, self._spare = folder / LABELS, folder / SPARE_LABELS
        self._generation = ""
        self.edits = 0
        self.newer = False

    def read(self) -> list[Packed] | None:
        """Return the labels, or `None` if they are damaged or have gone missing."""
        self.newer = False
        if not self._main.exists() and self._spare.exists():
            _LOGGER.error("Could not read the labels: %s is missing", self._main)
            return None
        if (found := self._try_reading(self._main)) is None:
            return None
        self._generation, self.edits = found.generation, found.edits
        return found.labels

    def read_spare(self) -> list[Packed] | None:
        """Return the last good copy, if there is one."""
        exists = self._spare.exists() or self._spare.with_suffix(JOURNAL).exists()
        found = self._try_reading(self._spare) if exists else None
        return found.labels if found else None

    def write(self, labels: Collection[Packed]) -> None:
        """Store all labels, and then the copy."""
        generation = ulid_now()
        try:
            write_labels(self._main, labels, generation)
        except OSError:
            # If only the steps after replacing the file failed, the labels are stored.
            found = self._try_reading(self._main)
            if found is None or found.generation != generation:
                raise
        self._generation, self.edits = generation, 0
        try:
            write_labels(self._spare, labels, generation)
        except OSError as error:
            _warn_of_spare(error)

    def append(self, edit: Edit) -> None:
        """Store one edit, and then its copy."""
        append_edit(self._main, self._generation, edit.removed, edit.added)
        self.edits += 1
        try:
            append_edit(self._spare, self._generation, edit.removed, edit.added)
        except OSError as error:
            _warn_of_spare(error)

    def recover(self) -> list[Packed]:
        """Set what is damaged aside, and go on with the best that is left."""
        # The user may have mended the file since it was found damaged.
        if (labels := self.read()) is None:
            _set_aside(self._main)
            if (labels := self.read_spare()) is None:
                _set_aside(self._spare)
                labels = []
        self.write(labels)
        self.newer = False
        return labels

    def _try_reading(self, path: Path) -> LabelFile | None:
        try:
            return read_label_file(path)
        except (FormatError, OSError) as error:
            self.newer |= isinstance(error, NewerFormatError)
            _LOGGER.error("Could not read the labels: %s", error)
            return None


def _set_aside(path: Path) -> None:
    set_aside(path)
    set_aside(path.with_suffix(JOURNAL))


def _warn_of_spare(error: OSError) -> None:
    # The labels themselves are stored, so an error would tell the user otherwise.
    _LOGGER.warning("Could not update the spare copy of the labels: %s", error)

"""The labels on disk, with a spare copy."""

import logging
from collections.abc import Sequence
from pathlib import Path

from ..formats.files import FormatError, set_aside
from ..formats.labels import StoredLabel, read_labels, write_labels
from ..formats.paths import LABELS, SPARE_LABELS

_LOGGER = logging.getLogger(__name__)


class LabelFile:
    """Blocking access to the labels and to their last good copy."""

    def __init__(self, folder: Path) -> None:
        self._main, self._spare = folder / LABELS, folder / SPARE_LABELS

    def read(self) -> list[StoredLabel] | None:
        """Return the labels, or `None` if they are damaged or have gone missing."""
        if not self._main.exists() and not self._spare.exists():
            return []
        return _try_reading(self._main)

    def read_spare(self) -> list[StoredLabel] | None:
        """Return the last good copy, if there is one."""
        return _try_reading(self._spare) if self._spare.exists() else None

    def write(self, labels: Sequence[StoredLabel]) -> None:
        """Store the labels, and then the copy."""
        write_labels(self._main, labels)
        try:
            write_labels(self._spare, labels)
        except OSError as error:
            # The labels themselves are stored, so an error would tell the user otherwise.
            _LOGGER.warning("Could not update the spare copy of the labels: %s", error)

    def recover(self) -> list[StoredLabel]:
        """Set what is damaged aside, and go on with the best that is left."""
        # The user may have mended the file since it was found damaged.
        if (labels := self.read()) is None:
            set_aside(self._main)
            if (labels := self.read_spare()) is None:
                set_aside(self._spare)
                labels = []
        self.write(labels)
        return labels


def _try_reading(path: Path) -> list[StoredLabel] | None:
    try:
        return sorted(read_labels(path), key=lambda label: label.start)
    except (FormatError, OSError) as error:
        _LOGGER.error("Could not read the labels: %s", error)
        return None

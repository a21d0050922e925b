"""Which days the archive keeps."""

from collections.abc import Container, Iterable
from pathlib import Path

from ..engine.types.home import DAY, HOUR, Label
from ..formats.archive import SUFFIX, archived_days
from ..formats.files import day_path
from ..formats.journal import JOURNAL
from ..formats.labels import StoredLabel

KEEP_DAYS = 60

_LEAD_IN = 6 * HOUR
"""The features at a label's start depend on the hours before it."""


def labelled_days(labels: Iterable[StoredLabel | Label]) -> set[int]:
    """Return every UTC day that a label needs."""
    days: set[int] = set()
    for label in labels:
        days.update(range(int((label.start - _LEAD_IN) // DAY), int(label.end // DAY) + 1))
    return days


def wanted_days(labels: Iterable[StoredLabel | Label], now: float) -> set[int]:
    """Return the recent UTC days, and every day that a label needs."""
    today = int(now // DAY)
    return set(range(today - KEEP_DAYS + 1, today + 1)) | labelled_days(labels)


def prune(folder: Path, wanted: Container[int]) -> None:
    """Delete the other days, sparing the newest files so that a wrong clock cannot take all.

    Labels that were set aside as unreadable may need any day up to then. While their file is
    there, it can be mended or read by another release, so those days stay too.
    """
    set_aside = [path.stat().st_mtime for path in folder.parent.glob("labels*.damaged-*")]
    for day in archived_days(folder)[:-KEEP_DAYS]:
        if day not in wanted and not any(day * DAY <= time for time in set_aside):
            for suffix in (SUFFIX, JOURNAL):
                day_path(folder, day, suffix).unlink(missing_ok=True)

"""Which days the archive keeps."""

from collections.abc import Container, Iterable
from pathlib import Path

from ..engine.types.home import DAY, HOUR
from ..formats.archive import SUFFIX
from ..formats.files import day_path, stored_days
from ..formats.labels import StoredLabel

KEEP_DAYS = 60

_LEAD_IN = 6 * HOUR
"""The features at a label's start depend on the hours before it."""


def wanted_days(labels: Iterable[StoredLabel], now: float) -> set[int]:
    """Return the recent UTC days, and every day that a label needs."""
    today = int(now // DAY)
    days = set(range(today - KEEP_DAYS + 1, today + 1))
    for label in labels:
        days.update(range(int((label.start - _LEAD_IN) // DAY), int(label.end // DAY) + 1))
    return days


def prune(folder: Path, wanted: Container[int]) -> None:
    """Delete the other days, sparing the newest files so that a wrong clock cannot take all."""
    for day in stored_days(folder, SUFFIX)[:-KEEP_DAYS]:
        if day not in wanted:
            day_path(folder, day, SUFFIX).unlink()

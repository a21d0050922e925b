"""The user's labels as they are stored."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..engine.types.home import HOUSEHOLD, Label
from .files import parse_document, parsing, write_document

VERSION = 1


@dataclass(frozen=True, slots=True)
class StoredLabel:
    """A label. One that is `open` was started but not stopped, and expires at its `end`."""

    id: str
    start: float
    end: float
    activity: str
    resident: str = HOUSEHOLD
    open: bool = False


def read_labels(path: Path) -> list[StoredLabel]:
    """Return every label in a file, or raise `FormatError` if any is unsound."""
    with parsing(path):
        rows = parse_document(path.read_bytes(), VERSION, path)["labels"]
        labels = [_parse(row) for row in rows]
        if not isinstance(rows, list) or len({label.id for label in labels}) < len(labels):
            raise ValueError("Not a list of distinct labels")
        return labels


def _parse(row: object) -> StoredLabel:
    match row:
        case [
            str(key),
            int() | float() as start,
            int() | float() as end,
            str(activity),
            str(resident),
            bool(is_open),
        ] if activity and 0 <= start < end < math.inf:
            return StoredLabel(key, start, end, activity, resident, is_open)
    raise ValueError("Not a label")


def write_labels(path: Path, labels: Iterable[StoredLabel]) -> None:
    """Store labels, each as a row of id, start, end, activity, resident and open."""
    rows = [(x.id, x.start, x.end, x.activity, x.resident, x.open) for x in labels]
    write_document(path, VERSION, labels=rows)


def for_training(labels: Iterable[StoredLabel], until: float) -> list[Label]:
    """Return the part of the labels that lies before `until`."""
    return [
        Label(label.start, min(label.end, until), label.activity, label.resident)
        for label in labels
        if label.start < until
    ]

"""The user's labels: a JSON file, and a journal of the edits since it was written.

A label is a row of id, start, end, activity, resident, open and given. Weights other than 1, and
areas, are listed by id. Each writing of the file has a new `generation`, and only edits that name
it apply.
Version 1 has no `given`, and its times are not rounded.
"""

import json
import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from sys import intern
from typing import Any

from ..engine.types.home import HOUSEHOLD, Label
from .files import parse_document, parsing, rounded_time, write_document
from .journal import JOURNAL, append_record, read_lines, records

VERSION = 2

LONGEST_DAYS = 31

_ROWS, _COMMA = re.compile(r'"labels"\s*:\s*\[\s*'), re.compile(r"\s*,\s*")
_ULID = re.compile(r"[0-9A-HJKMNP-TV-Z]{26}")
_ULID_DIGITS = str.maketrans("JKMNPQRSTVWXYZ", "IJKLMNOPQRSTUV")


@dataclass(frozen=True, slots=True)
class StoredLabel:
    """A label. One that is `open` was started but not stopped, and expires at its `end`.

    `given` is when the user last gave it. One with a `weight` of 0 is a correction's hold, which
    the sensors and the timeline show but the model does not learn. `area` is the id of the room,
    if the user named one.
    """

    id: str
    start: float
    end: float
    activity: str
    resident: str = HOUSEHOLD
    open: bool = False
    given: float = 0.0
    weight: float = 1.0
    area: str = ""

    @property
    def is_hold(self) -> bool:
        """Whether it is a correction's hold."""
        return not self.weight

    def packed(self) -> Packed:
        """Return the fields, in order."""
        what = self.activity, self.resident, self.open, self.given, self.weight, self.area
        return self.id, self.start, self.end, *what

    def word(self, until: float = math.inf) -> Label:
        """Return the part before `until`, as the engine takes it."""
        what = self.activity, self.resident, "", self.weight, self.given, self.area
        return Label(self.start, min(self.end, until), *what)


type Packed = tuple[str, float, float, str, str, bool, float, float, str]
"""How labels are held in bulk. The garbage collector leaves plain tuples alone, whereas 200,000
objects make it stop every thread, the event loop too, for a quarter of a second."""


def unpacked(labels: Iterable[Packed]) -> Iterator[StoredLabel]:
    """Yield the labels one at a time."""
    return starmap(StoredLabel, labels)


@dataclass(frozen=True, slots=True)
class LabelFile:
    """The labels in a file and its journal, the file's generation, and the edits in the journal."""

    labels: list[Packed]
    generation: str = ""
    edits: int = 0


def read_labels(path: Path) -> list[StoredLabel]:
    """Return every label in a file and its journal, or raise `FormatError` if any is unsound."""
    return list(unpacked(read_label_file(path).labels))


def read_label_file(path: Path) -> LabelFile:
    """Read a file, which counts as empty if it is missing, and apply its journal."""
    journal = path.with_suffix(JOURNAL)
    lines, edits = read_lines(journal), 0
    labels: dict[str, Packed] = {}
    generation = ""
    if path.exists():
        with parsing(path):
            document = _parse_file(path)
            labels, generation = _parse_labels(document), str(document.get("generation", ""))
    with parsing(journal):
        for record in records(lines, VERSION, journal):
            if record["generation"] == generation:
                edits += 1
                for key in record["removed"]:
                    labels.pop(key, None)
                labels |= _parse_labels(record)
    return LabelFile(list(labels.values()), generation, edits)


def _parse_file(path: Path) -> dict[str, Any]:
    """Parse the rows one by one, into tuples, for the reason given at `Packed`."""
    text, decoder = path.read_text(encoding="utf-8-sig"), json.JSONDecoder()
    if (opening := _ROWS.search(text)) is None:
        return parse_document(text.encode(), VERSION, path)
    rows, position = [], opening.end()
    while text.startswith("[", position):
        row, position = decoder.raw_decode(text, position)
        rows.append(tuple(row))
        if comma := _COMMA.match(text, position):
            position = comma.end()
    document = parse_document((text[: opening.end()] + text[position:]).encode(), VERSION, path)
    document["labels"] += rows
    return document


def _parse_labels(document: dict[str, Any]) -> dict[str, Packed]:
    rows, weights, areas = document["labels"], *(document.get(x, {}) for x in ("weights", "areas"))
    is_first_version = int(document["version"]) == 1
    labels = {
        row[0]: _parse(
            _migrated(*row) if is_first_version else row,
            weights.get(row[0], 1.0),
            areas.get(row[0], ""),
        )
        for row in rows
    }
    if not isinstance(rows, list) or len(labels) < len(rows):
        raise ValueError("Not a list of distinct labels")
    # Importing an export into version 1 left labels under a microsecond long.
    return {key: label for key, label in labels.items() if label[1] < label[2]}


def _migrated(key: str, start: float, end: float, *rest: object) -> tuple[object, ...]:
    """Return a row of version 1 as one of today. Its id begins with when it was given."""
    given = int(key[:10].translate(_ULID_DIGITS), 32) / 1000 if _ULID.fullmatch(key) else 0.0
    return key, rounded_time(start), rounded_time(end), *rest, given


def _parse(row: object, weight: float, area: str) -> Packed:
    match row:
        case [
            str(key),
            int() | float() as start,
            int() | float() as end,
            str(activity),
            str(resident),
            bool(is_open),
            int() | float() as given,
        ] if (
            activity
            and 0 <= start <= end < math.inf
            and 0 <= given < math.inf
            and 0 <= weight < math.inf
        ):
            what = intern(activity), intern(resident), is_open, given, weight, intern(area)
            return key, start, end, *what
    raise ValueError("Not a label")


def write_labels(path: Path, labels: Collection[Packed], generation: str = "") -> None:
    """Store all labels. The journal of an earlier generation no longer applies, and is deleted."""
    write_document(path, VERSION, generation=generation, **_content(labels))
    path.with_suffix(JOURNAL).unlink(missing_ok=True)


def append_edit(
    path: Path, generation: str, removed: Iterable[StoredLabel], added: Collection[StoredLabel]
) -> None:
    """Store one edit in the journal of the file at `path`."""
    ids = [label.id for label in removed]
    content = _content([label.packed() for label in added])
    append_record(path.with_suffix(JOURNAL), VERSION, generation=generation, removed=ids, **content)


def _content(labels: Collection[Packed]) -> dict[str, object]:
    return {
        "labels": [label[:-2] for label in labels],
        "weights": {label[0]: label[-2] for label in labels if label[-2] != 1},
        "areas": {label[0]: label[-1] for label in labels if label[-1]},
    }


def for_training(labels: Iterable[StoredLabel], until: float) -> list[Label]:
    """Return the part of the labels that lies before `until`, without the holds."""
    return [x.word(until) for x in labels if x.start < until and not x.is_hold]

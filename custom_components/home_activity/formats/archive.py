"""The archive: a file of spans for each UTC day, and a journal for the day that is not over.

A file is an xz stream. Its first line is a JSON header that lists the spans. Each span
then has two columns of numbers, the ticks since the change before and the entity's place
in `units`, and a JSON line of its states grouped by entity. Similar values stand
together, which compresses best.
"""

import json
import logging
import lzma
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from .archive_journal import parse_spans
from .files import FormatError, day_path, parse_document, parsing, replacing, set_aside, stored_days
from .journal import JOURNAL, read_lines
from .span import Span, merged

VERSION = 1
SUFFIX = ".xz"

_LOGGER = logging.getLogger(__name__)
_STEP, _PLACE = np.dtype("<u4"), np.dtype("<u2")
# A small dictionary packs a day as tightly, and takes a few MB to compress with rather than 94.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**17, "pb": 0}]


def archived_days(folder: Path) -> list[int]:
    """Return the days that have a file or a journal, oldest first."""
    return stored_days(folder, SUFFIX, JOURNAL)


def read_day(folder: Path, day: int, *, changes: bool = True) -> list[Span]:
    """Return a day's spans, quicker without `changes`. A missing or damaged day is a gap."""
    # The journal first: if it is deleted in between, its spans are in the file by then.
    recent = _read_journal(folder, day, changes=changes)
    try:
        stored = _read(day_path(folder, day, SUFFIX), changes=changes)
    except FormatError as error:
        _LOGGER.warning("%s That day counts as a gap in the history", error)
        stored = []
    return merged(stored, recent)


def extend_day(folder: Path, day: int, spans: Iterable[Span] = ()) -> None:
    """Fold a day's journal into its file, and add spans that lie within the day."""
    path = day_path(folder, day, SUFFIX)
    try:
        stored = _read(path, changes=True)
    except FormatError as error:
        _LOGGER.warning("%s It is set aside, and the day starts afresh", error)
        set_aside(path)
        stored = []
    _write(path, merged(stored, [*_read_journal(folder, day, changes=True), *spans]))
    day_path(folder, day, JOURNAL).unlink(missing_ok=True)


def _read_journal(folder: Path, day: int, *, changes: bool) -> list[Span]:
    path = day_path(folder, day, JOURNAL)
    return parse_spans(read_lines(path), path, changes=changes)


def _read(path: Path, *, changes: bool) -> list[Span]:
    if not path.exists():
        return []
    with parsing(path), lzma.open(path) as file:
        spans = []
        for head in parse_document(file.readline(), VERSION, path)["spans"]:
            span = Span(head["start"], head["end"], head["units"], head["opening"])
            spans.append(_with_changes(span, head["changes"], file) if changes else span)
        # The stream's checksum is checked at its end.
        if changes and file.read():
            raise ValueError("More than the header lists")
        return spans


def _with_changes(span: Span, count: int, file: IO[bytes]) -> Span:
    ticks = span.start + _read_column(file, count, _STEP).cumsum(dtype=np.int64)
    places = _read_column(file, count, _PLACE)
    states = np.empty(count, object)
    states[places.argsort(kind="stable")] = json.loads(file.readline())
    entities = np.array(list(span.units), object)[places]
    return replace(span, ticks=ticks.tolist(), entities=entities.tolist(), states=states.tolist())


def _read_column(file: IO[bytes], count: int, kind: np.dtype) -> NDArray[np.integer]:
    planes = np.frombuffer(file.read(count * kind.itemsize), np.uint8)
    return np.frombuffer(planes.reshape(kind.itemsize, count).T.tobytes(), kind)


def _column(values: NDArray[np.integer], kind: np.dtype) -> bytes:
    """Return every value's lowest byte, then every value's next, and so on."""
    return values.astype(kind).view(np.uint8).reshape(-1, kind.itemsize).T.tobytes()


def _line(content: object) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"


def _write(path: Path, spans: Sequence[Span]) -> None:
    heads = [
        {"start": span.start, "end": span.end, "changes": len(span.ticks)}
        | {"units": span.units, "opening": span.opening}
        for span in spans
    ]
    with replacing(path, "wb") as raw, lzma.open(raw, "wb", filters=_FILTERS) as file:
        file.write(_line({"version": VERSION, "spans": heads}))
        for span in spans:
            place_of = {entity: place for place, entity in enumerate(span.units)}
            places = np.array([place_of[entity] for entity in span.entities], _PLACE)
            file.write(_column(np.diff([span.start, *span.ticks]), _STEP))
            file.write(_column(places, _PLACE))
            file.write(_line(np.array(span.states, object)[places.argsort(kind="stable")].tolist()))

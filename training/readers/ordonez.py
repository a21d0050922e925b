"""UCI's "ADL Recognition Using Binary Sensors" (Ordóñez): a table of sensor spans and one of activities."""

import re
from collections.abc import Iterator, Sequence

from custom_components.home_activity.engine.types.home import Change, Label

from .changes import StoredHistory
from .entities import EntityRow
from .files import File, beside, named, only
from .labels import LabelList
from .names import dataset_activity, slug
from .problems import Fault
from .reading import Reading
from .source import Source
from .table import Table

_CLASSES = {"pir": "motion", "magnetic": "opening", "pressure": "occupancy", "electric": "running"}


def find(files: Sequence[File]) -> list[File]:
    """Return each home's sensor file."""
    return named(files, r"ordonez.*_sensors\.txt")


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read one home, with the activities in the file beside its sensors."""
    sensors = only(find(files) or named(files, r".*sensors.*") or files, "sensor file")
    history = StoredHistory(_changes(sensors, reading))
    labels = LabelList(reading.problems)
    if activities := beside(
        sensors, re.escape(sensors.stem.lower().removesuffix("sensors")) + r"adls\.txt"
    ):
        for line, start, end, (activity,) in _spans(activities, ("activity",), reading):
            labels.add(Label(start, end, dataset_activity(activity)), activities.name, line)
    return reading.finish(history, labels.in_time_order())


def _spans(
    file: File, columns: Sequence[str], reading: Reading
) -> Iterator[tuple[int, float, float, list[str]]]:
    """Yield the line number, start, end and the cells in `columns`."""
    table = Table(file, ("start", "end", *columns), aligned=True)
    clock = reading.clock(file.name, lambda: table.column(0, 1))
    for line, cells in table.rows(reading.problems, reading.options.progress):
        if not "".join(cells).strip("-"):
            continue
        try:
            start, end = (clock.seconds(cell, line) for cell in cells[:2])
            if not all(cells):
                raise ValueError(f"it has no {columns[cells.index('') - 2]}")
        except ValueError as error:
            reading.problems.note(Fault.DAMAGED, file.name, line, str(error))
            continue
        reading.check_order(file.name, start, file.name, line)
        yield line, start, end, cells[2:]


def _changes(file: File, reading: Reading) -> Iterator[Change]:
    edges = StoredHistory(_edges(file, reading))
    if edges.start is not None:
        yield from ((edges.start, entity, "off") for entity in reading.rows)
    # Spans of one sensor can overlap, and it is on until the last of them ends.
    depth = dict.fromkeys(reading.rows, 0)
    for time, entity, edge in edges:
        depth[entity] += 1 if edge.startswith("start") else -1
        yield time, entity, "on" if depth[entity] else "off"


def _edges(file: File, reading: Reading) -> Iterator[Change]:
    for line, start, end, (thing, kind, place) in _spans(
        file, ("location", "type", "place"), reading
    ):
        device_class = (
            "door"
            if "door" in thing.lower() and kind.lower() == "magnetic"
            else _CLASSES.get(kind.lower(), "")
        )
        row = EntityRow(
            f"binary_sensor.{slug(place)}_{slug(thing)}",
            place.capitalize(),
            device_class,
            name=thing.capitalize(),
        )
        if end < start:
            reading.problems.note(Fault.BACKWARDS, file.name, line, thing)
        elif reading.admit(row, file.name, line):
            yield start, row.entity_id, f"start {line}"
            yield end, row.entity_id, f"end {line}"

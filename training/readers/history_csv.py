"""The CSV file that the History panel exports, which is also a home folder's history."""

import re
from collections.abc import Iterator, Sequence

from custom_components.home_activity.engine.types.home import Change, Entity

from ..errors import InputError
from .changes import StoredHistory
from .device_classes import with_device_classes
from .entities import EntityRow
from .files import File, head, named, only
from .names import LETTER
from .problems import Fault, Problems
from .reading import Reading
from .source import Source
from .states import StateReader
from .table import Table

_ENTITY_ID = re.compile(rf"{LETTER}+\.{LETTER}+")


def find(files: Sequence[File]) -> list[File]:
    """Return the files that look like an export."""
    return [
        file
        for file in named(files, r".*\.(csv|tsv|txt)")
        if re.search(rb"(?i)last.?(changed|updated)", head(file))
    ]


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read one export, which has no device classes."""
    history = read_history(only(find(files) or files, "History panel export"), reading)
    reading.rows = with_device_classes(reading.rows, history)
    return reading.finish(history, [])


def read_history(file: File, reading: Reading) -> StoredHistory:
    """Read the changes. Every entity in the entities file is part of the home, changes or none."""
    table = Table(file, ["entity_id", "state", "last_changed"])
    for row in reading.listed:
        if "." not in row.entity_id:
            raise InputError(
                f"{row.entity_id!r} in the entities file is not an entity id, such as binary_sensor.hall_motion."
            )
        reading.admit(row, file.name, 0)
    history = StoredHistory(_changes(table, reading))
    if not history:
        reading.problems.refuse_if_damaged(file.name)
    return history


def _changes(table: Table, reading: Reading) -> Iterator[Change]:
    name, problems = table.file.name, reading.problems
    clock = reading.clock(name, lambda: table.column(2))
    states = StateReader(name, lambda: _states(table, reading), table.separator)
    entities: dict[str, Entity | None] = {}
    for line, (entity_id, text, when) in table.rows(problems, reading.options.progress):
        try:
            time = clock.seconds(when, line)
            if entity_id not in entities:
                entities[entity_id] = _meet(entity_id.lower(), reading, name, line)
        except ValueError as error:
            problems.note(Fault.DAMAGED, name, line, str(error))
            continue
        if entity := entities[entity_id]:
            reading.check_order(entity.id, time, name, line)
            try:
                state = states.read(entity, text, line)
            except ValueError as error:
                problems.note(Fault.VALUE, name, line, str(error))
                state = "unknown"
            yield time, entity.id, state


def _states(table: Table, reading: Reading) -> Iterator[tuple[Entity, str]]:
    """Yield the states of the entities that are to be read, as they are spelt."""
    listed = {row.entity_id: row.entity() for row in reading.listed}
    for _, (name, text, _) in table.rows(Problems()):
        if entity := listed.get(name.lower()) if listed else Entity(name.lower(), name.lower(), ""):
            yield entity, text


def _meet(entity_id: str, reading: Reading, file: str, line: int) -> Entity | None:
    if not _ENTITY_ID.fullmatch(entity_id):
        raise ValueError(f"{entity_id!r} is not an entity id")
    return (
        reading.rows[entity_id].entity()
        if reading.admit(EntityRow(entity_id), file, line)
        else None
    )

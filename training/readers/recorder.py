"""A Home Assistant configuration folder, or the recorder database in one."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from custom_components.home_activity.engine.types.home import Change
from custom_components.home_activity.formats.files import parsing

from ..errors import InputError
from .changes import StoredHistory
from .database import Database, open_database
from .files import File, head, named, on_disk, only
from .integration_data import IntegrationData
from .reading import Reading
from .registries import configured_zone, usable_entities
from .source import Source

DATABASE = "home-assistant_v2.db"


def find(files: Sequence[File]) -> list[File]:
    """Return the database, or where the recorder is elsewhere, the configuration file."""
    if len(files) == 1 and head(files[0]).startswith(b"SQLite format 3"):
        return list(files)
    return (named(files, r"home-assistant_v2\.db") or named(files, r"configuration\.yaml"))[:1]


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read the folder that the database is in."""
    path = on_disk(only(find(files) or files[:1], DATABASE))
    return read_config(
        path.parent, path.with_name(DATABASE) if path.suffix == ".yaml" else path, reading
    )


def read_config(config: Path, database_path: Path, reading: Reading) -> Source:
    """Read the home as the integration knows it, or else as the registries describe it."""
    with ExitStack() as stack:
        database = (
            stack.enter_context(open_database(database_path)) if database_path.exists() else None
        )
        recorded = database.entities() if database else {}
        with parsing(config / ".storage"):
            ours = IntegrationData(config)
            rows = {row.entity_id: row for row in ours.rows or usable_entities(config, recorded)}
            reading.zone = reading.zone or ours.time_zone or configured_zone(config)
        if not database and not rows:
            raise InputError(
                f"There is no {DATABASE} and no archive here. With a recorder on another database, export a home folder from the integration, or a CSV file from the History panel."
            )
        for row in reading.listed:
            rows.setdefault(row.entity_id, recorded.get(row.entity_id, row))
        for number, row in enumerate(rows.values(), 1):
            reading.admit(row, "the home's entities", number)
        history = StoredHistory(_changes(ours, database, reading), recorded=True)
    return reading.finish(history, ours.labels(history, reading), ours.residents)


def _changes(
    ours: IntegrationData, database: Database | None, reading: Reading
) -> Iterator[Change]:
    yield from ours.archived(reading)
    if database:
        yield from database.changes(reading, ours.recorder_limits(reading))

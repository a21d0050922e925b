"""The recorder's SQLite database, which is never written to and may be in use."""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from custom_components.home_activity.engine.types.home import Change
from custom_components.home_activity.formats.downtime import downtimes
from custom_components.home_activity.formats.units import convert, convertible
from custom_components.home_activity.formats.zones import DETAILED_DOMAINS, state_of

from ..errors import InputError
from .entities import EntityRow
from .problems import Fault
from .reading import Reading

_DESCRIBING = ("device_class", "unit_of_measurement", "friendly_name", "state_class", "icon")


@contextmanager
def open_database(path: Path) -> Iterator[Database]:
    """Open it with its write-ahead log, and leave no file beside it."""
    path = path.resolve()
    log, index = (path.with_name(f"{path.name}-{end}") for end in ("wal", "shm"))
    with ExitStack() as stack:
        if log.exists() and not index.exists():
            # A copy of a database in use. Reading its log needs an index, which is built elsewhere.
            scratch = stack.enter_context(tempfile.TemporaryDirectory())
            shutil.copyfile(log, Path(scratch, log.name))
            path = shutil.copyfile(path, Path(scratch, path.name))
        # With no log nobody has it open, and `immutable` keeps SQLite from starting one.
        address = f"{path.as_uri()}?{'mode=ro' if log.exists() else 'immutable=1'}"
        try:
            connection = stack.enter_context(closing(sqlite3.connect(address, uri=True)))
            # One transaction, so that every query sees the same moment.
            connection.execute("BEGIN")
            yield Database(connection, path.name)
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{path.name} cannot be read as the recorder database of Home Assistant 2023.4 or later: {error}."
            ) from error


class Database:
    """Reads states, with the unit that each had."""

    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._db, self._name = connection, name
        self._attributes = lru_cache(maxsize=4096)(self._read_attributes)
        self._entity_ids: dict[int, str] = dict(
            connection.execute("SELECT metadata_id, entity_id FROM states_meta ORDER BY entity_id")
        )

    def _read_attributes(self, attributes_id: int | None) -> dict[str, Any]:
        found = self._db.execute(
            "SELECT shared_attrs FROM state_attributes WHERE attributes_id = ?", (attributes_id,)
        ).fetchone()
        try:
            attributes: dict[str, Any] = dict(json.loads(found[0])) if found else {}
        except ValueError, TypeError:
            attributes = {}
        texts = {key: str(attributes.get(key) or "") for key in _DESCRIBING}
        return texts | {key: attributes.get(key) for key in ("in_zones", "media_content_type")}

    def entities(self) -> dict[str, EntityRow]:
        """Describe every recorded entity by its latest known state."""
        latest = (
            "SELECT attributes_id FROM states WHERE metadata_id = ? "
            "AND state NOT IN ('', 'unavailable') ORDER BY last_updated_ts DESC LIMIT 1"
        )
        rows = {}
        for key, entity_id in self._entity_ids.items():
            if found := self._db.execute(latest, (key,)).fetchone():
                device_class, unit, name, state_class, icon = itemgetter(*_DESCRIBING)(
                    self._attributes(found[0])
                )
                rows[entity_id] = EntityRow(
                    entity_id, "", device_class, unit, name, state_class, icon=icon
                )
        return rows

    def changes(self, reading: Reading, before: Mapping[str, float]) -> Iterator[Change]:
        """Yield the states of each entity in `before` up to its time, and a gap for each downtime."""
        (total,) = self._db.execute(
            "SELECT max(state_id) - min(state_id) + 1 FROM states"
        ).fetchone()
        wanted = {
            key: reading.rows[name] for key, name in self._entity_ids.items() if name in before
        }
        detailed = {key for key, row in wanted.items() if row.entity().domain in DETAILED_DOMAINS}
        states = self._db.execute(
            "SELECT state_id, metadata_id, last_updated_ts, state, attributes_id FROM states ORDER BY state_id"
        )
        for done, (state_id, key, time, state, attributes_id) in enumerate(states):
            if not done % 50_000:
                reading.options.progress(done / total)
            if (row := wanted.get(key)) is None:
                continue
            if not isinstance(time, float):
                reading.problems.note(Fault.DAMAGED, self._name, state_id, "the state has no time")
                continue
            if time >= before[row.entity_id]:
                continue
            if (
                state
                and row.unit
                and (unit := self._attributes(attributes_id)["unit_of_measurement"])
                and unit != row.unit
            ):
                if not convertible(unit, row.unit):
                    reading.problems.note(
                        Fault.UNIT,
                        self._name,
                        state_id,
                        f"{row.entity_id} in {unit}, not {row.unit}",
                    )
                state = convert(state, unit, row.unit, row.device_class)
            if state and key in detailed:
                state = state_of(row.entity_id, state, self._attributes(attributes_id))
            yield time, row.entity_id, state or "unavailable"
        for time in self._stops():
            yield from (
                (time, row.entity_id, "unavailable")
                for row in wanted.values()
                if time < before[row.entity_id]
            )

    def _stops(self) -> list[float]:
        """Return when Home Assistant stopped, each time that it was started again."""
        seconds = "(julianday({}) - 2440587.5) * 86400"
        runs = self._db.execute(
            f"SELECT {seconds.format('start')}, {seconds.format('end')}, closed_incorrect FROM recorder_runs ORDER BY start"
        ).fetchall()
        return [stop for stop, _ in downtimes(runs, self._last_state_before)]

    def _last_state_before(self, time: float) -> float | None:
        query = "SELECT max(last_updated_ts) FROM states WHERE last_updated_ts < ?"
        last: float | None = self._db.execute(query, (time,)).fetchone()[0]
        return last

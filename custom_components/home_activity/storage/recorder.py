"""Read the recorder. Everything here but `async_connect` runs in its executor.

Its tables are read directly where that tells more or is lighter. Should a release of Home Assistant
change them, its public history takes over.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.components.recorder.core import Recorder
from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance
from homeassistant.util.dt import utc_from_timestamp
from sqlalchemy.exc import SQLAlchemyError

from ..common.internals import using_internals
from ..engine.types.home import DAY, Change, Entity
from ..formats.units import UNAVAILABLE, convert
from ..formats.zones import state_of

_MARGIN = 0.001
"""The recorder leaves out both bounds, so its history is asked for from a little earlier."""

_FEATURE = "Reading the recorder's tables"

type _Row = tuple[float, str, str | None, dict[str, Any]]
"""A time, an entity id, a state and its attributes."""


@dataclass(frozen=True, slots=True)
class Extent:
    """The time of the recorder's oldest state, and each period in which it was not running."""

    oldest: float
    downtimes: list[tuple[float, float]]


async def async_connect(hass: HomeAssistant) -> Recorder | None:
    """Return the recorder once it has committed what it holds, or `None` if there is none."""
    recorder = hass.data.get(DATA_INSTANCE)
    if recorder is None or not await recorder.async_db_ready:
        return None
    await recorder.async_block_till_done()
    return recorder


def read_extent(hass: HomeAssistant) -> Extent | None:
    """Return what time the recorder covers, or `None` if it is empty."""
    with using_internals(_FEATURE, SQLAlchemyError):
        from . import recorder_tables

        found = recorder_tables.read_extent(hass)
        return Extent(*found) if found else None
    return Extent(time.time() - get_instance(hass).keep_days * DAY, [])


def read_changes(
    hass: HomeAssistant, entities: Sequence[Entity], start: float, end: float, *, opening: bool
) -> list[Change]:
    """Return the changes from `start` up to `end`, in each entity's present unit.

    With `opening`, the states carried over come first, at a time before `start`.
    """
    by_id = {entity.entity_id: entity for entity in entities}

    def read(rows: Iterable[_Row]) -> list[Change]:
        changes: list[Change] = []
        for when, entity_id, state, attributes in rows:
            entity, unit = by_id[entity_id], attributes.get(ATTR_UNIT_OF_MEASUREMENT, "")
            shown = state_of(entity_id, state or UNAVAILABLE, attributes)
            changes.append(
                (when, entity.id, convert(shown, unit, entity.unit, entity.device_class))
            )
        return changes

    def within() -> list[Change]:
        with using_internals(_FEATURE, SQLAlchemyError):
            from . import recorder_tables

            return read(recorder_tables.read_rows(hass, entities, start, end))
        return read(row for row in _history(hass, list(by_id), start, end) if start <= row[0])

    carried = _history(hass, list(by_id), start, start + _MARGIN) if opening else ()
    changes = read(row for row in carried if row[0] < start) + within()
    # Databases differ in how they order entities, so ties are settled here.
    changes.sort(key=lambda change: change[:2])
    return changes


def _history(
    hass: HomeAssistant, entity_ids: list[str], start: float, end: float
) -> Iterator[_Row]:
    """Yield the states that the entities had just before `start`, and those up to `end`."""
    found = history.get_significant_states(
        hass,
        utc_from_timestamp(start - _MARGIN),
        utc_from_timestamp(end),
        entity_ids,
        significant_changes_only=False,
        compressed_state_format=True,
    )
    for entity_id, rows in found.items():
        for row in cast(list[dict[str, Any]], rows):
            attributes = row.get(COMPRESSED_STATE_ATTRIBUTES, {})
            yield (
                row[COMPRESSED_STATE_LAST_UPDATED],
                entity_id,
                row[COMPRESSED_STATE_STATE],
                attributes,
            )

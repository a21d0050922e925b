"""Read the recorder. Everything here but `async_connect` runs in its executor."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.components.recorder.core import Recorder
from homeassistant.components.recorder.db_schema import RecorderRuns, States
from homeassistant.components.recorder.models import process_timestamp
from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE, session_scope
from homeassistant.util.dt import utc_from_timestamp
from sqlalchemy import func, select

from ..common.zones import ZONED_DOMAINS, state_of
from ..engine.types.home import Change, Entity
from ..formats.downtime import downtimes
from ..formats.units import UNAVAILABLE, convert

_MARGIN = 0.001
"""The recorder leaves out both bounds, so each query starts a little early."""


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
    written = States.last_updated_ts
    with session_scope(hass=hass, read_only=True) as session:
        if (oldest := session.scalar(select(func.min(written)))) is None:
            return None
        runs = [
            (_timestamp(run.start), _timestamp(run.end) if run.end else None, run.closed_incorrect)
            for run in session.scalars(select(RecorderRuns).order_by(RecorderRuns.start))
        ]

        def last_state_before(time: float) -> float | None:
            return session.scalar(select(func.max(written)).where(written < time))

        return Extent(oldest, downtimes(runs, last_state_before))


def _timestamp(moment: datetime) -> float:
    return process_timestamp(moment).timestamp()


def read_changes(
    hass: HomeAssistant, entities: Sequence[Entity], start: float, end: float, *, opening: bool
) -> list[Change]:
    """Return the changes from `start` up to `end`, in each entity's present unit.

    With `opening`, the states carried over come first, at a time before `start`.
    """
    changes: list[Change] = []
    # Attributes are slow to read, and needed only for a past change of unit and for zones.
    groups: defaultdict[tuple[bool, bool], dict[str, Entity]] = defaultdict(dict)
    for each in entities:
        groups[bool(each.unit), each.domain in ZONED_DOMAINS][each.entity_id] = each
    for (measured, zoned), chosen in groups.items():
        detailed = measured or zoned
        found = history.get_significant_states(
            hass,
            utc_from_timestamp(start - _MARGIN),
            utc_from_timestamp(end + _MARGIN),
            list(chosen),
            include_start_time_state=opening,
            significant_changes_only=not zoned,
            minimal_response=not detailed,
            no_attributes=not detailed,
            compressed_state_format=True,
        )
        for entity_id, rows in found.items():
            entity = chosen[entity_id]
            for row in cast(list[dict[str, Any]], rows):
                time = row[COMPRESSED_STATE_LAST_UPDATED]
                if time < end and (opening or time >= start):
                    attributes = row.get(COMPRESSED_STATE_ATTRIBUTES, {})
                    unit = attributes.get(ATTR_UNIT_OF_MEASUREMENT)
                    state = row[COMPRESSED_STATE_STATE] or UNAVAILABLE
                    state = state_of(entity_id, state, attributes)
                    state = convert(state, unit, entity.unit, entity.device_class)
                    changes.append((time, entity.id, state))
    # Databases differ in how they order entities, so ties are settled here.
    changes.sort(key=lambda change: change[:2])
    return changes

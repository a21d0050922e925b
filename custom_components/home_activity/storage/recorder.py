"""Read the recorder. Everything here but `async_connect` runs in its executor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.components.recorder.const import SupportedDialect
from homeassistant.components.recorder.core import Recorder
from homeassistant.components.recorder.db_schema import (
    SHARED_ATTR_OR_LEGACY_ATTRIBUTES,
    RecorderRuns,
    StateAttributes,
    States,
)
from homeassistant.components.recorder.models import process_timestamp
from homeassistant.components.recorder.models.state_attributes import decode_attributes_from_source
from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance, session_scope
from homeassistant.util.dt import utc_from_timestamp
from sqlalchemy import func, select, text

from ..engine.types.home import Change, Entity
from ..formats.downtime import downtimes
from ..formats.units import UNAVAILABLE, convert
from ..formats.zones import DETAILED_DOMAINS, state_of

_MARGIN = 0.001
"""The recorder leaves out both bounds, so its history is asked for from a little earlier."""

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
    by_id = {entity.entity_id: entity for entity in entities}
    rows = _rows(hass, entities, start, end)
    changes: list[Change] = []
    for time, entity_id, state, attributes in (
        chain(_carried_over(hass, list(by_id), start), rows) if opening else rows
    ):
        entity, unit = by_id[entity_id], attributes.get(ATTR_UNIT_OF_MEASUREMENT, "")
        shown = state_of(entity_id, state or UNAVAILABLE, attributes)
        changes.append((time, entity.id, convert(shown, unit, entity.unit, entity.device_class)))
    # Databases differ in how they order entities, so ties are settled here.
    changes.sort(key=lambda change: change[:2])
    return changes


def _carried_over(hass: HomeAssistant, entity_ids: list[str], start: float) -> Iterator[_Row]:
    """Yield the states that the entities had just before `start`."""
    found = history.get_significant_states(
        hass,
        utc_from_timestamp(start - _MARGIN),
        utc_from_timestamp(start + _MARGIN),
        entity_ids,
        significant_changes_only=False,
        compressed_state_format=True,
    )
    for entity_id, rows in found.items():
        for row in cast(list[dict[str, Any]], rows):
            if (time := row[COMPRESSED_STATE_LAST_UPDATED]) < start:
                attributes = row.get(COMPRESSED_STATE_ATTRIBUTES, {})
                yield time, entity_id, row[COMPRESSED_STATE_STATE], attributes


def _rows(
    hass: HomeAssistant, entities: Sequence[Entity], start: float, end: float
) -> Iterator[_Row]:
    """Yield a period's rows one by one.

    The recorder's own history functions hold every row at once, as several objects. Over days of
    rows that sets off full garbage collections, each of which stops the event loop.
    """
    recorder = get_instance(hass)
    with session_scope(hass=hass, read_only=True) as session:
        ids = recorder.states_meta_manager.get_many(
            [entity.entity_id for entity in entities], session, False
        )
        known = {key: one for one in entities if (key := ids[one.entity_id]) is not None}
        # Attributes are slow to read, and needed only for a past change of unit and for `state_of`.
        qualified = [key for key, entity in known.items() if entity.domain in DETAILED_DOMAINS]
        detailed = [key for key, entity in known.items() if entity.unit] + qualified
        written, changed, owner = States.last_updated_ts, States.last_changed_ts, States.metadata_id
        query = (
            select(written, owner, States.state, SHARED_ATTR_OR_LEGACY_ATTRIBUTES)
            .outerjoin(
                StateAttributes,
                (States.attributes_id == StateAttributes.attributes_id) & owner.in_(detailed),
            )
            .where(owner.in_(known), written >= start, written < end)
            .where(changed.is_(None) | (changed == written) | owner.in_(qualified))
            .order_by(owner, written)
        )
        decoded: dict[str, dict[str, Any]] = {}
        for time, key, state, attributes in session.connection().execute(query):
            entity_id = known[key].entity_id
            yield time, entity_id, state, decode_attributes_from_source(attributes, decoded)
        if recorder.dialect_name == SupportedDialect.SQLITE:
            # Or each of the recorder's threads would keep 16 MB of pages that are not read again.
            session.execute(text("PRAGMA shrink_memory"))

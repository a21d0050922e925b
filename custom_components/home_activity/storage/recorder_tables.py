"""Query the recorder's tables, which are no public API. Only `recorder` may import this, lazily."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from homeassistant.components.recorder.const import SupportedDialect
from homeassistant.components.recorder.db_schema import (
    SHARED_ATTR_OR_LEGACY_ATTRIBUTES,
    RecorderRuns,
    StateAttributes,
    States,
)
from homeassistant.components.recorder.models import process_timestamp
from homeassistant.components.recorder.models.state_attributes import decode_attributes_from_source
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from sqlalchemy import func, select, text

from ..engine.types.home import Entity
from ..formats.downtime import downtimes
from ..formats.zones import DETAILED_DOMAINS


def read_extent(hass: HomeAssistant) -> tuple[float, list[tuple[float, float]]] | None:
    """Return the time of the oldest state and the downtimes, or `None` if there is no state."""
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

        return oldest, downtimes(runs, last_state_before)


def _timestamp(moment: datetime) -> float:
    return process_timestamp(moment).timestamp()


def read_rows(
    hass: HomeAssistant, entities: Sequence[Entity], start: float, end: float
) -> Iterator[tuple[float, str, str | None, dict[str, Any]]]:
    """Yield the time, entity id, state and attributes of a period's rows, one by one.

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

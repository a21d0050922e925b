"""Copy into the archive what the recorder knows from before the entities were watched."""

import heapq
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from pathlib import Path

from homeassistant.components.recorder.core import Recorder
from homeassistant.components.recorder.entity_options import is_entity_recorded
from homeassistant.core import HomeAssistant
from sqlalchemy.exc import SQLAlchemyError

from ..common.errors import failure
from ..engine.types.home import DAY, HOUR, Change, Entity
from ..formats.archive import read_day
from ..formats.collector import Collector
from ..formats.span import TICKS, Span, to_tick
from ..formats.units import UNAVAILABLE
from ..formats.watched import ArchivedEntity, recorder_limit
from .recorder import Extent, async_connect, read_changes, read_extent

_QUERY = HOUR
"""A day is read in parts, or one sensor at 20 Hz would take most of a Raspberry Pi's memory."""


async def async_missing_days(
    hass: HomeAssistant,
    folder: Path,
    entities: Iterable[Entity],
    watched: Mapping[str, ArchivedEntity],
    days: Iterable[int],
    progress: Callable[[float], None],
) -> AsyncIterator[tuple[int, Span]]:
    """Yield, a day at a time, the spans that the recorder has and the archive lacks."""
    if (recorder := await async_connect(hass)) is None:
        return
    now = time.time()
    groups: defaultdict[float, list[Entity]] = defaultdict(list)
    for entity in entities:
        # An excluded entity's last row would be carried over as if it had never changed.
        if is_entity_recorded(hass, entity.entity_id):
            groups[min(recorder_limit(watched, entity), now)].append(entity)
    try:
        if (extent := await recorder.async_add_executor_job(read_extent, hass)) is None:
            return
        jobs = [
            (day, limit)
            for day in sorted(days)
            for limit in sorted(groups)
            if extent.oldest - DAY < day * DAY < limit and extent.oldest < limit
        ]
        reader = _Reader(recorder, extent)
        for done, (day, limit) in enumerate(jobs):
            progress(done / len(jobs))
            covered = await hass.async_add_executor_job(_covered, folder, day, limit)
            if missing := [entity for entity in groups[limit] if entity.id not in covered]:
                span = await reader.async_span(missing, day * DAY, min((day + 1) * DAY, limit))
                if span.units:
                    yield day, span
    except SQLAlchemyError as error:
        raise failure("recorder_failed") from error


def _covered(folder: Path, day: int, limit: float) -> set[str]:
    spans = read_day(folder, day, changes=False)
    return {entity for span in spans if span.start / TICKS < limit for entity in span.units}


class _Reader:
    """Turns the recorder's rows into spans."""

    def __init__(self, recorder: Recorder, extent: Extent) -> None:
        self._recorder, self._extent = recorder, extent
        self._closing: dict[float, dict[str, str]] = {}

    async def async_span(self, entities: Sequence[Entity], start: float, end: float) -> Span:
        """Return a period's span, for those of the entities that the recorder knows."""
        start = max(start, self._extent.oldest)
        collector = Collector(to_tick(start), entities, {})
        part = start
        while part < end:
            part_end = min((part // _QUERY + 1) * _QUERY, end)
            collector = await self._recorder.async_add_executor_job(
                self._collect, collector, entities, part, part_end, part == start
            )
            part = part_end
        span = await self._recorder.async_add_executor_job(collector.span, to_tick(end))
        self._closing[end] = self._closing.get(end, {}) | collector.states
        known = {key: unit for key, unit in span.units.items() if key in collector.states}
        return replace(span.clipped(span.start, to_tick(end)), units=known)

    def _collect(
        self,
        collector: Collector,
        entities: Sequence[Entity],
        start: float,
        end: float,
        first: bool,
    ) -> Collector:
        changes = read_changes(self._recorder.hass, entities, start, end, opening=first)
        if first:
            # The recorder carries no state over into rows that were imported while it ran.
            opening = self._closing.get(start, {}) | {
                entity: state for when, entity, state in changes if when < start
            }
            if any(down < start < up for down, up in self._extent.downtimes):
                opening = dict.fromkeys(opening, UNAVAILABLE)
            collector = Collector(collector.start, entities, opening)
            changes = [change for change in changes if change[0] >= start]
        stops: list[Change] = [
            (down, entity.id, UNAVAILABLE)
            for down, _ in self._extent.downtimes
            if start <= down < end
            for entity in entities
        ]
        for when, entity, state in heapq.merge(changes, stops, key=itemgetter(0)):
            if state != UNAVAILABLE or entity in collector.states:
                collector.add(when, entity, state)
        return collector

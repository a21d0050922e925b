"""The archive as a history for the engine."""

import heapq
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from pathlib import Path

from ..engine.types.home import Change, Entity
from .archive import archived_days, read_day
from .span import DAY_TICKS, TICKS, Span, merged, to_tick
from .units import UNAVAILABLE, convert
from .watched import ArchivedEntity, read_watched

_LONGEST_RELOAD = 5 * TICKS
"""A pause this short is a reload of the integration, and does not count as a gap."""

type _Event = tuple[int, str, str]


class ArchiveHistory:
    """The entities' changes from `start` up to `end`, read a day at a time, as often as asked.

    It opens with the states at `start`. Numbers are in each entity's present unit, and an
    entity is `unavailable` wherever the archive does not cover it. `start` is `None` if
    there is nothing. An entity that replaced another has that one's history too, as `watched`
    says, which by default is read from the folder. Making one reads files, as does iterating.
    """

    def __init__(
        self,
        folder: Path,
        entities: Iterable[Entity],
        start: float | None = None,
        end: float | None = None,
        *,
        days: Container[int] | None = None,
        unsaved: Iterable[Span] = (),
        watched: Mapping[str, ArchivedEntity] | None = None,
    ) -> None:
        self._folder = folder
        self._entities = {entity.id: entity for entity in entities}
        self._units = {key: entity.unit for key, entity in self._entities.items()}
        watched = read_watched(folder) if watched is None else watched
        self._heirs = [x for key, x in watched.items() if x.predecessors and key in self._units]
        self._unsaved: defaultdict[int, list[Span]] = defaultdict(list)
        for span in unsaved:
            for day, part in span.by_day():
                self._unsaved[day].append(part)
        self._first = 0 if start is None else to_tick(start)
        self._last = math.inf if end is None else to_tick(end)
        self._days = [
            day
            for day in sorted({*archived_days(folder), *self._unsaved})
            if self._first // DAY_TICKS <= day < self._last / DAY_TICKS
            and (days is None or day in days)
        ]
        earliest = min((span.start for span in self._first_headers(self._days)), default=None)
        self.start = None if earliest is None else max(earliest, self._first) / TICKS
        if end is None:
            self._last = max(
                (span.end for span in self._first_headers(self._days[::-1])), default=0
            )
        self.end = self._last / TICKS

    def __iter__(self) -> Iterator[Change]:
        current: dict[str, str] = {}
        wanted, last = self._units, self._last
        for tick, entity, state in chain.from_iterable(map(self._day_events, self._days)):
            if tick >= last:
                return
            if current.get(entity) != state and entity in wanted:
                current[entity] = state
                yield tick / TICKS, entity, state

    def _spans(self, day: int, *, changes: bool) -> list[Span]:
        stored = read_day(self._folder, day, changes=changes)
        return [
            span
            for span in map(self._inherited, merged(stored, self._unsaved.get(day, ())))
            if span.end > self._first
            and span.start < self._last
            and not span.units.keys().isdisjoint(self._units)
        ]

    def _inherited(self, span: Span) -> Span:
        """Return a span in which each entity that has since been replaced goes by the new id."""
        sources = {heir.entity.id: heir.source_at(span.start / TICKS) for heir in self._heirs}
        if all(key == source for key, source in sources.items()):
            return span
        return span.selected({key: key for key in span.units} | sources)

    def _first_headers(self, days: Sequence[int]) -> list[Span]:
        """Return the spans, without their changes, of the first of the days that has any."""
        return next(filter(None, (self._spans(day, changes=False) for day in days)), [])

    def _day_events(self, day: int) -> Iterable[_Event]:
        spans = self._spans(day, changes=True)
        if not spans and self.start is not None and self.start * TICKS < day * DAY_TICKS:
            # Yesterday ran on into this day if the header is sound and the rest is damaged.
            return [(day * DAY_TICKS, entity, UNAVAILABLE) for entity in self._units]
        tomorrow = self._spans(day + 1, changes=False) if day + 1 in self._days else []
        streams = [self._span_events(span, spans + tomorrow) for span in spans]
        return heapq.merge(*streams, key=itemgetter(0))

    def _span_events(self, span: Span, neighbours: Iterable[Span]) -> Iterable[_Event]:
        if span.start < self._first:
            span = span.clipped(self._first, span.end)
        continued = {
            entity
            for other in neighbours
            if 0 <= other.start - span.end <= _LONGEST_RELOAD
            for entity in other.opening
        }
        events: Iterable[_Event] = chain(
            ((span.start, entity, state) for entity, state in sorted(span.opening.items())),
            zip(span.ticks, span.entities, span.states, strict=True),
            ((span.end, entity, UNAVAILABLE) for entity in span.units if entity not in continued),
        )
        stale = {
            key: unit for key, unit in span.units.items() if self._units.get(key, unit) != unit
        }
        if not stale:
            return events

        def converted(key: str, state: str) -> str:
            entity = self._entities[key]
            return convert(state, stale[key], entity.unit, entity.device_class)

        return ((tick, key, converted(key, x) if key in stale else x) for tick, key, x in events)

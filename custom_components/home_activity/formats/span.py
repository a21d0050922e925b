"""A span: an unbroken stretch of time in which some entities' states are known."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..engine.types.home import DAY

TICKS = 10
"""Ticks in a second. Finer times would be most of the archive, and no feature sees them."""

DAY_TICKS = DAY * TICKS
_HALF_A_MICROSECOND = TICKS / 2_000_000  # More than a float can be off by.


def to_tick(time: float) -> int:
    """Round a time up, so that no change is known before it happened."""
    return math.ceil(time * TICKS - _HALF_A_MICROSECOND)


@dataclass(frozen=True, slots=True)
class Span:
    """The ticks from `start` up to `end`, for the entities in `units`.

    `opening` holds the states at the start. The changes after it are three columns,
    which spares the garbage collector a tuple for each.
    """

    start: int
    end: int
    units: dict[str, str]
    opening: dict[str, str]
    ticks: Sequence[int] = ()
    entities: Sequence[str] = ()
    states: Sequence[str] = ()

    def clipped(self, start: int, end: int) -> Span:
        """Return the part from `start` up to `end`."""
        first, last = bisect_left(self.ticks, start), bisect_left(self.ticks, end)
        passed = zip(self.entities[:first], self.states[:first], strict=True)
        return Span(
            max(self.start, start),
            min(self.end, end),
            self.units,
            self.opening | dict(passed),
            self.ticks[first:last],
            self.entities[first:last],
            self.states[first:last],
        )

    def selected(self, sources: Mapping[str, str]) -> Span:
        """Return a span of other entities, each with the states of its source in this one."""
        sources = {key: source for key, source in sources.items() if source in self.units}
        targets: defaultdict[str, list[str]] = defaultdict(list)
        for key, source in sources.items():
            targets[source].append(key)
        rows = [row for row, source in enumerate(self.entities) for _ in targets[source]]
        return Span(
            self.start,
            self.end,
            {key: self.units[source] for key, source in sources.items()},
            {key: self.opening[x] for key, x in sources.items() if x in self.opening},
            [self.ticks[row] for row in rows],
            [key for source in self.entities for key in targets[source]],
            [self.states[row] for row in rows],
        )

    def changed_since(self, earlier: Span) -> dict[str, str]:
        """Return the opening states that differ from those at the end of an earlier span."""
        closing = earlier.opening | dict(zip(earlier.entities, earlier.states, strict=True))
        return {key: state for key, state in self.opening.items() if closing.get(key) != state}

    def by_day(self) -> Iterator[tuple[int, Span]]:
        """Yield each UTC day that the span touches, and the part within it."""
        for day in range(self.start // DAY_TICKS, (self.end - 1) // DAY_TICKS + 1):
            yield day, self.clipped(day * DAY_TICKS, (day + 1) * DAY_TICKS)

    def followed_by(self, later: Span) -> Span:
        """Join a span of the same entities that starts where this one ends."""
        moved = later.changed_since(self)
        return replace(
            self,
            end=later.end,
            ticks=[*self.ticks, *[later.start] * len(moved), *later.ticks],
            entities=[*self.entities, *moved, *later.entities],
            states=[*self.states, *moved.values(), *later.states],
        )


def merged(stored: Iterable[Span], new: Iterable[Span]) -> list[Span]:
    """Add spans to a day's. Time that is stored already stays, as when a clock is set back."""
    spans = list(stored)
    for whole in new:
        for span in _not_stored(whole, spans):
            for index, other in enumerate(spans):
                if other.end == span.start and other.units == span.units:
                    spans[index] = other.followed_by(span)
                    break
            else:
                spans.append(span)
                spans.sort(key=lambda each: each.start)
    return spans


def _not_stored(span: Span, stored: Iterable[Span]) -> list[Span]:
    """Return the parts of a span, in time and in entities, that no stored span has."""
    others = [
        other
        for other in stored
        if other.start < span.end
        and span.start < other.end
        and not other.units.keys().isdisjoint(span.units)
    ]
    if not others:
        return [span] if span.start < span.end else []
    edges = {tick for each in (span, *others) for tick in (each.start, each.end)}
    parts = []
    for start, end in pairwise(sorted(tick for tick in edges if span.start <= tick <= span.end)):
        taken = {key for other in others if other.start <= start < other.end for key in other.units}
        if free := {key: key for key in span.units if key not in taken}:
            parts.append(span.clipped(start, end).selected(free))
    return parts

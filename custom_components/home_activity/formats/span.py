"""A span: an unbroken stretch of time in which some entities' states are known."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..engine.types.home import DAY

TICKS = 10
"""Ticks in a second. Finer times would be most of the archive, and no feature sees them."""

DAY_TICKS = DAY * TICKS


def to_tick(time: float) -> int:
    """Round a time up, so that no change is known before it happened."""
    return -(-round(time * 1_000_000) * TICKS // 1_000_000)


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

    def by_day(self) -> Iterator[tuple[int, Span]]:
        """Yield each UTC day that the span touches, and the part within it."""
        for day in range(self.start // DAY_TICKS, (self.end - 1) // DAY_TICKS + 1):
            yield day, self.clipped(day * DAY_TICKS, (day + 1) * DAY_TICKS)

    def followed_by(self, later: Span) -> Span:
        """Join a span of the same entities that starts where this one ends."""
        closing = self.opening | dict(zip(self.entities, self.states, strict=True))
        moved = {key: state for key, state in later.opening.items() if closing.get(key) != state}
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
    for span in new:
        for other in spans:
            overlaps = other.start < span.end and span.start < other.end
            if overlaps and not other.units.keys().isdisjoint(span.units):
                span = span.clipped(other.end, span.end)
        if span.start >= span.end:
            continue
        for index, other in enumerate(spans):
            if other.end == span.start and other.units == span.units:
                spans[index] = other.followed_by(span)
                break
        else:
            spans.append(span)
            spans.sort(key=lambda each: each.start)
    return spans

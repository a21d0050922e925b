"""Collect changes into a span, keeping no more of them than the features can use."""

from collections.abc import Iterable, Mapping

from ..engine.meaning.states import Kind, kind_of, number
from ..engine.types.home import Entity
from .span import TICKS, Span, to_tick

_SLOT = 10 * TICKS
_NUMBERS_PER_SLOT, _OTHERS_PER_SLOT = 1, 6
_DIGITS = {Kind.NUMERIC: 5, Kind.COUNTER: 9}


class Collector:
    """Builds a span from changes.

    Each ten seconds take one value of a numeric entity and six changes of any other. A further
    change replaces the last of those, so the state on every whole minute is the true one.
    """

    def __init__(self, start: int, entities: Iterable[Entity], states: Mapping[str, str]) -> None:
        self.start = self._tick = start
        self._units: dict[str, str] = {}
        self._digits: dict[str, int] = {}
        for entity in sorted(entities, key=lambda each: each.id):
            self._units[entity.id] = entity.unit
            self._digits[entity.id] = _DIGITS.get(kind_of(entity) or Kind.TEXT, 0)
        self._opening = {
            key: _rounded(states[key], digits)
            for key, digits in self._digits.items()
            if key in states
        }
        self.states = dict(self._opening)
        self._used: dict[str, tuple[int, int]] = {}
        self._changes: dict[tuple[str, int, int], tuple[int, str]] = {}

    def add(self, time: float, entity: str, state: str) -> None:
        """Take a change. One that comes out of order counts as happening with the last."""
        if (digits := self._digits.get(entity)) is None:
            return
        state = _rounded(state, digits)
        if self.states.get(entity) == state:
            return
        self.states[entity] = state
        self._tick = tick = max(to_tick(time), self._tick)
        slot = (tick - 1) // _SLOT
        last_slot, used = self._used.get(entity, (None, 0))
        room = _NUMBERS_PER_SLOT if digits else _OTHERS_PER_SLOT
        used = min(used + 1, room) if slot == last_slot else 1
        self._used[entity] = slot, used
        self._changes.pop((entity, slot, used), None)
        self._changes[entity, slot, used] = tick, state

    def span(self, end: int) -> Span:
        """Return what was collected, up to `end` or past the last change if that is later."""
        return Span(
            self.start,
            max(end, self._tick + bool(self._changes)),
            self._units,
            self._opening,
            [tick for tick, _ in self._changes.values()],
            [entity for entity, _, _ in self._changes],
            [state for _, state in self._changes.values()],
        )


def _rounded(state: str, digits: int) -> str:
    """Drop the noise of a template's arithmetic, as in 21.347826086956523."""
    if not digits or len(state) <= digits + 1 or (value := number(state)) is None:
        return state
    rounded = float(f"{value:.{digits}g}")
    return state if rounded == value else repr(rounded)

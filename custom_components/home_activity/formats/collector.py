"""Collect changes into a span, keeping no more of them than the features can use."""

from collections.abc import Iterable, Mapping

from ..engine.meaning.states import Kind, kind_of, number
from ..engine.types.home import Entity
from .span import TICKS, Span, to_tick

_SLOT = 10 * TICKS
_NUMBERS_PER_SLOT, _OTHERS_PER_SLOT = 1, 6
_DIGITS = {Kind.NUMERIC: 5, Kind.COUNTER: 9}

type _Key = tuple[str, int, int]
"""An entity, a slot, and which of its changes in that slot."""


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
        self._latest: dict[str, _Key] = {}
        self._changes: dict[_Key, tuple[int, str]] = {}

    def add(self, time: float, entity: str, state: str) -> None:
        """Take a change. One that comes out of order counts as happening with the last."""
        if (digits := self._digits.get(entity)) is None:
            return
        if digits:
            state = _rounded(state, digits)
        if self.states.get(entity) == state:
            return
        self.states[entity] = state
        if (tick := to_tick(time)) < self._tick:
            tick = self._tick
        self._tick, slot = tick, (tick - 1) // _SLOT
        key = self._latest.get(entity)
        if key is None or key[1] != slot:
            key = entity, slot, 1
        elif key[2] < (_NUMBERS_PER_SLOT if digits else _OTHERS_PER_SLOT):
            key = entity, slot, key[2] + 1
        else:
            del self._changes[key]  # So that its replacement comes last.
        self._latest[entity], self._changes[key] = key, (tick, state)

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

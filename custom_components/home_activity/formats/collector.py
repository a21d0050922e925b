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
            key: _rounded(states[key], digits) if digits else states[key]
            for key, digits in self._digits.items()
            if key in states
        }
        self.states = dict(self._opening)
        self._ticks: list[int] = []
        self._entities: list[str] = []
        self._states: list[str] = []
        # The present slot's changes, by entity and which of its changes, can still be replaced.
        self._slot_end = 0
        self._counts: dict[str, int] = {}
        self._recent: dict[tuple[str, int], tuple[int, str]] = {}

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
        if tick > self._slot_end:
            self._start_slot(tick)
        self._tick, count = tick, self._counts.get(entity, 0)
        if count < (_NUMBERS_PER_SLOT if digits else _OTHERS_PER_SLOT):
            self._counts[entity] = count = count + 1
        else:
            del self._recent[entity, count]  # So that its replacement comes last.
        self._recent[entity, count] = tick, state

    def span(self, end: int) -> Span:
        """Return what was collected, up to `end` or past the last change if that is later."""
        return Span(
            self.start,
            max(end, self._tick + bool(self._recent)),
            self._units,
            self._opening,
            self._ticks + [tick for tick, _ in self._recent.values()],
            self._entities + [entity for entity, _ in self._recent],
            self._states + [state for _, state in self._recent.values()],
        )

    def _start_slot(self, tick: int) -> None:
        for (entity, _), (when, state) in self._recent.items():
            self._ticks.append(when)
            self._entities.append(entity)
            self._states.append(state)
        self._recent.clear()
        self._counts.clear()
        self._slot_end = tick + -tick % _SLOT


def _rounded(state: str, digits: int) -> str:
    """Drop the noise of a template's arithmetic, as in 21.347826086956523."""
    if len(state) <= digits + 1 or (value := number(state)) is None:
        return state
    rounded = float(f"{value:.{digits}g}")
    return state if rounded == value else repr(rounded)

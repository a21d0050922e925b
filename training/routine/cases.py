"""Unusual hours, put together from a home's own sensor history.

A case replaces what the sensors did from some moment on with pieces of what they did at other
times. The labels say where those pieces are. The model then has to recognise the result.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from operator import itemgetter

from custom_components.home_activity.engine.analysis.routine import unusual
from custom_components.home_activity.engine.analysis.routine.diary import HOUR_MINUTES, Diary, runs
from custom_components.home_activity.engine.analysis.routine.figures import WASHING
from custom_components.home_activity.engine.analysis.routine.sleep_habit import (
    finished,
    middle_of_night,
)
from custom_components.home_activity.engine.meaning.roles import RESTING
from custom_components.home_activity.engine.meaning.sensors import sensors_of
from custom_components.home_activity.engine.types.home import (
    AWAY,
    MINUTE,
    SLEEPING,
    Change,
    Home,
)

type Piece = tuple[int, int]
"""The first and last minute of a part of the history."""

_LIE_IN, _STILLNESS, _BATHROOM, _OUTING = (hours * HOUR_MINUTES for hours in (6, 12, 4, 2))
_RISINGS, _RISING, _BETWEEN_RISINGS = 8, 15, 15


@dataclass(frozen=True, slots=True)
class Case:
    """From `start` until `end` the sensors make these `changes`, which should be called `kind`."""

    name: str
    kind: str
    start: float
    end: float
    changes: list[Change]


class Cases:
    """Makes each kind of case once for every labelled night and the day after it."""

    def __init__(self, home: Home, history: Sequence[Change], truth: Diary) -> None:
        self._history, self._truth = history, truth
        self._seats = {one.entity.id for one in sensors_of(home) if one.role in RESTING}
        self._busy = truth.known & ~truth.doing((AWAY, SLEEPING))
        self._washing = truth.doing(WASHING)

    def after(self, since: int) -> Iterator[Case]:
        """Yield the cases that start after a minute."""
        truth = self._truth
        nights = finished(truth, middle_of_night(truth))
        visits = [(a, b) for a, b in runs(self._washing) if b - a >= 5]
        absences = [(a, b) for a, b in runs(truth.doing(AWAY)) if a > 5 and b - a >= _OUTING]
        for count, night in enumerate(nights):
            if night.first < since or night.last + _STILLNESS + _LIE_IN > len(truth):
                continue
            sleeps = runs(truth.doing(SLEEPING)[night.first : night.last])
            first, last = max(sleeps, key=lambda run: run[1] - run[0])
            calm = (night.first + first + 10, night.first + last - 10)
            yield self._case("Stays in bed", unusual.NOT_UP, night.last - 10, [calm], _LIE_IN)

            # Getting up in the morning, and going to bed as on the evening before.
            half = _RISING // 2
            rising = [
                (night.last - 1, night.last + half),
                (night.first - half, night.first + _BETWEEN_RISINGS),
            ]
            length = _RISINGS * (_RISING + _BETWEEN_RISINGS)
            start = night.first + HOUR_MINUTES
            if start + length < night.last:
                yield self._case("Up eight times", unusual.UP_AT_NIGHT, start, rising, length)
            if absences:
                left, _ = absences[count % len(absences)]
                pieces = [(night.last - 1, night.last + 3), (left - 5, left + _OUTING)]
                start = (night.first + night.last) // 2
                yield self._case(
                    "Leaves in the night", unusual.OUT_AT_ODD_HOUR, start, pieces, _OUTING
                )

            day = night.last + (1 + count % 4) * HOUR_MINUTES
            for first, last in [(a, b) for a, b in visits if a >= day][:1]:
                kind, middle = unusual.LONG_IN_BATHROOM, (first + last) // 2
                yield self._case(
                    "Stays in the bathroom", kind, middle, [(first + 1, last - 1)], _BATHROOM
                )
                yield self._still("Lies still in the bathroom", kind, middle, _BATHROOM)
            about = runs((self._busy & ~self._washing)[day : day + _LIE_IN])
            for first, last in [(a, b) for a, b in about if b - a >= 30][:1]:
                start = day + (first + last) // 2
                yield self._still("Stops moving", unusual.NO_SIGN_OF_LIFE, start, _STILLNESS)

    def _case(self, name: str, kind: str, first: int, pieces: list[Piece], length: int) -> Case:
        """Play the pieces in turn, again and again, for `length` minutes."""
        start = time = self._truth.time(first)
        end, states = start + length * MINUTE, self._states(start)
        played = [self._piece(*piece) for piece in pieces]
        changes = []
        for seconds, piece in islice(cycle(played), length):
            for offset, entity, state in piece:
                if time + offset < end and states.get(entity) != state:
                    states[entity] = state
                    changes.append((time + offset, entity, state))
            time += seconds
        return Case(name, kind, start, end, changes)

    def _still(self, name: str, kind: str, first: int, length: int) -> Case:
        """Let each sensor that is on go off as it did, but for a seat. Nothing else happens."""
        start = self._truth.time(first)
        on = {key for key, state in self._states(start).items() if state == "on"} - self._seats
        changes = []
        for time, entity, state in self._history[self._index(start) :]:
            if entity in on:
                on.remove(entity)
                changes.append((min(time, start + 3 * MINUTE), entity, state))
        return Case(name, kind, start, start + length * MINUTE, changes)

    def _piece(self, first: int, last: int) -> tuple[float, list[Change]]:
        start, end = self._truth.time(first), self._truth.time(last)
        changes = [(0.0, *item) for item in self._states(start).items()]
        within = self._history[self._index(start) : self._index(end)]
        return end - start, changes + [(t - start, key, state) for t, key, state in within]

    def _states(self, time: float) -> dict[str, str]:
        return {entity: state for _, entity, state in self._history[: self._index(time)]}

    def _index(self, time: float) -> int:
        return bisect_left(self._history, time, key=itemgetter(0))

"""Unusual hours, put together from a home's own sensor history.

A case replaces what the sensors did from some moment on with pieces of what they did at other
times. The labels say where those pieces are. The model then has to recognise the result.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from operator import itemgetter
from statistics import median

import numpy as np

from custom_components.home_activity.engine.meaning.roles import RESTING
from custom_components.home_activity.engine.meaning.sensors import sensors_of
from custom_components.home_activity.engine.routine import unusual
from custom_components.home_activity.engine.routine.diary import (
    DAY_MINUTES,
    HOUR_MINUTES,
    Diary,
    runs,
)
from custom_components.home_activity.engine.routine.figures import WASHING
from custom_components.home_activity.engine.routine.signs_of_life import Place, Signs, place_of
from custom_components.home_activity.engine.routine.sleep_habit import (
    MainSleep,
    finished,
    middle_of_night,
)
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
_BRIEF_WAKING, _PASTIME, _FEWEST_MOVES = 20, 20, 2
_EVENING = 19 * HOUR_MINUTES + 30
_RISINGS, _RISING, _BETWEEN_RISINGS = 8, 15, 15


@dataclass(frozen=True, slots=True)
class Case:
    """From `start` until `end` the sensors make these `changes`, which should be called `kind`.

    The first minutes may be `ordinary`, and count in no delay.
    """

    name: str
    kind: str
    start: float
    end: float
    changes: list[Change]
    ordinary: int = 0


class Cases:
    """Makes each kind of case once for every labelled night and the day after it."""

    def __init__(self, home: Home, history: Sequence[Change], truth: Diary, signs: Signs) -> None:
        self._history, self._truth = history, truth
        sensors = sensors_of(home)
        self._seats = {one.entity.id for one in sensors if one.role in RESTING}
        self._places = {one.entity.id: place_of(one) for one in sensors}
        washing = truth.doing(WASHING)
        self._busy = truth.known & ~truth.doing((AWAY, SLEEPING)) & ~washing
        self._about = signs.stirred & (signs.places != Place.BEDROOM)
        living = signs.last_places == Place.ELSEWHERE
        self._living = self._busy & living & ~signs.exits
        self._stirred = signs.stirred
        # Only where the bathroom's sensors agree with the label.
        visits = runs(washing & (signs.last_places == Place.WASHROOM))
        self._visits = [(a, b - 1) for a, b in visits if b - a >= 5]
        self._departures = [a for a, b in runs(truth.doing(AWAY)) if a > 5 and b - a >= _OUTING]

    def after(self, since: int, every: int = 1) -> Iterator[Case]:
        """Yield the cases that start after a minute, of one night in `every`."""
        truth = self._truth
        nights = finished(truth, middle_of_night(truth))
        if not nights:
            return
        usually_up = int(median(night.wake or 0 for night in nights))
        usually_in_bed = int(median(self._clock(x, self._in_bed(x)[0]) for x in nights))
        later = [x for x in nights if since <= x.first and x.last + _STILLNESS <= len(truth)]
        for count, night in enumerate(later[::every]):
            yield from self._at_night(night, usually_up - (night.wake or 0), count)
            yield from self._by_day(night.last + (1 + count % 4) * HOUR_MINUTES)
            yield from self._in_the_evening(night, usually_in_bed)

    def _in_bed(self, night: MainSleep) -> Piece:
        """Return a night's longest sleep, as a nap in a chair is labelled as sleep too."""
        sleeps = runs(self._truth.doing(SLEEPING)[night.first : night.last], _BRIEF_WAKING)
        first, last = max(sleeps, key=lambda run: run[1] - run[0])
        return night.first + first, night.first + last

    def _clock(self, night: MainSleep, index: int) -> int:
        return int(self._truth.wall[index]) - night.day * DAY_MINUTES

    def _in_the_evening(self, night: MainSleep, usually_in_bed: int) -> Iterator[Case]:
        """Yield the cases that begin while someone is up, outside the bedroom and the bathroom."""
        bed = self._in_bed(night)[0]
        evening = bed - (self._clock(night, bed) - _EVENING) % DAY_MINUTES
        moves = np.flatnonzero(self._living[:bed] & self._stirred[:bed])
        if len(moves) and abs((last := moves[np.abs(moves - evening).argmin()]) - evening) <= 60:
            kind = unusual.NO_SIGN_OF_LIFE
            yield self._still("Stops moving at about 19:30", kind, int(last) + 1, _STILLNESS)
        usual = bed + usually_in_bed - self._clock(night, bed)
        earlier = moves[moves < usual]
        pastimes = [
            (first, last - 1)
            for first, last in runs(self._living[:bed])
            if last - first >= _PASTIME and self._stirred[first:last].sum() >= _FEWEST_MOVES
        ]
        if pastimes and len(earlier) and (wait := int(usual - earlier[-1])) <= _LIE_IN:
            name, kind, length = "Never goes to bed", unusual.NOT_IN_BED, wait + _LIE_IN
            case = self._case(name, kind, usual - wait, pastimes[-1:], length)
            yield replace(self._only(case, Place.ELSEWHERE, Place.WASHROOM), ordinary=wait)

    def _at_night(self, night: MainSleep, early: int, count: int) -> Iterator[Case]:
        """Yield the cases of a night, which ended so many minutes `early`."""
        bed, up = self._in_bed(night)
        calm = max(runs(~self._about[bed:up]), key=lambda run: run[1] - run[0])
        lying = (bed + calm[0] + 10, bed + calm[1] - 1)
        if lying[0] >= lying[1]:
            return
        asleep = max(night.last + early - lying[1], 0)
        lie_in = self._case("Stays in bed", unusual.NOT_UP, lying[1], [lying], asleep + _LIE_IN)
        yield replace(lie_in, ordinary=asleep)

        rising = (up - 1, up + _RISING // 2)
        back_to_bed = (bed - _RISING // 2, bed + _BETWEEN_RISINGS)
        length = _RISINGS * (_RISING + _BETWEEN_RISINGS)
        if up - bed > length:
            start, pieces = (bed + up - length) // 2, [rising, back_to_bed]
            yield self._case("Up eight times", unusual.UP_AT_NIGHT, start, pieces, length)
        if self._departures:
            left = self._departures[count % len(self._departures)]
            kind, pieces = unusual.OUT_AT_ODD_HOUR, [rising, (left - 5, left + _OUTING)]
            yield self._case("Leaves in the night", kind, (bed + up) // 2, pieces, _OUTING)

    def _by_day(self, since: int) -> Iterator[Case]:
        for first, last in [(a, b) for a, b in self._visits if 0 <= a - since < _STILLNESS][:1]:
            kind = unusual.LONG_IN_BATHROOM
            busy = self._case("Stays in the bathroom", kind, last, [(first, last)], _BATHROOM)
            yield self._only(busy, Place.WASHROOM)
            yield self._still("Lies still in the bathroom", kind, last, _BATHROOM)
        about = runs(self._busy[since : since + _LIE_IN])
        for first, last in [(a, b) for a, b in about if b - a >= 30][:1]:
            start = since + (first + last) // 2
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

    def _only(self, case: Case, *places: Place) -> Case:
        """Keep a case to some places. Another's sensor may still be on as a piece begins."""
        changes = [x for x in case.changes if self._places.get(x[1]) in places]
        changes += [x for x in self._going_off(case.start) if self._places.get(x[1]) not in places]
        return replace(case, changes=sorted(changes, key=itemgetter(0)))

    def _still(self, name: str, kind: str, first: int, length: int) -> Case:
        start = self._truth.time(first)
        return Case(name, kind, start, start + length * MINUTE, self._going_off(start))

    def _going_off(self, start: float) -> list[Change]:
        """Let each sensor that is on go off as it did, but for a seat. Nothing else happens."""
        on = {key for key, state in self._states(start).items() if state == "on"} - self._seats
        changes = []
        for time, entity, state in self._history[self._index(start) :]:
            if entity in on:
                on.remove(entity)
                changes.append((min(time, start + 3 * MINUTE), entity, state))
        return changes

    def _piece(self, first: int, last: int) -> tuple[float, list[Change]]:
        start, end = self._truth.time(first), self._truth.time(last)
        changes = [(0.0, *item) for item in self._states(start).items()]
        within = self._history[self._index(start) : self._index(end)]
        return end - start, changes + [(t - start, key, state) for t, key, state in within]

    def _states(self, time: float) -> dict[str, str]:
        return {entity: state for _, entity, state in self._history[: self._index(time)]}

    def _index(self, time: float) -> int:
        return bisect_left(self._history, time, key=itemgetter(0))

"""What is unlike someone's own past weeks.

Each check follows a figure, whose limit is a multiple of the highest that it has been on earlier
days. Time with guests, with a failed sensor or with nothing recognised never counts against anyone.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Ints, Mask
from ..types.home import MINUTE, SLEEPING
from .diary import DAY_MINUTES, Diary, runs
from .figures import (
    AWAKE_WASHING,
    LAST_SEEN_WASHING,
    LATENESS,
    OUT_OF_BED,
    RISINGS,
    STILLNESS,
    TIME_UP,
    WASHING_TIME,
    figures_of,
    with_departures,
)
from .next_times import outings
from .signs_of_life import Signs
from .sleep_habit import SleepHabit

NOT_UP, NO_SIGN_OF_LIFE, LONG_IN_BATHROOM = "not_up", "no_sign_of_life", "long_in_bathroom"
UP_AT_NIGHT, OUT_AT_ODD_HOUR = "up_at_night", "out_at_odd_hour"
KINDS = (NOT_UP, NO_SIGN_OF_LIFE, LONG_IN_BATHROOM, UP_AT_NIGHT, OUT_AT_ODD_HOUR)
LOOK_BACK = 2 * DAY_MINUTES
"""The minutes of a diary that `find_unusual` needs."""

_LEAST = {
    STILLNESS: params.LEAST_STILLNESS,
    WASHING_TIME: params.LEAST_BATHROOM,
    LAST_SEEN_WASHING: params.LEAST_BATHROOM,
    AWAKE_WASHING: params.LEAST_BATHROOM,
    RISINGS: params.LEAST_RISINGS,
    TIME_UP: params.LEAST_TIME_UP,
    LATENESS: params.LEAST_LATENESS,
}


@dataclass(frozen=True, slots=True)
class Unusual:
    """Something that has gone on `since` then, for so many `minutes`.

    Not being up goes on since they were expected up. `times` counts the risings in a night.
    """

    kind: str
    since: float
    minutes: int
    times: int | None = None


@dataclass(frozen=True, slots=True)
class Limits:
    """The limit of each figure, and the minutes of the day at which it is odd to go out."""

    habit: SleepHabit | None
    figures: dict[str, float]
    odd_to_leave: Mask


def learn_limits(diary: Diary, signs: Signs, habit: SleepHabit | None) -> Limits | None:
    """Return the limits, once a week at home is known."""
    old_fault = signs.fault.copy()
    old_fault[-params.FAULT_DAYS * DAY_MINUTES :] = False
    diary = with_departures(diary.without(signs.guests | old_fault), signs)
    ordinary = diary.without(diary.trips())
    days = len(np.unique(diary.wall[ordinary.known] // DAY_MINUTES))
    if (
        days < params.FEWEST_WATCHED_DAYS
        or diary.known.sum() < (params.FEWEST_WATCHED_DAYS - 1) * DAY_MINUTES
    ):
        return None
    figures = {
        name: max(_LEAST[name], params.RECORD_FACTOR * _record(values))
        for name, values in figures_of(diary, signs, habit).items()
        if name in _LEAST
    }
    if figures[LAST_SEEN_WASHING] > params.RECORD_FACTOR * params.SHORTEST_NIGHT:
        del figures[LAST_SEEN_WASHING]  # No sensor sees them go from there to bed.
    return Limits(habit, figures, _odd_to_leave(ordinary, days))


def find_unusual(diary: Diary, signs: Signs, limits: Limits) -> Iterator[Unusual]:
    """Yield what is unusual at the end of a diary."""
    diary = with_departures(diary.without(signs.guests | signs.fault), signs)
    if not diary.known[-1]:
        return
    figures = figures_of(diary, signs, limits.habit)
    now = {name: int(values[-1]) for name, values in figures.items()}
    over = {name for name, limit in limits.figures.items() if now[name] >= limit}

    def since(name: str) -> float:
        return diary.time(runs(figures[name] > 0)[-1][0])

    if LATENESS in over:
        yield Unusual(NOT_UP, since(LATENESS), now[LATENESS])
    if stays := over & {WASHING_TIME, LAST_SEEN_WASHING, AWAKE_WASHING}:
        longest = max(stays, key=now.__getitem__)
        yield Unusual(LONG_IN_BATHROOM, since(longest), now[longest])
    if STILLNESS in over:
        yield Unusual(NO_SIGN_OF_LIFE, since(STILLNESS), now[STILLNESS])
    if over & {RISINGS, TIME_UP}:
        yield Unusual(UP_AT_NIGHT, since(OUT_OF_BED), now[OUT_OF_BED], times=now[RISINGS])
    for left, back in outings(diary)[-1:]:
        odd = limits.odd_to_leave[diary.wall[left] % DAY_MINUTES]
        if odd and back == len(diary) and params.ODD_OUTING <= back - left < params.SHORTEST_TRIP:
            yield Unusual(OUT_AT_ODD_HOUR, diary.time(left), back - left)


def news(found: Iterable[Unusual], seen: dict[str, float], now: float) -> list[Unusual]:
    """Return what has not been reported yet, and note in `seen` when each kind was last found."""
    new = []
    for one in found:
        if not one.since - params.LONGEST_WAKING * MINUTE <= seen.get(one.kind, -math.inf) <= now:
            new.append(one)
        seen[one.kind] = now
    return new


def _record(values: Ints) -> float:
    """Return the highest that a figure has been. What is still going on sets no record."""
    peaks = sorted(int(values[a:b].max()) for a, b in runs(values > 0) if b < len(values))
    second, best = [0, 0, *peaks][-2:]
    return min(best, params.ODD_RECORD * second) if second else best


def _odd_to_leave(diary: Diary, days: int) -> Mask:
    """Mark the times of day far from any departure, and from all but one absence, which may be wrong."""
    clock, near = diary.wall % DAY_MINUTES, params.NEAR_HOUR
    absences, left_then = np.zeros(DAY_MINUTES, int), np.zeros(DAY_MINUTES, bool)
    for left, back in outings(diary):
        if back < len(diary) and back - left >= params.ODD_OUTING:
            around = (clock[left] + np.arange(-near, back - left + near)) % DAY_MINUTES
            absences[around] += 1
            left_then[around[: 2 * near]] = True
    odd: Mask = ~left_then & (absences <= 1)
    if days < params.DAYS_FOR_ODD_DAYTIME:
        asleep, known = (
            np.bincount(clock[mask], minlength=DAY_MINUTES)
            for mask in (diary.doing(SLEEPING), diary.known)
        )
        odd &= 2 * asleep > known
    return odd

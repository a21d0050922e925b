"""What is unlike someone's own past weeks.

Each check follows a figure that grows while something goes on, such as the minutes without a sign
of life. Its limit is a multiple of the highest that figure has been on earlier days. Time with
guests, with a failed sensor or with nothing recognised is never counted against anyone.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ...parameters import routine as params
from ...types.arrays import Ints, Mask
from ...types.home import AWAY, MINUTE, SLEEPING
from .diary import DAY_MINUTES, Diary, runs
from .next_times import WAKING, outings, usual_for
from .signs_of_life import Signs
from .sleep_habit import SleepHabit, main_sleeps

NOT_UP, NO_SIGN_OF_LIFE, LONG_IN_BATHROOM = "not_up", "no_sign_of_life", "long_in_bathroom"
UP_AT_NIGHT, OUT_AT_ODD_HOUR = "up_at_night", "out_at_odd_hour"
KINDS = (NOT_UP, NO_SIGN_OF_LIFE, LONG_IN_BATHROOM, UP_AT_NIGHT, OUT_AT_ODD_HOUR)
WASHING = ("bathroom", "showering", "toileting")
LOOK_BACK = 2 * DAY_MINUTES
"""The minutes of a diary that `find_unusual` needs."""

_LEAST = {
    "stillness": params.LEAST_STILLNESS,
    "bathroom": params.LEAST_BATHROOM,
    "last_seen_in_bathroom": params.LEAST_BATHROOM,
    "awake_in_bathroom": params.LEAST_BATHROOM,
    "risings": params.LEAST_RISINGS,
    "time_up": params.LEAST_TIME_UP,
    "lateness": params.LEAST_LATENESS,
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
    diary = diary.without(signs.guests | old_fault)
    ordinary = diary.without(diary.trips())
    days = len(np.unique(diary.wall[ordinary.known] // DAY_MINUTES))
    if (
        days < params.FEWEST_WATCHED_DAYS
        or diary.known.sum() < (params.FEWEST_WATCHED_DAYS - 1) * DAY_MINUTES
    ):
        return None
    figures = {
        name: max(_LEAST[name], params.RECORD_FACTOR * _record(values))
        for name, values in _figures(diary, signs, habit).items()
    }
    if figures["last_seen_in_bathroom"] > params.RECORD_FACTOR * params.SHORTEST_NIGHT:
        del figures["last_seen_in_bathroom"]  # No sensor sees them go from there to bed.
    return Limits(habit, figures, _odd_to_leave(ordinary, days))


def find_unusual(diary: Diary, signs: Signs, limits: Limits) -> Iterator[Unusual]:
    """Yield what is unusual at the end of a diary."""
    diary = diary.without(signs.guests | signs.fault)
    if not diary.known[-1]:
        return
    figures = _figures(diary, signs, limits.habit)
    now = {name: int(values[-1]) for name, values in figures.items()}
    over = {name for name, limit in limits.figures.items() if now[name] >= limit}

    def since(name: str) -> float:
        return diary.time(runs(figures[name] > 0)[-1][0])

    if "lateness" in over:
        yield Unusual(NOT_UP, since("lateness"), now["lateness"])
    if stays := over & {"bathroom", "last_seen_in_bathroom", "awake_in_bathroom"}:
        longest = max(stays, key=now.__getitem__)
        yield Unusual(LONG_IN_BATHROOM, since(longest), now[longest])
    if "stillness" in over:
        yield Unusual(NO_SIGN_OF_LIFE, since("stillness"), now["stillness"])
    if over & {"risings", "time_up"}:
        yield Unusual(UP_AT_NIGHT, since("time_up"), now["time_up"], times=now["risings"])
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
    clock = diary.wall % DAY_MINUTES
    odd = np.ones(DAY_MINUTES, bool)
    for left, back in outings(diary):
        if back < len(diary):
            odd[
                np.arange(
                    clock[left] - params.NEAR_HOUR, clock[left] + back - left + params.NEAR_HOUR
                )
                % DAY_MINUTES
            ] = False
    if days < params.DAYS_FOR_ODD_DAYTIME:
        asleep, known = (
            np.bincount(clock[mask], minlength=DAY_MINUTES)
            for mask in (diary.doing(SLEEPING), diary.known)
        )
        odd &= 2 * asleep > known
    return odd


def _count(counted: Mask, reset: Mask) -> Ints:
    """Return for each minute how many were counted since the last reset."""
    total = np.cumsum(counted & ~reset)
    found: Ints = total - np.maximum.accumulate(np.where(reset, total, 0))
    return found


def _joined(mask: Mask) -> Mask:
    joined = np.zeros(len(mask), bool)
    for first, last in runs(mask, params.SAME_STAY):
        joined[first:last] = True
    return joined


def _figures(diary: Diary, signs: Signs, habit: SleepHabit | None) -> dict[str, Ints]:
    asleep, washing = diary.doing(SLEEPING), _joined(diary.doing(WASHING)) & diary.known
    at_home = diary.known & ~diary.doing(AWAY)
    stirred = signs.washroom | signs.elsewhere
    # Someone who has fallen lies still, and then no longer looks like using the bathroom.
    gone = ~at_home | (signs.elsewhere & ~signs.washroom)
    last_seen_there = _count(signs.washroom & washing, gone) > 0
    awake_there = _count(signs.washroom & washing, gone | asleep) > 0
    figures = {
        "bathroom": _count(washing, ~washing),
        "last_seen_in_bathroom": _count(last_seen_there, ~last_seen_there),
        "awake_in_bathroom": _count(awake_there, ~awake_there),
        **{name: np.zeros(len(diary), int) for name in ("risings", "time_up", "lateness")},
    }
    # Where no sensor has shown life since the last gap, its absence says nothing.
    watched = _count(stirred, ~diary.known) > 0
    resting = _night_figures(diary, stirred | ~watched, habit, figures) if habit else asleep
    figures["stillness"] = _count(~resting, stirred | ~at_home | ~watched)
    return figures


def _night_figures(
    diary: Diary, stirred: Mask, habit: SleepHabit, figures: dict[str, Ints]
) -> Mask:
    """Fill in the figures of each night, and mark the minutes in which stillness is sleep."""
    asleep, resting = diary.doing(SLEEPING), np.zeros(len(diary), bool)
    up = diary.known & ~diary.doing((AWAY, SLEEPING))
    nights = main_sleeps(diary, habit.middle)
    bed, wake = habit.bed.usual, habit.wake.usual
    for day, night in nights.items():
        resting[night.first : night.last] = True
        midnight = day * DAY_MINUTES
        due = usual_for(habit, WAKING, day, nights, midnight)
        if night.bed is not None:  # Nobody is late who has not yet had their usual sleep.
            due = max(due, midnight + night.bed + wake.on(day) - bed.on(day) - wake.margin)
        span = slice(night.first, night.first + DAY_MINUTES)
        wall = diary.wall[span]
        morning = wall >= midnight + wake.on(day) - max(wake.margin, params.LONGEST_WAKING)

        risen = _joined(up[span] & ~morning & (wall >= midnight + bed.on(day)))
        for first, last in runs(risen):
            risen[first:last] = stirred[span][max(first - params.SAME_STAY, 0) : last].any()
        rising = np.diff(risen, prepend=False) & risen
        figures["time_up"][span] = _count(risen, morning)
        figures["risings"][span] = _count(rising, morning)

        # They are in bed from falling asleep until something stirs, whatever is recognised.
        in_bed = _count(asleep[span], stirred[span] & ~asleep[span]) > 0
        been_up = np.cumsum(morning & ~in_bed) >= params.BEEN_UP
        unseen = np.cumsum(morning & ~(up | asleep)[span]) > 0
        late = (wall >= due) & ~been_up & ~unseen
        figures["lateness"][span] = np.where(late & _joined(in_bed), wall - int(due) + 1, 0)
    return resting

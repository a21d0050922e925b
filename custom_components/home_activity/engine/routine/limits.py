"""How high each figure may go before it is unusual, going by the home's own past weeks."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Ints, Mask
from ..types.home import MINUTE, SLEEPING
from .diary import DAY_MINUTES, Diary, runs
from .figures import (
    AWAKE_WASHING,
    EVENING_STILLNESS,
    LAST_SEEN_WASHING,
    LATE_TO_BED,
    LATENESS,
    RISINGS,
    STILLNESS,
    TIME_UP,
    WASHING_TIME,
    figures_of,
    with_departures,
)
from .next_times import outings
from .signs_of_life import SignsOfLife
from .sleep_habit import SleepHabit

_LEAST = {
    STILLNESS: params.LEAST_STILLNESS,
    EVENING_STILLNESS: params.LEAST_STILLNESS,
    WASHING_TIME: params.LEAST_BATHROOM,
    LAST_SEEN_WASHING: params.LEAST_BATHROOM,
    AWAKE_WASHING: params.LEAST_BATHROOM,
    RISINGS: params.LEAST_RISINGS,
    TIME_UP: params.LEAST_TIME_UP,
    LATENESS: params.LEAST_LATENESS,
    LATE_TO_BED: params.LEAST_LATENESS,
}


@dataclass(frozen=True, slots=True)
class Limits:
    """What the past weeks allow, had they been seen without the `failed` sensors.

    `peaks` has the two highest values of each figure that can be watched, the higher one last.
    `odd_to_leave` marks the minutes of the day at which it is odd to go out. It is `None` until a
    week `is_known`.
    """

    habit: SleepHabit | None
    failed: frozenset[str]
    peaks: dict[str, tuple[int, int]]
    odd_to_leave: Mask | None

    @property
    def is_known(self) -> bool:
        """Whether a week at home has been seen."""
        return self.odd_to_leave is not None

    def of(self, figure: str, own: float | None = None) -> float | None:
        """Return a figure's limit, if it has one.

        The user's `own` limit gives way to the home's record only while a sensor has failed.
        """
        if figure not in self.peaks or not (own or self.is_known):
            return None
        least, (second, best) = own or _LEAST[figure], self.peaks[figure]
        # An evening's stillness would go unseen until morning, so it takes two to raise its limit.
        if (own and not self.failed) or ((own or figure == EVENING_STILLNESS) and second < least):
            return least
        record = min(best, params.ODD_RECORD * second) if second else best
        return max(least, params.RECORD_FACTOR * record)


def learn_limits(
    diary: Diary,
    life: SignsOfLife,
    habit: SleepHabit | None,
    failed: Collection[str] = (),
    *,
    shared: bool = False,
) -> Limits:
    """Return the limits. Time in which another sensor than the `failed` ones was out sets none."""
    blind, times = np.zeros(len(diary), bool), diary.start + MINUTE * np.arange(len(diary))
    for fault in life.faults.found[:]:
        if fault.sensor.entity.id not in failed and fault.noticed <= diary.now:
            blind[slice(*np.searchsorted(times, (fault.since, fault.over)))] = True
    signs = life.during(diary, failed, shared=shared)
    seen = with_departures(diary.without(blind), signs)
    figures = figures_of(seen, signs, habit)
    peaks = {name: _peaks(figures[name]) for name in _LEAST}
    ordinary = diary.without(diary.trips())
    days = len(np.unique(diary.wall[ordinary.known] // DAY_MINUTES))
    is_known = (
        days >= params.FEWEST_WATCHED_DAYS
        and diary.known.sum() >= (params.FEWEST_WATCHED_DAYS - 1) * DAY_MINUTES
    )
    if not is_known or peaks[LAST_SEEN_WASHING][1] > params.SHORTEST_NIGHT:
        del peaks[LAST_SEEN_WASHING]  # No sensor may see them go from there to bed.
    odd = _odd_to_leave(seen.without(seen.trips()), days, habit) if is_known else None
    return Limits(habit, frozenset(failed), peaks, odd)


def _peaks(values: Ints) -> tuple[int, int]:
    """Return the two highest that a figure has been. What is still going on sets no record."""
    found = sorted(int(values[a:b].max()) for a, b in runs(values > 0) if b < len(values))
    second, best = [0, 0, *found][-2:]
    return second, best


def _odd_to_leave(diary: Diary, days: int, habit: SleepHabit | None) -> Mask:
    """Mark the times of day far from any departure, and from all but one absence, which may be wrong."""
    clock, near = diary.wall % DAY_MINUTES, params.NEAR_HOUR
    absences, left_then = np.zeros(DAY_MINUTES, int), np.zeros(DAY_MINUTES, bool)
    for left, back in outings(diary):
        if back < len(diary) and back - left >= params.ODD_OUTING:
            around = (clock[left] + np.arange(-near, back - left + near)) % DAY_MINUTES
            absences[around] += 1
            left_then[around[: 2 * near]] = True
    odd: Mask = ~left_then & (absences <= 1)
    if habit:
        odd[round(habit.wake.usual.on_most_days) % DAY_MINUTES - np.arange(params.EARLY_START)] = (
            False
        )
    if days < params.DAYS_FOR_ODD_DAYTIME:
        asleep, known = (
            np.bincount(clock[mask], minlength=DAY_MINUTES)
            for mask in (diary.doing(SLEEPING), diary.known)
        )
        odd &= 2 * asleep > known
    return odd

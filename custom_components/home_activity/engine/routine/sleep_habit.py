"""Someone's nights, and when they usually go to bed and get up."""

from dataclasses import dataclass

import numpy as np

from ..parameters import routine as params
from ..types.home import SLEEPING
from .diary import DAY_MINUTES, Diary, runs
from .usual_time import UsualTime, usual_time

_HALF_DAY = DAY_MINUTES // 2
# A night belongs to the day on which it ends, even if its middle is before midnight.
_EARLIEST_MIDDLE = -4 * 60


@dataclass(frozen=True, slots=True)
class MainSleep:
    """The night of a `day`, as minutes of the diary. Times count from that day's midnight.

    `bed` or `wake` is `None` where the diary does not show it.
    """

    day: int
    first: int
    last: int
    asleep: int
    bed: int | None
    wake: int | None


@dataclass(frozen=True, slots=True)
class Shift:
    """How one time of day moves with the one before it."""

    usual: UsualTime
    slope: float

    def after(self, late: float) -> float:
        """Return by how much it moves when the time before it was so many minutes late."""
        return self.slope * _excess(late)


@dataclass(frozen=True, slots=True)
class SleepHabit:
    """The minute of the day that is the middle of the night, and the usual times around it."""

    middle: int
    bed: Shift
    wake: Shift

    def day(self, wall: int) -> int:
        """Return the day whose night is nearest to a wall time."""
        return (wall - self.middle + _HALF_DAY) // DAY_MINUTES


def middle_of_night(diary: Diary) -> int:
    """Return the circular mean of the minutes slept, which is in the day for a night worker."""
    turns = np.exp(2j * np.pi * diary.wall[diary.doing(SLEEPING)] / DAY_MINUTES)
    middle = round(float(np.angle(turns.sum())) / (2 * np.pi) * DAY_MINUTES)
    return (middle - _EARLIEST_MIDDLE) % DAY_MINUTES + _EARLIEST_MIDDLE


def main_sleeps(diary: Diary, middle: int) -> dict[int, MainSleep]:
    """Return each day's night, however short, and the one that is going on."""
    asleep, known = diary.doing(SLEEPING), diary.known
    lasting = np.zeros(len(diary), bool)
    for first, last in runs(asleep, params.LONGEST_RESTART):
        lasting[first:last] = last - first >= params.SHORTEST_DOZE
    spans: dict[int, tuple[int, int]] = {}
    for first, last in runs(lasting, params.LONGEST_WAKING):
        begin, end = int(diary.wall[first]) - middle, int(diary.wall[last - 1]) - middle
        day = ((begin + end) // 2 + _HALF_DAY) // DAY_MINUTES
        near = begin - params.NIGHT_CORE <= day * DAY_MINUTES <= end + params.NIGHT_CORE
        if near or (
            day not in spans and last - first >= params.SHORTEST_NIGHT and begin > day * DAY_MINUTES
        ):
            spans[day] = spans.get(day, (first, last))[0], last
    return {
        day: MainSleep(
            day,
            first,
            last,
            int(asleep[first:last].sum()),
            int(diary.wall[first]) - day * DAY_MINUTES if first and known[first - 1] else None,
            int(diary.wall[last]) - day * DAY_MINUTES if known[last : last + 1].any() else None,
        )
        for day, (first, last) in spans.items()
    }


def finished(diary: Diary, middle: int) -> list[MainSleep]:
    """Return the nights that are over, naps left out."""
    return [
        night
        for night in main_sleeps(diary, middle).values()
        if night.asleep >= params.SHORTEST_NIGHT and night.last + params.LONGEST_WAKING < len(diary)
    ]


def sleep_habit(diary: Diary) -> SleepHabit | None:
    """Return the habit that a diary shows, or `None` with too few nights."""
    middle = middle_of_night(diary)
    nights = finished(diary, middle)
    beds = {night.day: night.bed for night in nights if night.bed is not None}
    wakes = {night.day: night.wake for night in nights if night.wake is not None}
    bed, wake = (
        usual_time(np.array(list(times), int), np.array(list(times.values()), float))
        for times in (beds, wakes)
    )
    if bed is None or wake is None:
        return None
    late_beds = {day: time - bed.on(day) for day, time in beds.items()}
    late_wakes = {day: time - wake.on(day) for day, time in wakes.items()}
    day_before = {day + 1: late for day, late in late_wakes.items()}
    return SleepHabit(
        middle,
        Shift(bed, _slope(day_before, late_beds, params.LATE_MORNING_SHIFT)),
        Shift(wake, _slope(late_beds, late_wakes, params.LATE_NIGHT_SHIFT)),
    )


def _excess(late: float) -> float:
    return max(late - params.USUAL_LATENESS, 0.0)


def _slope(causes: dict[int, float], effects: dict[int, float], assumed: float) -> float:
    """Return the slope of a ridge regression that is drawn to an assumed one."""
    pairs = [(_excess(cause), effects[day]) for day, cause in causes.items() if day in effects]
    doubt = params.SHIFT_DOUBT**2
    slope = (sum(x * y for x, y in pairs) + doubt * assumed) / (
        sum(x * x for x, _ in pairs) + doubt
    )
    return min(max(slope, 0.0), 1.0)

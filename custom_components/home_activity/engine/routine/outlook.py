"""All that the routine's entities show of one resident at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from ..parameters import routine as params
from ..types.home import DAY, MINUTE, Label
from .days import hours_per_day
from .diary import HOUR_MINUTES, Diary
from .next_times import Expected, next_times
from .signs_of_life import SignsOfLife
from .sleep_habit import SleepHabit, main_sleeps, middle_of_night, sleep_habit
from .unusual import LOOK_BACK, Limits, Unusual, find_unusual, learn_limits


@dataclass(frozen=True, slots=True)
class Habits:
    """What is learnt from the past weeks, and changes only slowly."""

    sleep: SleepHabit | None
    limits: Limits | None


@dataclass(frozen=True, slots=True)
class LastNight:
    """The hours asleep between `bed` and `wake`."""

    hours: float
    bed: float
    wake: float


@dataclass(frozen=True, slots=True)
class Outlook:
    """`hours` are those of each activity on `day`. The `diary` has no time with guests."""

    diary: Diary
    habits: Habits
    day: date
    hours: dict[str, float]
    last_night: LastNight | None
    times: dict[str, Expected]
    unusual: list[Unusual]


def outlook(
    stretches: Sequence[Label],
    now: float,
    time_zone: str,
    life: SignsOfLife | None,
    habits: Habits | None,
    times: Mapping[str, Expected],
    *,
    shared: bool = False,
) -> Outlook:
    """Work out the outlook, going on from the `times` shown so far. Missing `habits` are learnt.

    The signs of life are `shared` for one resident of several.
    """
    whole = Diary.of(stretches, stretches[0].start if stretches else now - MINUTE, now, time_zone)
    signs = life.during(whole, shared=shared) if life else None
    diary = whole.without(signs.guests) if signs else whole
    if habits is None:
        sleep = sleep_habit(diary)
        habits = Habits(sleep, learn_limits(diary, signs, sleep) if signs else None)
    unusual: list[Unusual] = []
    if signs and habits.limits:
        recent = max(len(diary) - LOOK_BACK, 0), len(diary)
        unusual += find_unusual(diary.part(*recent), signs.part(*recent), habits.limits)
    day = datetime.fromtimestamp(now, diary.zone).date()
    hours = hours_per_day((one for one in stretches if one.end > now - 2 * DAY), time_zone)
    return Outlook(
        diary,
        habits,
        day,
        hours.get(day, {}),
        _last_night(whole),
        next_times(diary, habits.sleep, times),
        unusual,
    )


def _last_night(diary: Diary) -> LastNight | None:
    for night in reversed(main_sleeps(diary, middle_of_night(diary)).values()):
        if params.LONGEST_WAKING < len(diary) - night.last <= params.LAST_NIGHT_SHOWN:
            if night.bed is None or night.wake is None:
                return None
            hours = night.asleep / HOUR_MINUTES
            return LastNight(hours, diary.time(night.first), diary.time(night.last))
    return None

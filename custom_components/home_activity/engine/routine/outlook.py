"""All that the routine's entities show of the household and the residents at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time

from ..types.home import DAY, HOUSEHOLD, MINUTE, Label
from .days import hours_per_day
from .diary import DAY_MINUTES, HOUR_MINUTES, Diary
from .last_night import LastNight, last_night
from .limits import Limits, learn_limits
from .next_times import WAKING, Expected, next_times
from .signs_of_life import SignsOfLife
from .sleep_habit import sleep_habit
from .unusual import Unusual, failed_sensors, find_unusual


@dataclass(frozen=True, slots=True)
class Outlook:
    """`hours` are those of each activity on `day`. The `diary` has no time with guests."""

    diary: Diary
    limits: Limits
    day: date
    hours: dict[str, float]
    last_night: LastNight | None
    times: dict[str, Expected]
    unusual: list[Unusual]

    @property
    def usually_up(self) -> time | None:
        """The usual time of getting up from the nearest night, whatever an alarm clock says."""
        if (habit := self.limits.habit) is None:
            return None
        minute = round(habit.wake.usual.on(habit.day(int(self.diary.wall[-1]))))
        return time(*divmod(minute % DAY_MINUTES, HOUR_MINUTES))


@dataclass(frozen=True, slots=True)
class Person:
    """What someone did, the times of their alarm clocks, and what was worked out for them before.

    Missing `limits` are learnt, with the habit of sleep that they hold.
    """

    stretches: Sequence[Label]
    alarms: Sequence[float] = ()
    limits: Limits | None = None
    times: Mapping[str, Expected] = field(default_factory=dict)
    last_night: LastNight | None = None


def outlooks(
    people: Mapping[str, Person],
    now: float,
    time_zone: str,
    life: SignsOfLife,
    own_limits: Mapping[str, float],
) -> dict[str, Outlook]:
    """Work out everyone's outlook. `own_limits` are the user's, in minutes by kind."""
    household, found = people[HOUSEHOLD], {}
    residents = {one: person for one, person in people.items() if one != HOUSEHOLD}
    shared = len(residents) > 1
    for one, person in residents.items():
        alarms = person.alarms if shared else (*person.alarms, *household.alarms)
        found[one] = _outlook(
            replace(person, alarms=alarms), now, time_zone, life, own_limits, shared=shared
        )
    wakings = [x for one in found.values() if (x := one.times.get(WAKING)) and x.time > now]
    if any(waking.is_alarm for waking in wakings):  # The household is up with the first resident.
        household = replace(household, alarms=(*household.alarms, *(x.time for x in wakings)))
    return {HOUSEHOLD: _outlook(household, now, time_zone, life, own_limits, shared=False), **found}


def _outlook(
    person: Person,
    now: float,
    time_zone: str,
    life: SignsOfLife,
    own_limits: Mapping[str, float],
    *,
    shared: bool,
) -> Outlook:
    """Work out one outlook. The signs of life are `shared` for one resident of several."""
    stretches, limits = person.stretches, person.limits
    whole = Diary.of(stretches, stretches[0].start if stretches else now - MINUTE, now, time_zone)
    diary, failed = whole.without(life.with_guests(whole)), failed_sensors(life, whole.now)
    if limits is None or limits.failed != failed:
        limits = learn_limits(diary, life, sleep_habit(diary), failed, shared=shared)
    day = datetime.fromtimestamp(now, diary.zone).date()
    hours = hours_per_day((one for one in stretches if one.end > now - 2 * DAY), time_zone)
    return Outlook(
        diary,
        limits,
        day,
        hours.get(day, {}),
        last_night(whole, person.last_night),
        next_times(diary, limits.habit, person.times, person.alarms),
        find_unusual(diary, life, limits, own_limits, shared=shared),
    )

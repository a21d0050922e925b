"""When someone will next get up, go to bed and come home.

A time trigger with an offset fires when the clock reaches the time shown plus the offset. Were the
time to move across that moment, the trigger would fire twice or never. So a time stands still from
`FIXED_BEFORE` it until `SHOWN_AFTER` it, never moves into that span, and is shown once an occasion.
Only an alarm clock, whose time is no guess, may move a waking into that span.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from ..parameters import routine as params
from ..types.home import AWAY, DAY, MINUTE
from .diary import DAY_MINUTES, Diary, runs, wall_times, weekends
from .sleep_habit import MainSleep, SleepHabit, main_sleeps
from .usual_time import usual_time

WAKING, BEDTIME, RETURN = "waking", "bedtime", "return"
KINDS = (WAKING, BEDTIME, RETURN)


@dataclass(frozen=True, slots=True)
class Expected:
    """A predicted time, and its likely range."""

    time: float
    earliest: float
    latest: float

    @property
    def is_alarm(self) -> bool:
        """Whether an alarm clock gave the time, which then has no range."""
        return self.earliest == self.latest

    def is_shown(self, now: float) -> bool:
        """Say whether the time is to come, or only just past."""
        return now <= self.time + params.SHOWN_AFTER * MINUTE

    def is_fixed(self, now: float) -> bool:
        """Say whether a trigger may be counting on the time."""
        return self.time <= _first_free(now) and self.is_shown(now)


def next_times(
    diary: Diary,
    habit: SleepHabit | None,
    before: Mapping[str, Expected],
    alarms: Iterable[float] = (),
) -> dict[str, Expected]:
    """Return each kind's time, given what this returned `before`. Some may be long past."""
    now, found = diary.now, {}
    for kind in KINDS:
        old = before.get(kind)
        if old and old.time > now + 2 * DAY:  # The clock has been set back.
            old = None
        if old and old.is_fixed(now):
            new: Expected | None = old
        elif kind == RETURN:
            new = _next_return(diary, old)
        else:
            new = _next_of_night(diary, habit, kind, old)
            if kind == WAKING:
                new = _by_alarm(diary, habit, alarms, old, new)
        if new:
            found[kind] = _moved(old, new, now) if old and old.is_shown(now) else new
    return found


def _first_free(now: float) -> float:
    """Return the latest time that is fixed. `now` is a whole minute, of which some has passed."""
    return now + (params.FIXED_BEFORE + 1) * MINUTE


def _moved(old: Expected, new: Expected, now: float) -> Expected:
    if new.is_alarm:
        return new
    time = max(new.time, _first_free(now) + MINUTE)
    if new is old or (abs(time - old.time) < params.SMALLEST_MOVE * MINUTE and not old.is_alarm):
        return old
    return Expected(time, new.earliest, max(new.latest, time))


def _expected(diary: Diary, wall: float, margin: float) -> Expected:
    time, reach = diary.timestamp(wall), round(margin) * MINUTE
    return Expected(time, time - reach, time + reach)


def _next_of_night(
    diary: Diary, habit: SleepHabit | None, kind: str, old: Expected | None
) -> Expected | None:
    now, wall = diary.now, int(diary.wall[-1])
    pending = old is not None and old.is_shown(now)
    if diary.trips()[-1]:
        return None if pending else old
    shift = habit and (habit.wake if kind == WAKING else habit.bed)
    if not (habit and shift and shift.usual.is_habit):
        return old
    nights, after = main_sleeps(diary, habit.middle), _after(old, now)
    for day in range(habit.day(wall) - 1, habit.day(wall) + 3):
        new = _expected(diary, _usual_for(habit, kind, day, nights, wall), shift.usual.margin)
        if new.time > after:
            out_all_night = day not in nights and wall >= day * DAY_MINUTES + habit.middle
            if out_all_night and diary.doing(AWAY)[-params.SHORTEST_NIGHT :].all():
                return None if pending else old
            return new
    return old


def _after(old: Expected | None, now: float) -> float:
    """Return a bound that stays with a night until its time is past, and never comes back to it."""
    if old is None:
        return now
    return old.time - DAY / 2 if old.is_shown(now) else max(now, old.time + DAY / 2)


def _by_alarm(
    diary: Diary,
    habit: SleepHabit | None,
    alarms: Iterable[float],
    old: Expected | None,
    usual: Expected | None,
) -> Expected | None:
    """Return the first alarm that ends the coming night, or else the `usual` waking."""
    now, latest = diary.now, diary.now + DAY
    if usual and usual.is_shown(now):
        if usual.is_alarm:  # There is no habit to go by, and the alarm may have been cancelled.
            usual = None
        else:
            latest = usual.time + DAY / 2
    if diary.trips()[-1]:  # The alarm will ring elsewhere.
        return usual
    earliest = max(now, _after(old, now))
    for alarm in sorted(alarms):
        if earliest < alarm < latest and _ends_a_night(alarm, habit, diary):
            return Expected(alarm, alarm, alarm)
    return usual


def _ends_a_night(alarm: float, habit: SleepHabit | None, diary: Diary) -> bool:
    """Say whether an alarm is for getting up, and not for a nap, a pill or the oven."""
    wall = int(wall_times(alarm, 1, diary.zone)[0])
    bed, wake = params.ASSUMED_NIGHT
    if habit:
        bed, wake = habit.bed.usual.on(habit.day(wall)), habit.wake.usual.on(habit.day(wall))
    first, last = bed + params.EARLIEST_ALARM, wake + params.LATEST_ALARM
    return (wall - first) % DAY_MINUTES <= last - first


def _usual_for(
    habit: SleepHabit, kind: str, day: int, nights: Mapping[int, MainSleep], now: int
) -> float:
    """Return the wall time of a night's start or end, given what has happened up to `now`."""
    midnight, late = day * DAY_MINUTES, 0.0
    if kind == BEDTIME:
        night, usually_up = nights.get(day - 1), habit.wake.usual.on(day - 1)
        if night and night.wake is not None and now > midnight - DAY_MINUTES + usually_up:
            late = night.wake - usually_up
        return midnight + habit.bed.usual.on(day) + habit.bed.after(late)
    if (night := nights.get(day)) is None:  # Whoever is still up goes to bed no sooner than now.
        late = max(0.0, min(now - midnight, habit.middle) - habit.bed.usual.on(day))
    elif night.bed is not None:
        late = night.bed - habit.bed.usual.on(day)
    return midnight + habit.wake.usual.on(day) + habit.wake.after(late)


def outings(diary: Diary) -> list[tuple[int, int]]:
    """Return the first and last minute of each absence whose start was seen."""
    known = diary.known
    return [
        (first, last)
        for first, last in runs(diary.doing(AWAY), params.SHORTEST_OUTING)
        if last - first >= params.SHORTEST_OUTING and first and known[first - 1]
    ]


def _next_return(diary: Diary, old: Expected | None) -> Expected | None:
    """Go by the earlier outings that began at about this time of day, and lasted this long."""
    pending = old is not None and old.is_shown(diary.now)
    found, known, wall = outings(diary), diary.known, diary.wall
    if not found or found[-1][1] + params.SHORTEST_OUTING < len(diary) or diary.trips()[-1]:
        return None if pending else old
    *earlier, (left, _) = found
    if old and not pending and diary.time(left) < old.time:
        return old  # They are late. A second time for one outing would fire a trigger again.
    today = int(wall[left]) // DAY_MINUTES
    returns = {}
    for first, last in earlier:
        back = round((wall[left] - wall[first]) / DAY_MINUTES)
        end = wall[last] + back * DAY_MINUTES
        alike = abs(wall[first] + back * DAY_MINUTES - wall[left]) <= params.SAME_OUTING
        ordinary = known[last] and last - first < params.SHORTEST_TRIP and back > 0
        if alike and ordinary and end > wall[-1]:
            returns[today - back] = end
    days = np.array(list(returns), int)
    usual = usual_time(days, np.array(list(returns.values()), float))
    if usual and usual.is_habit and (weekends(days) == weekends(np.array(today))).any():
        return _expected(diary, usual.on(today), usual.margin)
    return old

"""Score the next times and the forecast against what was recognised later."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

import numpy as np

from custom_components.home_activity.engine.routine.diary import (
    DAY_MINUTES,
    HOUR_MINUTES,
    Diary,
)
from custom_components.home_activity.engine.routine.forecast import (
    STEP_MINUTES,
    STEPS,
    forecast,
)
from custom_components.home_activity.engine.routine.next_times import (
    BEDTIME,
    KINDS,
    RETURN,
    WAKING,
    Expected,
    next_times,
    outings,
)
from custom_components.home_activity.engine.routine.sleep_habit import (
    finished,
    middle_of_night,
    sleep_habit,
)
from custom_components.home_activity.engine.types.arrays import Floats
from custom_components.home_activity.engine.types.home import DAY, MINUTE

# An odd number of steps, so that forecasts start at every time of day.
_FORECAST_EVERY = 11 * STEP_MINUTES


@dataclass(frozen=True, slots=True)
class Occasion:
    """A waking, bedtime or return: the minutes by which the sensor and the median missed it.

    `error` is `None` if the sensor was unknown.
    """

    kind: str
    error: float | None = None
    median_error: float = 0.0
    in_range: bool = False


def occasions(diary: Diary, since: int) -> Iterator[Occasion]:
    """Yield each occasion after a minute, scored by the time that a trigger would have used."""
    shown = _shown(diary, since)
    nights = finished(diary, middle_of_night(diary))
    for kind, happened in (
        (WAKING, [(x.last, x.wake) for x in nights if x.wake is not None]),
        (BEDTIME, [(x.first, x.bed) for x in nights if x.bed is not None]),
    ):
        for count, (index, clock) in enumerate(happened):
            if index >= since and count:
                time = diary.time(index)
                near = [x for _, x in shown[kind] if abs(x.time - time) < DAY / 2]
                usual = median(earlier for _, earlier in happened[:count])
                yield _scored(kind, time, near, clock - usual)
    trips = diary.trips()
    ended = [(a, b) for a, b in outings(diary) if b < len(diary) and not trips[a]]
    for count, (first, last) in enumerate(ended):
        if first >= since:
            during = [x for at, x in shown[RETURN] if first <= at < last]
            usual = _median_return(diary, ended[:count], first)
            yield _scored(RETURN, diary.time(last), during, int(diary.wall[last]) - usual)


def _median_return(diary: Diary, earlier: list[tuple[int, int]], left: int) -> float:
    """Return the median of each earlier day's first return after this time of day."""
    now = int(diary.wall[left])
    waits: dict[int, int] = {}
    for _, last in earlier:
        day, wait = divmod(int(diary.wall[last]) - now, DAY_MINUTES)
        waits.setdefault(day, wait)
    return now + median(waits.values() or [0])


def _scored(kind: str, time: float, shown: list[Expected], median_error: float) -> Occasion:
    if not shown:
        return Occasion(kind)
    last = shown[-1]
    error = abs(last.time - time) / MINUTE
    return Occasion(kind, error, abs(median_error), last.earliest <= time <= last.latest)


def _shown(diary: Diary, since: int) -> dict[str, list[tuple[int, Expected]]]:
    """Return each new value of each sensor, and the minute at which it appeared."""
    shown: dict[str, list[tuple[int, Expected]]] = {kind: [] for kind in KINDS}
    before: dict[str, Expected] = {}
    habit = None
    for step, index in enumerate(range(max(since - DAY_MINUTES, 0), len(diary), STEP_MINUTES)):
        past = diary.part(0, index + 1)
        if step % (HOUR_MINUTES // STEP_MINUTES) == 0:
            habit = sleep_habit(past)
        times = next_times(past, habit, before)
        for kind, expected in times.items():
            if expected != before.get(kind):
                shown[kind].append((index, expected))
        before = times
    return shown


def brier_scores(diary: Diary, since: int) -> Floats:
    """Return for each step ahead the Brier scores of the forecast, no change and the usual hour.

    Each is the squared error summed over the activities, and averaged over the known minutes.
    """
    truth = np.eye(len(diary.activities) + 1)[diary.codes][:, :-1]
    hours = diary.wall % DAY_MINUTES // HOUR_MINUTES
    total, counted = np.zeros((3, STEPS)), np.zeros(STEPS)
    first = since + int(-diary.wall[since] % STEP_MINUTES)
    for index in range(first, len(diary) - DAY_MINUTES, _FORECAST_EVERY):
        if (made := forecast(diary.part(0, index + 1))) is None:
            continue
        by_hour = np.zeros((24, truth.shape[1]))
        np.add.at(by_hour, hours[:index], truth[:index])
        by_hour /= np.maximum(by_hour.sum(axis=1, keepdims=True), 1)
        ahead = slice(index, index + DAY_MINUTES)
        known = diary.known[ahead]
        said = (made.probabilities.repeat(STEP_MINUTES, 0), truth[index], by_hour[hours[ahead]])
        for row, probabilities in enumerate(said):
            errors = ((probabilities - truth[ahead]) ** 2).sum(axis=1) * known
            total[row] += errors.reshape(STEPS, -1).sum(axis=1)
        counted += known.reshape(STEPS, -1).sum(axis=1)
    scores: Floats = total / np.maximum(counted, 1)
    return scores

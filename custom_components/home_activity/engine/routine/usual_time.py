"""The usual time of something that happens once a day, going by the day of the week."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Floats, Ints, Mask
from .diary import weekdays, weekends


@dataclass(frozen=True, slots=True)
class UsualTime:
    """The usual minute on each weekday, and how far each earlier day was from that of the others."""

    by_weekday: Floats
    errors: Floats

    def on(self, day: int) -> float:
        """Return the usual minute on a day."""
        return float(self.by_weekday[weekdays(np.array(day))])

    @property
    def on_most_days(self) -> float:
        """The usual minute on most days of the week."""
        return float(np.median(self.by_weekday))

    @property
    def is_habit(self) -> bool:
        """Whether the time is regular enough to tell."""
        is_regular = median(np.abs(self.errors)) <= params.WIDEST_HABIT
        return bool(is_regular and len(self.errors) >= params.FEWEST_DAYS)

    @property
    def margin(self) -> float:
        """How far the likely range reaches on each side: a split-conformal quantile."""
        sizes = np.sort(np.abs(self.errors))
        rank = min(round(params.RANGE_SHARE * (len(sizes) + 1)), len(sizes))
        return max(float(sizes[rank - 1]), params.NARROWEST_RANGE)


def usual_time(days: Ints, times: Floats) -> UsualTime | None:
    """Return the median time, taken apart for the weekend or a weekday that clearly differs."""
    if len(times) < params.FEWEST_NIGHTS:
        return None
    week = np.arange(7)
    groups = np.zeros(7, int)
    weekday, weekend = weekdays(days), weekends(days)
    if _differs(times, weekend, np.ones(len(times), bool), fewest=2):
        groups[weekdays(week)[weekends(week)]] = 1
    for one in range(7):
        if _differs(times, weekday == one, groups[weekday] == groups[one], fewest=3):
            groups[one] = 2 + one
    errors = np.zeros(len(times))
    for group in set(groups.tolist()):
        members = groups[weekday] == group
        errors[members] = _errors(times[members])
    medians = [median(times[groups[weekday] == group]) for group in groups]
    return UsualTime(np.array(medians), errors)


def _differs(times: Floats, some: Mask, pool: Mask, fewest: int) -> bool:
    """Say whether some days are told much better by each other than by the rest of their pool."""
    if some.sum() < fewest or (pool & ~some).sum() < 2:
        return False
    apart = median(np.abs(_errors(times[some])))
    together = median(np.abs(times[some] - median(times[pool & ~some])))
    return bool(
        apart <= params.DISTINCT_RATIO * together
        and some.sum() * (together - apart) >= params.DISTINCT_GAIN
    )


def _errors(times: Floats) -> Floats:
    """Return how far each time is from the median of the others."""
    own = times.tolist()
    return np.array([time - median(own[:i] + own[i + 1 :]) for i, time in enumerate(own)])

"""Someone's past weeks minute by minute, which the forecast and the habits are read from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Ints, Mask
from ..types.home import AWAY, DAY, HOUR, MINUTE, SLEEPING, Label
from ..types.timeline import label_indices, minutes

HOUR_MINUTES, DAY_MINUTES = HOUR // MINUTE, DAY // MINUTE
UNKNOWN = -1

_WALL_EPOCH = datetime.fromtimestamp(0, UTC).replace(tzinfo=None)
_THURSDAY, _SATURDAY = 3, 5


@dataclass(frozen=True, slots=True)
class Diary:
    """For each minute from `start`, its index in `activities` and what the wall clock showed.

    Wall times count minutes from the start of 1970 on the home's own clock, so that 07:00 is
    07:00 on both sides of a change to summer time. The last minute is the present.
    """

    start: float
    activities: tuple[str, ...]
    codes: Ints
    wall: Ints
    zone: ZoneInfo

    @classmethod
    def of(cls, stretches: Sequence[Label], start: float, now: float, time_zone: str) -> Diary:
        """Return the diary of these stretches. Through a short gap, the activity goes on."""
        zone = ZoneInfo(time_zone)
        times = minutes(start, now - now % MINUTE + MINUTE)
        activities = tuple(dict.fromkeys((AWAY, SLEEPING, *(x.activity for x in stretches))))
        table = np.array([*(activities.index(x.activity) for x in stretches), UNKNOWN], np.int16)
        codes = table[label_indices(stretches, times)]
        for first, last in runs(codes == UNKNOWN):
            if first and last - first <= params.LONGEST_RESTART:
                codes[first:last] = codes[first - 1]
        return cls(float(times[0]), activities, codes, wall_times(times[0], len(times), zone), zone)

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def now(self) -> float:
        """The start of the present minute."""
        return self.time(len(self) - 1)

    @property
    def known(self) -> Mask:
        """The minutes in which the activity is known."""
        return np.not_equal(self.codes, UNKNOWN)

    def doing(self, activities: Iterable[str] | str) -> Mask:
        """Mark the minutes of an activity, or of any of several."""
        wanted = {activities} if isinstance(activities, str) else set(activities)
        return np.array([*(one in wanted for one in self.activities), False])[self.codes]

    def trips(self, shortest: int = params.SHORTEST_TRIP) -> Mask:
        """Mark the absences that are too long to be part of a usual day."""
        found = np.zeros(len(self), bool)
        for first, last in runs(self.doing(AWAY)):
            found[first:last] = last - first >= shortest
        return found

    def time(self, index: int) -> float:
        """Return when a minute starts."""
        return self.start + index * MINUTE

    def timestamp(self, wall: float) -> float:
        """Return when the wall clock shows a time, to the minute."""
        return (_WALL_EPOCH + timedelta(minutes=round(wall))).replace(tzinfo=self.zone).timestamp()

    def part(self, first: int, last: int) -> Diary:
        """Return the minutes from `first` up to `last`."""
        return replace(
            self, start=self.time(first), codes=self.codes[first:last], wall=self.wall[first:last]
        )

    def ending_in(self, activity: str) -> Diary:
        """Return the diary with another activity in the present minute."""
        activities = tuple(dict.fromkeys((*self.activities, activity)))
        codes = np.append(self.codes[:-1], activities.index(activity))
        return replace(self, activities=activities, codes=codes)

    def without(self, hidden: Mask) -> Diary:
        """Return the diary with some minutes unknown."""
        return replace(self, codes=np.where(hidden, UNKNOWN, self.codes))


def wall_times(start: float, count: int, zone: ZoneInfo) -> Ints:
    """Return the wall time of `count` minutes from `start`. Clocks change on a half hour."""
    every = HOUR_MINUTES // 2
    utc = int(start // MINUTE) + np.arange(count)
    halves = range(utc[0] // every, utc[-1] // every + 1)
    offsets = [datetime.fromtimestamp(half * every * MINUTE, zone).utcoffset() for half in halves]
    shifts = np.array([(offset or timedelta()) // timedelta(minutes=1) for offset in offsets])
    wall: Ints = utc + shifts[utc // every - halves[0]]
    return wall


def weekdays(days: Ints) -> Ints:
    """Return 0 for a Monday up to 6 for a Sunday, of days counted from the start of 1970."""
    return (days + _THURSDAY) % 7


def weekends(days: Ints) -> Mask:
    """Mark the Saturdays and Sundays."""
    return weekdays(days) >= _SATURDAY


def runs(mask: Mask, bridging: int = 0) -> list[tuple[int, int]]:
    """Return the start and end of each marked run, joined over gaps of up to `bridging`."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    starts, ends = edges[::2], edges[1::2]
    joined = np.flatnonzero(starts[1:] - ends[:-1] <= bridging)
    starts, ends = np.delete(starts, joined + 1), np.delete(ends, joined)
    return list(zip(starts.tolist(), ends.tolist(), strict=True))

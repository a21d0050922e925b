"""What one subject or sensor showed over some days, in little memory."""

import math
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from ..types.answers import Answer


class Spell(NamedTuple):
    """An unbroken stretch of one state. `None` stands for one that is not known."""

    start: float
    end: float
    activity: str | None


class Track:
    """A row for each change of an answer's activity or confidence, up to the `end`."""

    def __init__(self) -> None:
        self.end = math.inf
        self._times, self._since, self._percent = array("d"), array("d"), bytearray()
        self._activities: list[str | None] = []

    def add(self, time: float, activity: str | None, confidence: float, since: float) -> None:
        """Take in what is shown from `time` on."""
        percent = round(100 * confidence)
        if not self._times or (activity, percent) != (self._activities[-1], self._percent[-1]):
            self._times.append(time)
            self._since.append(since)
            self._percent.append(percent)
            self._activities.append(activity)

    def until(self, end: float) -> Track:
        """Return a copy with an `end`, which another thread can read while this one grows."""
        other = Track()
        other.end, other._activities = end, self._activities[:]
        other._times, other._since, other._percent = (
            self._times[:],
            self._since[:],
            self._percent[:],
        )
        return other

    def answers(self) -> Iterator[tuple[float, Answer]]:
        """Yield each answer, with the time from which it was shown."""
        rows = zip(self._times, self._activities, self._percent, self._since, strict=True)
        return ((time, Answer(what, percent / 100, since)) for time, what, percent, since in rows)

    def at(self, time: float) -> Answer:
        """Return what was shown at a time."""
        if (row := bisect_right(self._times, time) - 1) < 0:
            return Answer(None, 0.0, time)
        return Answer(self._activities[row], self._percent[row] / 100, self._since[row])

    def spells(self, start: float = -math.inf, end: float = math.inf) -> Iterator[Spell]:
        """Yield the spells, cut to a period.

        A list of a busy sensor's would set off a full garbage collection, which stalls every thread.
        """
        times, activities, end = self._times, self._activities, min(end, self.end)
        first, stop = max(bisect_right(times, start) - 1, 0), bisect_right(times, end)
        for row in range(first + 1, stop + 1):
            if row == stop or activities[row] != activities[first]:
                last = end if row == stop else times[row]
                yield Spell(max(times[first], start), last, activities[first])
                first = row

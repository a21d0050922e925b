"""Time as whole minutes and as episodes."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from .answers import Snapshot
from .arrays import Floats, Ints
from .home import MINUTE, Change, History, Label


@dataclass(frozen=True, slots=True)
class Episode:
    """An unbroken stretch of one recognised activity, with its mean confidence."""

    start: float
    end: float
    activity: str
    confidence: float

    def within(self, start: float, end: float) -> Episode:
        """Return the part from `start` up to `end`, which is no copy where that is all of it."""
        if start <= self.start and self.end <= end:
            return self
        return Episode(max(self.start, start), min(self.end, end), self.activity, self.confidence)


def minutes(start: float, end: float) -> Floats:
    """Return the whole minutes from `start` up to, but not including, `end`."""
    first, last = (math.ceil(time / MINUTE) * MINUTE for time in (start, end))
    return np.arange(first, last, MINUTE, dtype=float)


def label_indices(labels: Sequence[Label | Episode], times: Floats) -> Ints:
    """Return the index of the label that holds at each time, or -1."""
    found = np.full(len(times), -1, np.int32)
    firsts = np.searchsorted(times, [label.start for label in labels]).tolist()
    lasts = np.searchsorted(times, [label.end for label in labels]).tolist()
    for index, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
        found[first:last] = index
    return found


def starting_at(history: History, start: float) -> Iterator[Change]:
    """Return each entity's state at `start`, and then the changes that follow."""
    changes, states = iter(history), dict[str, str]()
    for change in changes:
        if change[0] > start:
            return chain(((start, *state) for state in states.items()), [change], changes)
        states[change[1]] = change[2]
    return ((start, *state) for state in states.items())


def append_episode(episodes: list[Episode], new: Episode) -> None:
    """Add an episode, joining it to the last one if it goes on with the same activity."""
    if episodes and (episodes[-1].end, episodes[-1].activity) == (new.start, new.activity):
        old = episodes.pop()
        gain = (new.confidence - old.confidence) * (new.end - new.start) / (new.end - old.start)
        new = Episode(old.start, new.end, new.activity, old.confidence + gain)
    episodes.append(new)


def episodes(snapshots: Iterable[Snapshot]) -> dict[str, list[Episode]]:
    """Join snapshots made a minute apart into each resident's episodes, but for unanswered time.

    No snapshot is kept: days of them alive at once set off a full garbage collection.
    """
    found: defaultdict[str, list[Episode]] = defaultdict(list)
    for snapshot in snapshots:
        start, end = snapshot.time, snapshot.time + MINUTE
        for resident, answer in snapshot.answers.items():
            if answer.activity is not None:
                new = Episode(start, end, answer.activity, answer.confidence)
                append_episode(found[resident], new)
    return dict(found)

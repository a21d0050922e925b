"""The occupancy model as it runs live: what it believes now, going by the past alone."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ..parameters import occupancy as params
from ..types.home import MINUTE, Home
from .activities import Doings, Interpreter
from .chains import Beliefs, HomeChains
from .model import Occupancy
from .observer import Observer
from .rows import Rows


class Belief(NamedTuple):
    """What is believed of one minute, and what the trackers said in it.

    `people` is that of `doings`, as plain numbers.
    """

    doings: Doings
    people: list[list[float]]
    trackers: int
    own_trackers: list[int]


class LiveOccupancy:
    """Moves on whole minutes. In between, it believes what it would if the minute ended now."""

    def __init__(self, home: Home, occupancy: Occupancy, residents: Sequence[str]) -> None:
        self.observer = Observer(home, occupancy, residents)
        self._chains = HomeChains(occupancy, residents)
        self._interpreter = Interpreter(self._chains, residents)
        self._sizes = len(occupancy.signals), len(residents)
        self._states = self._chains.start
        self._due = -math.inf
        self._waiting: deque[bytes] = deque(maxlen=params.WARM_UP // MINUTE)
        self._draft: tuple[bytes, Beliefs, Belief] | None = None

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state."""
        if time > self._due:
            self._end_minutes(time)
        self.observer.observe(time, entity, state)

    def at(self, now: float) -> Belief:
        """Return the belief at `now`."""
        if now > self._due:
            self._end_minutes(now)
        if self._waiting:
            if self._draft and self._waiting[0] == self._draft[0]:
                self._states = self._draft[1]
                self._waiting.popleft()
            if self._waiting:
                self._states = self._filter(b"".join(self._waiting))[1].last()
            self._waiting.clear()
            self._draft = None
        row = self.observer.row(now)
        if self._draft is None or self._draft[0] != row:
            rows, beliefs = self._filter(row)
            doings = self._interpreter.read(rows, beliefs)
            trackers = int(rows.trackers[0]), rows.own_trackers[0].tolist()
            self._draft = row, beliefs.last(), Belief(doings, doings.people[0].tolist(), *trackers)
        return self._draft[2]

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        self.observer.shift(seconds)
        self._due = -math.inf

    def _filter(self, data: bytes) -> tuple[Rows, Beliefs]:
        rows = Rows.parse(data, *self._sizes)
        return rows, self._chains.filter(rows, self._states)

    def _end_minutes(self, now: float) -> None:
        earliest = now if self._due == -math.inf else now - params.WARM_UP
        self._due = max(self._due, math.ceil(earliest / MINUTE) * MINUTE)
        while self._due < now:
            self._waiting.append(self.observer.row(self._due))
            self.observer.end_minute(self._due)
            self._due += MINUTE

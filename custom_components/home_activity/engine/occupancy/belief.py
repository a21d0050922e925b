"""The occupancy model as it runs live: what it believes now, going by the past alone."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import sensors as params
from ..parameters.sensors import SURELY_FAULTY
from ..types.home import MINUTE, Home
from .chains import Belief, HomeChains
from .model import Occupancy
from .observer import Observer
from .rows import Row
from .whereabouts import Locator, Whereabouts


class Moment(NamedTuple):
    """What was observed of the present minute, what the chains believe, and what that means."""

    row: Row
    belief: Belief
    whereabouts: Whereabouts


class LiveOccupancy:
    """Moves on whole minutes. In between, it believes what it would if the minute ended now."""

    def __init__(self, home: Home, occupancy: Occupancy, residents: Sequence[str]) -> None:
        self.observer = Observer(home, occupancy)
        self.chains = HomeChains(occupancy, residents)
        self._locator = Locator(self.chains, residents)
        self._belief = self.chains.start
        self._due = -math.inf
        self._waiting: deque[Row] = deque(maxlen=params.WARM_UP // MINUTE)
        self._moment: Moment | None = None

    def observe(self, time: float, entity: str, state: str) -> bool:
        """Take in a state, and say whether it is news to the model."""
        if time > self._due:
            self._end_minutes(time)
        return self.observer.observe(time, entity, state)

    def at(self, now: float) -> Moment:
        """Return what is believed at `now`."""
        if now > self._due:
            self._end_minutes(now)
        while self._waiting:
            row, moment, self._moment = self._waiting.popleft(), self._moment, None
            is_known = moment and moment.row == row
            self._belief = (
                moment.belief if moment and is_known else self.chains.step(self._belief, row).belief
            )
            for index, chance in zip(
                self.chains.faults.signals, self._belief.faults.tolist(), strict=True
            ):
                self.observer.signals[index].fires_by_itself = chance >= SURELY_FAULTY
        row = self.observer.row(now)
        if self._moment is None or self._moment.row != row:
            belief = self.chains.step(self._belief, row).belief
            readings, rooms = (
                np.frombuffer(one, np.uint8)[None] for one in (row.readings, row.rooms)
            )
            found = self._locator.locate(
                belief.household[None], belief.rooms[None], belief.residents[None], readings, rooms
            )
            self._moment = Moment(row, belief, found)
        return self._moment

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        self.observer.shift(seconds)
        self._due = -math.inf

    def _end_minutes(self, now: float) -> None:
        earliest = now if self._due == -math.inf else now - params.WARM_UP
        self._due = max(self._due, math.ceil(earliest / MINUTE) * MINUTE)
        while self._due < now:
            self._waiting.append(self.observer.row(self._due))
            self.observer.end_minute(self._due)
            self._due += MINUTE

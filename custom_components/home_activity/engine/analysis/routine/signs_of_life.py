"""When the sensors showed that someone moved, and when they could not be trusted to."""

import math
from array import array
from dataclasses import dataclass, field

import numpy as np

from ...meaning.reader import StateReader
from ...meaning.roles import BY_HAND, RESTING, WASHROOMS, Role
from ...meaning.sensors import Sensor, sensors_of
from ...meaning.states import MISSING
from ...parameters import routine as params
from ...types.arrays import Mask
from ...types.home import DAY, MINUTE, Entity, Home
from .diary import Diary, runs

_LIVELY = (Role.MOTION, Role.EXIT, *BY_HAND, *RESTING)
_WEEK = 7


@dataclass(frozen=True, slots=True)
class Signs:
    """For each minute of a diary: a sign of life in a washroom, one elsewhere, a fault, guests."""

    washroom: Mask
    elsewhere: Mask
    fault: Mask
    guests: Mask

    def part(self, first: int, last: int) -> Signs:
        """Return the minutes from `first` up to `last`."""
        masks = (self.washroom, self.elsewhere, self.fault, self.guests)
        return Signs(*(mask[first:last] for mask in masks))


@dataclass(slots=True)
class _Watched:
    """One sensor. Its waits are counted in moves between rooms, which stop while nobody stirs."""

    sensor: Sensor
    reader: StateReader
    state: str = ""
    in_use: bool | None = None
    days: list[int] = field(default_factory=list)
    last_move: int = 0
    longest_wait: int = 0

    def is_missed(self, day: int, moves: int) -> bool:
        if (
            len(self.days) < params.DAILY_USE_DAYS
            or self.days[-params.DAILY_USE_DAYS] <= day - _WEEK
        ):
            return False
        patience = params.SILENT_FACTOR * self.longest_wait + params.SILENT_MOVES
        return self.in_use is None or moves - self.last_move > patience


class SignsOfLife:
    """Takes in a home's changes in time order, and keeps the minutes that matter."""

    def __init__(self, home: Home) -> None:
        sensors = sensors_of(home)
        self._watched = {
            one.entity.id: _Watched(one, StateReader(one)) for one in sensors if one.role in _LIVELY
        }
        guests = [one.entity for one in sensors if one.role is Role.GUESTS]
        self._guest_switches = {entity.id for entity in guests}
        self.entities: tuple[Entity, ...] = (
            *(one.sensor.entity for one in self._watched.values()),
            *guests,
        )
        self._washroom, self._elsewhere = array("d"), array("d")
        # The times at which each began and ended, in turn.
        self._faults: list[float] = []
        self._guests: list[float] = []
        self._area, self._moves = "", 0

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if entity in self._guest_switches and state not in MISSING:
            _switch(self._guests, time, on=state == "on")
        if (watched := self._watched.get(entity)) is None or state == watched.state:
            return
        before, watched.in_use = watched.in_use, watched.reader.read(time, state)
        watched.state, moves = state, self._moves
        pressed = watched.sensor.entity.domain == "event" and watched.in_use is not None
        if before is False and (watched.in_use or pressed):
            self._note_use(time, watched)
        if self._moves != moves or None in (before, watched.in_use):
            day = int(time // DAY)
            missed = any(one.is_missed(day, self._moves) for one in self._watched.values())
            _switch(self._faults, time, on=missed)

    def _note_use(self, time: float, watched: _Watched) -> None:
        sensor, day, minute = watched.sensor, int(time // DAY), time - time % MINUTE
        signs = self._washroom if sensor.room_kind in WASHROOMS else self._elsewhere
        if not signs or signs[-1] != minute:
            signs.append(minute)
        if watched.days:
            watched.longest_wait = max(watched.longest_wait, self._moves - watched.last_move)
        if day not in watched.days:
            watched.days = [*watched.days[1 - params.DAILY_USE_DAYS :], day]
        if sensor.entity.area != self._area:
            self._area, self._moves = sensor.entity.area, self._moves + 1
        watched.last_move = self._moves

    def during(self, diary: Diary) -> Signs:
        """Return the signs in each minute of a diary. A restart is no fault once it is over."""
        ends = diary.start + MINUTE * np.arange(1, len(diary) + 1)

        def marked(times: array[float]) -> Mask:
            index = ((np.array(times[:]) - diary.start) // MINUTE).astype(int)
            found = np.zeros(len(diary), bool)
            found[index[(index >= 0) & (index < len(diary))]] = True
            return found

        fault, guests = (
            np.searchsorted(edges, ends) % 2 == 1 for edges in (self._faults, self._guests)
        )
        for first, last in runs(fault):
            fault[first:last] = last - first > params.LONGEST_RESTART or last == len(diary)
        return Signs(marked(self._washroom), marked(self._elsewhere), fault, guests)


def _switch(edges: list[float], time: float, *, on: bool) -> None:
    if on != len(edges) % 2:
        edges.append(max(time, edges[-1] if edges else -math.inf))

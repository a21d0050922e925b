"""When the sensors showed that someone moved, and when they could not be trusted to."""

import math
from array import array
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from ..meaning.reader import StateReader
from ..meaning.roles import BY_HAND, RESTING, WASHROOMS, Role
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import MISSING
from ..parameters import routine as params
from ..types.arrays import Ints, Mask
from ..types.home import DAY, MINUTE, Entity, Home
from .diary import Diary, runs

_LIVELY = (Role.MOTION, Role.EXIT, *BY_HAND, *RESTING)
_WEEK = 7


class Place(IntEnum):
    """Where a sign of life was."""

    NOWHERE = 0
    BEDROOM = 1
    WASHROOM = 2
    ELSEWHERE = 3
    EXIT = 4


@dataclass(frozen=True, slots=True)
class Signs:
    """What the sensors showed in each minute of a diary.

    `places` has the place of the minute's last sign, and `exits` marks any use of an outer door.
    They are `shared` if they may come from someone other than those whom the diary is about.
    """

    places: Ints
    exits: Mask
    fault: Mask
    guests: Mask
    shared: bool = False

    @property
    def stirred(self) -> Mask:
        """The minutes with a sign of life."""
        return np.not_equal(self.places, Place.NOWHERE)

    @property
    def last_places(self) -> Ints:
        """For each minute, the place of the last sign until then."""
        last: Ints = np.maximum.accumulate(self.stirred * np.arange(len(self.places)))
        return self.places[last]

    def part(self, first: int, last: int) -> Signs:
        """Return the minutes from `first` up to `last`."""
        masks = (self.exits, self.fault, self.guests)
        exits, fault, guests = (mask[first:last] for mask in masks)
        return Signs(self.places[first:last], exits, fault, guests, self.shared)


@dataclass(slots=True)
class _Watched:
    """One sensor. Its waits are counted in moves between rooms, which stop while nobody stirs."""

    sensor: Sensor
    reader: StateReader
    state: str = ""
    in_use: bool | None = None
    days: list[int] = field(default_factory=list)
    last_use: float = 0.0
    last_move: int = 0
    longest_wait: int = 0
    moving_since: float | None = None
    place: Place = field(init=False)
    is_event: bool = field(init=False)

    def __post_init__(self) -> None:
        self.place, self.is_event = _place_of(self.sensor), self.sensor.entity.domain == "event"

    def moving(self, until: float) -> list[tuple[float, Place]]:
        """Return a sign a minute from a motion sensor that stays on for more than its hold time."""
        if (since := self.moving_since) is None:
            return []
        last = min(until - since - params.LONGEST_HOLD * MINUTE, params.STUCK_AFTER * MINUTE)
        return [(since + after, self.place) for after in range(MINUTE, int(last), MINUTE)]

    def is_missed(self, time: float, moves: int) -> bool:
        day = int(time // DAY)
        if (
            len(self.days) < params.DAILY_USE_DAYS
            or self.days[-params.DAILY_USE_DAYS] <= day - _WEEK
        ):
            return False
        patience = params.SILENT_FACTOR * self.longest_wait + params.SILENT_MOVES
        silent = time - self.last_use > params.LEAST_SILENCE * MINUTE
        return self.in_use is None or (silent and moves - self.last_move > patience)


def _place_of(sensor: Sensor) -> Place:
    if sensor.role is Role.EXIT:
        return Place.EXIT
    if sensor.role is Role.BED or sensor.room_kind == "bedroom":
        return Place.BEDROOM
    return Place.WASHROOM if sensor.room_kind in WASHROOMS else Place.ELSEWHERE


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
        self._signs = array("d")  # A time, then a place, and so on.
        # The times at which each began and ended, in turn.
        self._faults: list[float] = []
        self._guests: list[float] = []
        self._area, self._moves, self._checked = "", 0, 0.0

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if entity in self._guest_switches and state not in MISSING:
            _switch(self._guests, time, on=state == "on")
        if (watched := self._watched.get(entity)) is None or state == watched.state:
            return
        before, watched.in_use = watched.in_use, watched.reader.read(time, state)
        watched.state, moves = state, self._moves
        if not watched.in_use and watched.moving_since is not None:
            for sign in watched.moving(time):
                self._signs.extend(sign)
            watched.moving_since = None
        pressed = watched.is_event and watched.in_use is not None
        if before is False and (watched.in_use or pressed):
            self._note_use(time, watched)
        # A sensor fails slowly, so once a minute is enough to notice. Its return counts at once.
        is_due = self._moves != moves and (time // MINUTE != self._checked or len(self._faults) % 2)
        if is_due or before is None or watched.in_use is None:
            self._checked = time // MINUTE
            missed = any(one.is_missed(time, self._moves) for one in self._watched.values())
            _switch(self._faults, time, on=missed)

    def _note_use(self, time: float, watched: _Watched) -> None:
        sensor, day = watched.sensor, int(time // DAY)
        self._signs.extend((time, watched.place))
        # A radar stays on for someone who does not move.
        if sensor.entity.device_class == "motion":
            watched.moving_since = time
        if watched.days:
            watched.longest_wait = max(watched.longest_wait, self._moves - watched.last_move)
        if day not in watched.days:
            watched.days = [*watched.days[1 - params.DAILY_USE_DAYS :], day]
        if sensor.entity.area != self._area:
            self._area, self._moves = sensor.entity.area, self._moves + 1
        watched.last_use, watched.last_move = time, self._moves

    def during(self, diary: Diary, *, shared: bool = False) -> Signs:
        """Return the signs in each minute of a diary. A restart is no fault once it is over."""
        ends = diary.start + MINUTE * np.arange(1, len(diary) + 1)
        going_on = [x for one in self._watched.values() for x in one.moving(diary.now)]
        signs = np.append(self._signs[:], going_on).reshape(-1, 2)
        signs = signs[(signs[:, 0] >= diary.start) & (signs[:, 0] < ends[-1])]
        times, where = signs[np.argsort(signs[:, 0], kind="stable")].T
        index = ((times - diary.start) // MINUTE).astype(int)
        places, exits = np.zeros(len(diary), int), np.zeros(len(diary), bool)
        places[index], exits[index[where == Place.EXIT]] = where, True
        fault, guests = (
            np.searchsorted(edges, ends) % 2 == 1 for edges in (self._faults, self._guests)
        )
        for first, last in runs(fault):
            fault[first:last] = last - first > params.LONGEST_RESTART or last == len(diary)
        return Signs(places, exits, fault, guests, shared)


def _switch(edges: list[float], time: float, *, on: bool) -> None:
    if on != len(edges) % 2:
        edges.append(max(time, edges[-1] if edges else -math.inf))

"""When the sensors showed that someone moved, and where."""

import math
from array import array
from collections.abc import Container
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..meaning.reader import StateReader
from ..meaning.roles import BY_HAND, RESTING, WASHROOMS, Role
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import MISSING
from ..parameters import routine as params
from ..types.arrays import Floats, Ints, Mask
from ..types.home import MINUTE, Entity, Home
from .diary import Diary
from .sensor_faults import SensorFaults

_LIVELY = (Role.MOTION, Role.EXIT, *BY_HAND, *RESTING)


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


@dataclass(slots=True)
class _Watched:
    """One sensor, and its number among the signs."""

    number: int
    sensor: Sensor
    reader: StateReader
    momentary: bool
    state: str = ""
    in_use: bool | None = None
    moving_since: float | None = None

    def moving(self, until: float) -> list[tuple[float, int]]:
        """Return a sign a minute from a motion sensor that stays on for more than its hold time."""
        if (since := self.moving_since) is None:
            return []
        last = min(until - since - params.LONGEST_HOLD * MINUTE, params.STUCK_AFTER * MINUTE)
        return [(since + after, self.number) for after in range(MINUTE, int(last), MINUTE)]


def place_of(sensor: Sensor) -> Place:
    """Return where a sensor shows someone to be."""
    if sensor.role is Role.EXIT:
        return Place.EXIT
    if sensor.role is Role.BED or sensor.room_kind == "bedroom":
        return Place.BEDROOM
    return Place.WASHROOM if sensor.room_kind in WASHROOMS else Place.ELSEWHERE


class SignsOfLife:
    """Takes in a home's changes in time order, and keeps the minutes that matter."""

    def __init__(self, home: Home) -> None:
        self.sensors = sensors = sensors_of(home)
        lively = [one for one in sensors if one.role in _LIVELY]
        guests = [one.entity for one in sensors if one.role is Role.GUESTS]
        self.entities: tuple[Entity, ...] = (*(one.entity for one in lively), *guests)
        self.faults = SensorFaults(lively)
        self._watched = {
            one.entity.id: _Watched(number, one, StateReader(one), one.momentary)
            for number, one in enumerate(lively)
        }
        self._places = np.array([place_of(one) for one in lively], int)
        self._guest_switches = {entity.id for entity in guests}
        self._signs = array("d")  # A time, then a sensor's number, and so on.
        self._guests: list[float] = []  # When guests came and went, in turn.

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if entity in self._guest_switches and state not in MISSING:
            _switch(self._guests, time, on=state == "on")
        if (watched := self._watched.get(entity)) is None or state == watched.state:
            return
        before, watched.in_use = watched.in_use, watched.reader.read(time, state)
        watched.state = state
        if not watched.in_use and watched.moving_since is not None:
            for sign in watched.moving(time):
                self._signs.extend(sign)
            watched.moving_since = None
        if watched.in_use is None:
            self.faults.lost(time, entity)
        elif before is None:
            self.faults.returned(time, entity)
        elif not before and (watched.in_use or watched.momentary):
            self._signs.extend((time, watched.number))
            self.faults.used(time, entity)
            # A radar stays on for someone who does not move.
            if watched.sensor.entity.device_class == "motion":
                watched.moving_since = time

    def last(self, now: float) -> float | None:
        """Return the time of the latest sign of life, if there has been one."""
        times = self._all(now)[:, 0]
        times = times[times <= now]
        return float(times.max()) if len(times) else None

    def during(self, diary: Diary, without: Container[str] = (), *, shared: bool = False) -> Signs:
        """Return the signs in each minute of a diary, as they would be `without` some sensors."""
        signs = self._all(diary.now)
        signs = signs[(signs[:, 0] >= diary.start) & (signs[:, 0] < diary.now + MINUTE)]
        counts = np.array([entity not in without for entity in self._watched], bool)
        signs = signs[counts[signs[:, 1].astype(int)]]
        times, numbers = signs[np.argsort(signs[:, 0], kind="stable")].T
        index = ((times - diary.start) // MINUTE).astype(int)
        where = self._places[numbers.astype(int)]
        places, exits = np.zeros(len(diary), int), np.zeros(len(diary), bool)
        places[index], exits[index[where == Place.EXIT]] = where, True
        return Signs(places, exits, shared)

    def with_guests(self, diary: Diary) -> Mask:
        """Mark the minutes of a diary in which there were guests."""
        ends = diary.start + MINUTE * np.arange(1, len(diary) + 1)
        found: Mask = np.searchsorted(self._guests, ends) % 2 == 1
        return found

    def _all(self, now: float) -> Floats:
        going_on = [sign for one in self._watched.values() for sign in one.moving(now)]
        return np.append(self._signs[:], going_on).reshape(-1, 2)


def _switch(edges: list[float], time: float, *, on: bool) -> None:
    if on != len(edges) % 2:
        edges.append(max(time, edges[-1] if edges else -math.inf))

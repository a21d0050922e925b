"""One sensor's past, kept as the minutes in which its reading changed."""

from array import array

import numpy as np

from ...meaning.reader import StateReader
from ...meaning.roles import Role
from ...meaning.rooms import kind_named
from ...meaning.sensors import Sensor
from ...meaning.traits import OPENINGS
from ...types.arrays import Mask
from .spans import bridged, lasting

ON, OFF = "on", "off"

_LONGEST_USE = {
    Role.COOKER: 150,
    Role.FOOD: 75,
    Role.SHOWER: 60,
    Role.BASIN: 45,
    Role.HANDLED: 60,
}
"""Minutes. A sensor that keeps firing for longer is faulty."""

_LONGEST_ON = _LONGEST_USE | {
    Role.BED: 16 * 60,
    Role.SEAT: 14 * 60,
    Role.DESK: 14 * 60,
    Role.TV: 12 * 60,
    Role.MOTION: 14 * 60,
    Role.LIGHT: 14 * 60,
    Role.STEAM: 60,
    Role.FOOD: 15,
}
"""Minutes. A sensor that stays on for longer is stuck."""

_LONGEST_ON_BY_CLASS = {"motion": 90, "carbon_dioxide": 90, "vibration": 5} | dict.fromkeys(
    OPENINGS, 5
)


class Trace:
    """One sensor's past. Minute `m` holds the state at `m`, and changes in the minute before."""

    def __init__(self, sensor: Sensor, length: int) -> None:
        self.sensor, self._length = sensor, length
        self._minutes, self._codes, self._touches = (
            array("i", [0]),
            array("b", [0]),
            array("i"),
        )
        self._readings: list[str | None] = [None]
        self._reader = StateReader(sensor)

    def add(self, time: float, minute: int, state: str) -> None:
        """Take the next change. One before the first minute only sets the state."""
        reading = self._read(time, state)
        before = self._readings[self._codes[-1]]
        if reading == before and self.sensor.entity.domain != "event":
            return
        fresh = minute >= 0 and not (self._touches and self._touches[-1] == minute)
        if fresh and before is not None and reading is not None and self._is_use(reading):
            self._touches.append(minute)
        if reading not in self._readings:
            self._readings.append(reading)
        if self._minutes[-1] < minute:
            self._minutes.append(minute)
            self._codes.append(0)
        self._codes[-1] = self._readings.index(reading)

    def reads(self, reading: str | None) -> Mask:
        """Return the minutes with this reading: `ON`, `OFF`, a kind of room, or `None`."""
        matches = np.array([known == reading for known in self._readings])
        return np.repeat(matches[self._codes], np.diff(self._minutes, append=self._length))

    def touched(self) -> Mask:
        """Return the minutes in which someone, or something, set it off."""
        return self._changed() & ~self._faulty()

    def held(self) -> Mask:
        """Return the minutes it was on, unless it was stuck, faulty or left open."""
        return self._on() & ~self._faulty()

    def used(self) -> Mask:
        """Return the minutes in which it was on or was set off."""
        return (self._changed() | self._on()) & ~self._faulty()

    def _changed(self) -> Mask:
        mask = np.zeros(self._length, dtype=bool)
        mask[self._touches] = True
        return mask

    def _on(self) -> Mask:
        by_role = _LONGEST_ON.get(self.sensor.role)
        most = _LONGEST_ON_BY_CLASS.get(self.sensor.entity.device_class, by_role)
        return lasting(self.reads(ON), 1, most)

    def _faulty(self) -> Mask:
        if most := _LONGEST_USE.get(self.sensor.role):
            return lasting(bridged(self._changed() | self._on(), 10), most + 1)
        return np.zeros(self._length, dtype=bool)

    def _is_use(self, reading: str) -> bool:
        # Motion clears, steam lifts and timers run out by themselves.
        by_itself = self.sensor.role in (
            Role.MOTION,
            Role.STEAM,
            Role.LIGHT,
            Role.TV,
            Role.DESK,
        )
        return reading == ON or not (by_itself or self.sensor.entity.domain == "lock")

    def _read(self, time: float, state: str) -> str | None:
        if self.sensor.role is Role.WHEREABOUTS:
            return kind_named(state) or None
        on = self._reader.read(time, state)
        return None if on is None else ON if on else OFF

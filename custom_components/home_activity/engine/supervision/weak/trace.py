"""One cue's past, kept as the minutes in which its reading changed."""

import math
from array import array

import numpy as np

from ...meaning.roles import OPENINGS, Cue, Role
from ...meaning.rooms import kind_named
from ...meaning.states import MISSING, is_on, number
from ...types.arrays import Mask
from ...types.home import MINUTE
from .spans import bridged, lasting

ON, OFF = "on", "off"

_WATTS = {Role.COOKER: 60.0, Role.FOOD: 200.0, Role.TV: 30.0, Role.DESK: 30.0}
"""Above standby, and below what the smallest such appliance draws in use."""

_RISES = {"humidity": 8.0, "carbon_dioxide": 40.0}
"""How far above the last quarter of an hour a shower, or breathing, takes a room."""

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
    """One cue's past. Minute `m` holds the state at `m`, and changes in the minute before."""

    def __init__(self, cue: Cue, length: int) -> None:
        self.cue, self._length = cue, length
        self._minutes, self._codes, self._touches = (
            array("i", [0]),
            array("b", [0]),
            array("i"),
        )
        self._readings: list[str | None] = [None]
        self._air: tuple[float, float, float] | None = None

    def add(self, time: float, minute: int, state: str) -> None:
        """Take the next change. One before the first minute only sets the state."""
        reading = None if state in MISSING else self._read(time, state)
        if reading is None:
            self._air = None
        before = self._readings[self._codes[-1]]
        if reading == before and self.cue.entity.domain != "event":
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
        by_role = _LONGEST_ON.get(self.cue.role)
        most = _LONGEST_ON_BY_CLASS.get(self.cue.entity.device_class, by_role)
        return lasting(self.reads(ON), 1, most)

    def _faulty(self) -> Mask:
        if most := _LONGEST_USE.get(self.cue.role):
            return lasting(bridged(self._changed() | self._on(), 10), most + 1)
        return np.zeros(self._length, dtype=bool)

    def _is_use(self, reading: str) -> bool:
        # Motion clears, steam lifts and timers run out by themselves.
        by_itself = self.cue.role in (
            Role.MOTION,
            Role.STEAM,
            Role.LIGHT,
            Role.TV,
            Role.DESK,
        )
        return reading == ON or not (by_itself or self.cue.entity.domain == "lock")

    def _read(self, time: float, state: str) -> str | None:
        entity, role = self.cue.entity, self.cue.role
        if role is Role.WHEREABOUTS:
            return kind_named(state) or None
        if role is Role.PERSON:
            on: bool | None = state in ("home", ON)
        elif role is Role.VACUUM:
            on = state in ("cleaning", "returning")
        elif entity.domain == "event":
            on = False
        elif entity.domain != "sensor":
            on = is_on(entity, state)
        elif (value := number(state)) is None:
            on = None
        elif entity.device_class in _RISES:
            on = self._rise(time, value) >= _RISES[entity.device_class]
        else:
            on = value * (1000 if entity.unit == "kW" else 1) > _WATTS.get(role, 0.0)
        return None if on is None else ON if on else OFF

    def _rise(self, time: float, value: float) -> float:
        then, last, baseline = self._air or (time, value, value)
        baseline = last + (baseline - last) * math.exp((then - time) / (15 * MINUTE))
        self._air = (time, value, baseline)
        return value - baseline if value >= last else 0.0

"""Boil a history down, in one pass, to the minutes in which each cue was on or changed."""

import math
from array import array
from collections.abc import Callable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from ..home import HOUR, MINUTE, History, Home
from ..states import MISSING, is_on, number
from .roles import OPENINGS, Cue, Role, cues_of
from .rooms import kind_named
from .spans import Mask, lasting

ON, OFF = "on", "off"

WATTS = {Role.COOKER: 60.0, Role.FOOD: 200.0, Role.TV: 30.0, Role.DESK: 30.0}
"""Above standby, and below what the smallest such appliance draws in use."""

STEAM_RISE = 8.0
"""Points of humidity above the last quarter of an hour. Weather is never that quick."""

_STUCK_AFTER = {
    Role.BED: 16 * 60,
    Role.SEAT: 14 * 60,
    Role.DESK: 12 * 60,
    Role.TV: 10 * 60,
}
_STUCK_AFTER |= {
    Role.COOKER: 150,
    Role.SHOWER: 60,
    Role.STEAM: 60,
    Role.BASIN: 45,
    Role.FOOD: 15,
}
_STUCK_AFTER |= {Role.MOTION: 6 * 60}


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
        self._humidity: tuple[float, float, float] | None = None

    def add(self, time: float, minute: int, state: str) -> None:
        """Take the next change. One before the first minute only sets the state."""
        reading = None if state in MISSING else self._read(time, state)
        if reading is None:
            self._humidity = None
        before = self._readings[self._codes[-1]]
        if reading == before and self.cue.entity.domain != "event":
            return
        fresh = minute >= 0 and not (self._touches and self._touches[-1] == minute)
        if (
            fresh
            and before is not None
            and reading is not None
            and self._is_use(reading)
        ):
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
        return np.repeat(
            matches[self._codes], np.diff(self._minutes, append=self._length)
        )

    def touched(self) -> Mask:
        """Return the minutes in which someone, or something, set it off."""
        mask = np.zeros(self._length, dtype=bool)
        mask[self._touches] = True
        return mask

    def held(self) -> Mask:
        """Return the minutes it was on, but not for so long that it must be stuck or left open."""
        most = (
            5
            if self.cue.entity.device_class in OPENINGS
            else _STUCK_AFTER.get(self.cue.role)
        )
        return lasting(self.reads(ON), 1, most)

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
        elif role is Role.STEAM:
            on = self._rise(time, value) >= STEAM_RISE
        else:
            on = value * (1000 if entity.unit == "kW" else 1) > WATTS.get(role, 0.0)
        return None if on is None else ON if on else OFF

    def _rise(self, time: float, value: float) -> float:
        then, last, baseline = self._humidity or (time, value, value)
        baseline = last + (baseline - last) * math.exp((then - time) / (15 * MINUTE))
        self._humidity = (time, value, baseline)
        return value - baseline if value >= last else 0.0


class Traces:
    """Every cue's past, over the whole minutes from `start` up to `end`."""

    def __init__(self, home: Home, history: History, start: float, end: float) -> None:
        self.start = math.ceil(start / MINUTE) * MINUTE
        self.length = max(math.ceil((end - self.start) / MINUTE), 0)
        self._traces = {cue.entity.id: Trace(cue, self.length) for cue in cues_of(home)}
        for time, entity, state in history:
            minute = math.ceil((time - self.start) / MINUTE)
            if minute >= self.length:
                break
            if trace := self._traces.get(entity):
                trace.add(time, minute, state)
        zone, seconds = (
            ZoneInfo(home.time_zone),
            self.start + MINUTE * np.arange(self.length),
        )
        offsets = [
            datetime.fromtimestamp(at, zone).utcoffset()
            for at in seconds[::60].tolist()
        ]
        shift = np.repeat(
            [offset.total_seconds() if offset else 0 for offset in offsets], 60
        )
        self.hour = (seconds + shift[: self.length]) / HOUR % 24

    def of(self, *roles: Role) -> Iterator[Trace]:
        """Yield the traces with any of these roles."""
        return (trace for trace in self._traces.values() if trace.cue.role in roles)

    def touched(self, *roles: Role, where: Callable[[Cue], bool] = bool) -> Mask:
        """Return the minutes in which any such cue was set off."""
        return self._any(Trace.touched, roles, where)

    def held(self, *roles: Role, where: Callable[[Cue], bool] = bool) -> Mask:
        """Return the minutes in which any such cue was on."""
        return self._any(Trace.held, roles, where)

    def used(self, *roles: Role, where: Callable[[Cue], bool] = bool) -> Mask:
        """Return the minutes in which any such cue was on or was set off."""
        return self.touched(*roles, where=where) | self.held(*roles, where=where)

    def known(self, *roles: Role, where: Callable[[Cue], bool] = bool) -> Mask:
        """Return the minutes in which any such cue had a state."""
        return self._any(lambda trace: ~trace.reads(None), roles, where)

    def _any(
        self,
        mask: Callable[[Trace], Mask],
        roles: tuple[Role, ...],
        where: Callable[[Cue], bool],
    ) -> Mask:
        found = np.zeros(self.length, dtype=bool)
        for trace in self.of(*roles):
            if where(trace.cue):
                found |= mask(trace)
        return found

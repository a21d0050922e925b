"""Boil a history down, in one pass, to what the rules ask of it."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from ...meaning.roles import Role
from ...meaning.sensors import Sensor, sensors_of
from ...types.arrays import Ints, Mask
from ...types.home import HOUR, MINUTE, History, Home
from .spans import widened
from .trace import Trace

type Where = Callable[[Sensor], bool]


class Traces:
    """Every sensor's past, over the whole minutes from `start` up to `end`."""

    def __init__(self, home: Home, history: History, start: float, end: float) -> None:
        self.start = math.ceil(start / MINUTE) * MINUTE
        self.length = max(math.ceil((end - self.start) / MINUTE), 0)
        self._traces = {sensor.entity.id: Trace(sensor, self.length) for sensor in sensors_of(home)}
        for time, entity, state in history:
            minute = math.ceil((time - self.start) / MINUTE)
            if minute >= self.length:
                break
            if trace := self._traces.get(entity):
                trace.add(time, minute, state)
        zone = ZoneInfo(home.time_zone)
        hourly = range(self.start, self.start + self.length * MINUTE, HOUR)
        local = [datetime.fromtimestamp(at, zone) for at in hourly]
        first = np.array([at.hour + at.minute / 60 for at in local])
        self.hour = (first[:, None] + np.arange(60) / 60).ravel()[: self.length] % 24

    def of(self, *roles: Role, where: Where = bool) -> list[Trace]:
        """Return the traces with any of these roles."""
        return [t for t in self._traces.values() if t.sensor.role in roles and where(t.sensor)]

    def touched(self, *roles: Role, where: Where = bool) -> Mask:
        """Return the minutes in which any such sensor was set off."""
        return self.any(trace.touched() for trace in self.of(*roles, where=where))

    def held(self, *roles: Role, where: Where = bool) -> Mask:
        """Return the minutes in which any such sensor was on."""
        return self.any(trace.held() for trace in self.of(*roles, where=where))

    def used(self, *roles: Role, where: Where = bool) -> Mask:
        """Return the minutes in which any such sensor was on or was set off."""
        return self.any(trace.used() for trace in self.of(*roles, where=where))

    def witnesses(self, *roles: Role, within: int, where: Where = bool) -> Ints:
        """Count the different sensors that were set off `within` so many minutes of each."""
        traces = self.of(*roles, where=where)
        return self.count(widened(trace.touched(), within, within) for trace in traces)

    def any(self, masks: Iterable[Mask]) -> Mask:
        """Return the minutes that are in any of the masks."""
        return self.count(masks) > 0

    def count(self, masks: Iterable[Mask]) -> Ints:
        """Count the masks that each minute is in, holding one of them at a time."""
        total = np.zeros(self.length, dtype=np.int16)
        for mask in masks:
            total += mask
        return total

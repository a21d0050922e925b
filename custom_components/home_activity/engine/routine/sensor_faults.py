"""Notice when a sensor that is used daily becomes unavailable, or falls silent."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..meaning.roles import Role
from ..meaning.sensors import Sensor
from ..parameters import routine as params
from ..types.home import DAY, MINUTE

_WEEK = 7
_UNAVOIDABLE = (Role.MOTION, Role.BED, Role.EXIT)
"""An inner door may be left open, and a chair or an appliance unused, for days."""


@dataclass(slots=True)
class Fault:
    """A sensor has told nothing `since` a time, and counts as failed from `noticed` until `over`.

    A fault is over with the first sign of life after the sensor is `back`. Until then, someone
    may have been where only that sensor could see them.
    """

    sensor: Sensor
    since: float
    noticed: float
    back: float = math.inf
    over: float = math.inf


@dataclass(slots=True)
class _Uses:
    """One sensor's uses. Waits are counted in moves between rooms, which stop if nobody stirs."""

    sensor: Sensor
    days: list[int] = field(default_factory=list)
    last_use: float = 0.0
    last_move: int = 0
    longest_wait: int = 0
    fault: Fault | None = None

    def is_daily(self, time: float) -> bool:
        return len(self.days) == params.DAILY_USE_DAYS and self.days[0] > time // DAY - _WEEK

    def is_silent(self, time: float, moves: int) -> bool:
        patience = params.SILENT_FACTOR * self.longest_wait + params.SILENT_MOVES
        is_long = time - self.last_use > params.LEAST_SILENCE * MINUTE
        return self.sensor.role in _UNAVOIDABLE and is_long and moves - self.last_move > patience


class SensorFaults:
    """Is told of each use and each loss of a sensor, in time order. `found` has every fault."""

    def __init__(self, sensors: Iterable[Sensor]) -> None:
        self.found: list[Fault] = []
        self._uses = {sensor.entity.id: _Uses(sensor) for sensor in sensors}
        self._ending: list[Fault] = []
        self._area, self._moves, self._checked = "", 0, 0.0

    def at(self, time: float) -> list[Fault]:
        """Return the faults that count at a time."""
        return [fault for fault in self.found[:] if fault.noticed <= time < fault.over]

    def lost(self, time: float, entity: str) -> None:
        """Note that a sensor has become unavailable."""
        uses = self._uses[entity]
        if uses.fault is None and uses.is_daily(time):
            self._begin(uses, time, time + params.SHORTEST_FAULT * MINUTE)

    def returned(self, time: float, entity: str) -> None:
        """Note that a sensor is available again. One that fell silent has to be used first."""
        uses = self._uses[entity]
        if uses.fault and uses.fault.since > uses.last_use:
            if time >= uses.fault.noticed:  # Being unavailable was no wait.
                uses.last_move = self._moves
            self._end(uses, uses.fault, time)

    def used(self, time: float, entity: str) -> None:
        """Note a sign of life."""
        uses, day = self._uses[entity], int(time // DAY)
        if uses.fault:
            self._end(uses, uses.fault, time)
        if uses.days:
            uses.longest_wait = max(uses.longest_wait, self._moves - uses.last_move)
        while self._ending:
            self._ending.pop().over = time
        if day not in uses.days:
            uses.days = [*uses.days[1 - params.DAILY_USE_DAYS :], day]
        if uses.sensor.entity.area != self._area:
            self._area, self._moves = uses.sensor.entity.area, self._moves + 1
        uses.last_use, uses.last_move = time, self._moves
        if time // MINUTE != self._checked:  # A sensor falls silent slowly.
            self._checked = time // MINUTE
            for one in self._uses.values():
                if (
                    one.is_silent(time, self._moves)
                    and not one.fault
                    and one.is_daily(one.last_use)
                ):
                    self._begin(one, one.last_use, time)

    def _begin(self, uses: _Uses, since: float, noticed: float) -> None:
        uses.fault = Fault(uses.sensor, since, noticed)
        self.found.append(uses.fault)

    def _end(self, uses: _Uses, fault: Fault, time: float) -> None:
        uses.fault, fault.back = None, time
        if time < fault.noticed:
            self.found = [one for one in self.found if one is not fault]
        else:
            self._ending.append(fault)

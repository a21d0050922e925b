"""Read a sensor's states as "in use" or not, going by its role."""

import math

from ..parameters import meaning as params
from .classes import class_of
from .roles import Role
from .sensors import Sensor
from .states import MISSING, effective_state, is_on, number
from .words import plain

_WATTS = {
    Role.COOKER: params.COOKER_WATTS,
    Role.FOOD: params.KETTLE_WATTS,
    Role.TV: params.SCREEN_WATTS,
    Role.DESK: params.SCREEN_WATTS,
}
_IDLE = {
    Role.CHARGING: {"off", "not charging", "discharging", "none", "unplugged"},
    Role.FOCUS: {"off"},
    Role.WIFI: {"off", "not connected", "disconnected", "none", "cellular", "no connection"},
}
"""What the companion apps say for "no". Any other state is a charger, a mode or a network."""

_RUNNING = {"on", "run", "running", "in use", "active", "cooking", "heating", "preheating"}


class StateReader:
    """Reads one sensor's states, in time order."""

    def __init__(self, sensor: Sensor) -> None:
        self._entity, self._role = sensor.entity, sensor.role
        self._momentary = sensor.momentary
        measured = "humidity" if sensor.role is Role.STEAM else class_of(sensor.entity)
        self._least_rise = params.RISES.get(measured)
        self._air: tuple[float, float, float] | None = None

    def read(self, time: float, state: str) -> bool | None:
        """Say whether the sensor is in use, or return `None` if that is not known.

        A person is in use while at home, and a vacuum while it moves. An event is never in use:
        each change of its state is one use. A room tracker's state is a name, and reads `None`.
        A phone is in use while it charges, has Focus on, or is on any Wi-Fi network.
        """
        state = effective_state(self._entity, state)
        in_use = None if state in MISSING else self._read(time, state)
        if in_use is None:
            self._air = None
        return in_use

    def _read(self, time: float, state: str) -> bool | None:
        entity, role = self._entity, self._role
        if role is Role.WHEREABOUTS:
            return None
        if role is Role.PERSON:
            return state in ("home", "on")
        if role is Role.VACUUM:
            return state in ("cleaning", "returning", "on")
        if role in _IDLE:
            # Android hides the name of a network from an app that may not know the location.
            return None if plain(state) == "unknown ssid" else plain(state) not in _IDLE[role]
        if self._momentary:
            return False
        if entity.domain not in ("sensor", "number", "input_number"):
            return is_on(entity, state)
        if (value := number(state)) is None:
            return None if entity.unit or class_of(entity) not in ("", "enum") else _runs(state)
        if self._least_rise is not None:
            return self._rise(time, value) >= self._least_rise
        return value * (1000 if entity.unit == "kW" else 1) > _WATTS.get(role, 0.0)

    def _rise(self, time: float, value: float) -> float:
        """Return how far a reading is above the recent ones, or 0 once it falls."""
        then, last, baseline = self._air or (time, value, value)
        baseline = last + (baseline - last) * math.exp((then - time) / params.BASELINE_TIME)
        self._air = (time, value, baseline)
        return value - baseline if value >= last else 0.0


def _runs(state: str) -> bool:
    return plain(state) in _RUNNING

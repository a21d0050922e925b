"""Read a sensor's states as "in use" or not, going by its role."""

import math

from ..parameters import meaning as params
from .classes import class_of
from .power_levels import USUAL_WATTS, WATTS_PER_UNIT
from .roles import Role
from .sensors import Sensor
from .states import MISSING, MUSIC, effective_state, is_on, number
from .words import plain

_IDLE = {
    Role.CHARGING: {"off", "not charging", "discharging", "none", "unplugged"},
    Role.FOCUS: {"off"},
    Role.WIFI: {"off", "not connected", "disconnected", "none", "cellular", "no connection"},
}
"""What the companion apps say for "no". Any other state is a charger, a mode or a network."""

_NO_NETWORK_NAMED = {"unknown ssid", "02 00 00 00 00 00", "wi fi", "wifi", "ethernet"}
"""Android hides the network from an app that may not know the location, and iOS's Connection Type
says `Wi-Fi` at work too."""

_SLEEP_STAGES = {
    **dict.fromkeys(("on", "asleep", "sleep", "sleeping", "light", "core", "deep", "rem"), True),
    **dict.fromkeys(("off", "awake", "passive", "exercise"), False),
}

_NUMBER_DOMAINS = ("sensor", "number", "input_number")
_BY_NAME = (Role.WHEREABOUTS, Role.PERSON, Role.VACUUM, Role.SLEEP, Role.ALARM, *_IDLE)
_RUNNING = {"on", "run", "running", "in use", "active", "cooking", "heating", "preheating"}


class StateReader:
    """Reads one sensor's states, in time order.

    `threshold` is the watts above which an appliance is in use, as `PowerLevels` learns them.
    """

    def __init__(self, sensor: Sensor, threshold: float | None = None) -> None:
        self._entity, self._role = sensor.entity, sensor.role
        self._momentary = sensor.momentary
        measured = "humidity" if sensor.role is Role.STEAM else class_of(sensor.entity)
        self._least_rise = params.RISES.get(measured)
        self._air: tuple[float, float, float] | None = None
        self._is_number = self._entity.domain in _NUMBER_DOMAINS and self._role not in _BY_NAME
        watts = USUAL_WATTS.get(self._role, 0.0) if threshold is None else threshold
        self._least = watts / WATTS_PER_UNIT.get(self._entity.unit, 1.0)
        # Most changes are one of these two, and take no more than a look-up.
        self._usual = {state: self._read_name(state) for state in ("on", "off")}

    def read(self, time: float, state: str) -> bool | None:
        """Say whether the sensor is in use, or return `None` if that is not known.

        A person is in use while at home, and a vacuum while it moves. An event is never in use:
        each change of its state is one use. A room tracker's state is a name, and reads `None`.
        So does an alarm's time. A phone is in use while it charges, has Focus or its screen on, or
        names its Wi-Fi network. A sleep sensor is in use while its owner is asleep.
        """
        if self._is_number and (value := number(state)) is not None:
            if self._least_rise is None:
                return value > self._least
            return self._rise(time, value) >= self._least_rise
        in_use = self._usual[state] if state in self._usual else self._read_name(state)
        if in_use is None:
            self._air = None
        return in_use

    def _read_name(self, state: str) -> bool | None:
        entity, role = self._entity, self._role
        if (state := effective_state(entity, state)) in MISSING:
            return None
        if role in (Role.WHEREABOUTS, Role.ALARM):
            return None
        if role is Role.SLEEP:
            return _is_asleep(state)
        if role is Role.PERSON:
            return state in ("home", "on")
        if role is Role.VACUUM:
            return state in ("cleaning", "returning", "on")
        if role in _IDLE:
            return None if plain(state) in _NO_NETWORK_NAMED else plain(state) not in _IDLE[role]
        if self._momentary or (role is Role.TV and state == MUSIC):
            return False
        if not self._is_number:
            return is_on(entity, state)
        return None if entity.unit or class_of(entity) not in ("", "enum") else _runs(state)

    def _rise(self, time: float, value: float) -> float:
        """Return how far a reading is above the recent ones, or 0 once it falls."""
        then, last, baseline = self._air or (time, value, value)
        baseline = last + (baseline - last) * math.exp((then - time) / params.BASELINE_TIME)
        self._air = (time, value, baseline)
        return value - baseline if value >= last else 0.0


def _is_asleep(state: str) -> bool | None:
    """Read a stage of sleep, or a confidence in per cent."""
    if (confidence := number(state)) is None:
        return _SLEEP_STAGES.get(plain(state).removesuffix(" sleep"))
    if params.AWAKE_CONFIDENCE < confidence < params.ASLEEP_CONFIDENCE:
        return None
    return confidence >= params.ASLEEP_CONFIDENCE


def _runs(state: str) -> bool:
    return plain(state) in _RUNNING

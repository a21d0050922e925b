"""Learn from a plug's history the power above which its appliance is in use."""

import math

import numpy as np

from ..parameters import meaning as params
from .classes import class_of
from .roles import Role
from .sensors import Sensor
from .states import number

USUAL_WATTS = {
    Role.COOKER: params.COOKER_WATTS,
    Role.FOOD: params.KETTLE_WATTS,
    Role.TV: params.SCREEN_WATTS,
    Role.DESK: params.SCREEN_WATTS,
}
WATTS_PER_UNIT = {"mW": 0.001, "kW": 1000.0}

_BINS_PER_DOUBLING, _BINS = 8, 96  # The last bin starts at 19 kW.
_EDGES = params.NOISE_WATTS * (2 ** (np.arange(_BINS + 1) / _BINS_PER_DOUBLING) - 1)
_MIDDLES = (_EDGES[:-1] + _EDGES[1:]) / 2


def is_metered(sensor: Sensor) -> bool:
    """Say whether a sensor is an appliance's power, and so has levels to learn."""
    entity = sensor.entity
    return sensor.role in USUAL_WATTS and entity.domain == "sensor" and class_of(entity) == "power"


class PowerLevels:
    """Counts the seconds that a metered appliance spends at each power, on a logarithmic scale.

    An appliance is idle for most of the time, so its idle level is the median over time. Its
    working level is the median over the energy used above that, so that a keep-warm plate or a
    television's nightly update does not pass for work. The threshold is the emptiest place near
    the middle between the two levels.
    """

    def __init__(self, sensor: Sensor) -> None:
        self._usual = USUAL_WATTS[sensor.role]
        self._scale = WATTS_PER_UNIT.get(sensor.entity.unit, 1.0)
        self._seconds = [0.0] * _BINS
        self._bin: int | None = None
        self._since = 0.0

    def observe(self, time: float, state: str) -> None:
        """Take in a state, in time order. It counts once the next one ends it."""
        if self._bin is not None:
            self._seconds[self._bin] += max(time - self._since, 0.0)
        self._since, self._bin = time, None
        if (value := number(state)) is not None:
            watts = min(max(value * self._scale, 0.0), _MIDDLES[-1])
            self._bin = int(_BINS_PER_DOUBLING * math.log2(1 + watts / params.NOISE_WATTS))

    def threshold(self) -> float:
        """Return the watts above which it is in use: the usual ones if it shows no two levels."""
        seconds = np.array(self._seconds)
        if seconds.sum() < params.LEAST_METERED:
            return self._usual
        idle = _median(seconds)
        least = max(
            params.WORKING_FACTOR * _MIDDLES[idle] + params.NOISE_WATTS,
            params.LEAST_WORKING_SHARE * self._usual,
        )
        busy = seconds * (least <= _MIDDLES)
        if busy.sum() < params.LEAST_WORKED:
            return self._usual
        working = _median(busy * (_MIDDLES - _MIDDLES[idle]))
        edges = np.arange(idle + 1, working + 1)
        crowding = (seconds[edges - 1] + seconds[edges]) / busy.sum()
        offset = np.abs(edges - edges.mean()) / len(edges)
        best = np.argmin(crowding + offset**2)
        # One level that only wanders thins out towards its top, and has no valley below that.
        is_valley = seconds[edges[best] - 1 : edges[best] + 1].mean() < seconds[working] / 2
        return round(float(_EDGES[edges[best]]), 1) if is_valley else self._usual


def _median(weights: np.ndarray) -> int:
    """Return the bin that holds the middle of the weights."""
    return int(np.searchsorted(np.cumsum(weights), weights.sum() / 2))

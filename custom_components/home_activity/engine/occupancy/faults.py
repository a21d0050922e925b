"""Notice a presence sensor that has begun to fire by itself.

Each has a chain of two states, sound and faulty. A faulty sensor keeps starting wherever people
are. It wins over a person where nobody can have come: behind shut doors, or past a sleeper who
goes on stirring in another room. While one person is up, any movement may be another's.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..parameters import sensors as params
from ..types.arrays import Floats
from .chain import Chain
from .model import BLIND, PRESENCE_ROLES, Signal, Situation


class Faults:
    """Judges the signals against the `household`'s chain."""

    def __init__(self, signals: Sequence[Signal], household: Chain[Any]) -> None:
        self.signals = [i for i, signal in enumerate(signals) if signal.role in PRESENCE_ROLES]
        self.start = np.zeros(len(self.signals))
        active = np.array(params.FAULT_RATES)[:, None]
        faulty = np.append(np.hstack([1 - active, active / 2, active / 2]), 1)
        weights = np.array([signals[index].weight for index in self.signals])[:, None, None]
        ratios = (faulty[:, None] / household.rates[self.signals, :, 0]) ** weights
        is_up = household.situations[self.signals] == Situation.ELSEWHERE.row
        self._ratios = np.where(is_up, np.minimum(ratios, 1), ratios)
        self._each = np.arange(len(self.signals))

    def hide(self, faults: Floats, symbols: bytes) -> bytes:
        """Return the symbols as if the sensors that are surely faulty told nothing."""
        if not len(faults) or faults.max() < params.SURELY_FAULTY:
            return symbols
        found = bytearray(symbols)
        for index in np.flatnonzero(faults >= params.SURELY_FAULTY).tolist():
            found[self.signals[index]] = BLIND
        return bytes(found)

    def update(
        self, faults: Floats, symbols: bytes, prior: Floats, likelihood: Floats
    ) -> tuple[Floats, Floats]:
        """Return the chance of each fault, and the household's likelihood with faults allowed for."""
        if not len(faults):
            return faults, likelihood
        hidden = faults[:, None] >= params.SURELY_FAULTY
        faults = faults * (1 - 1 / params.FAULT_MINUTES) + params.FAULT_START
        ratios = self._ratios[self._each, np.frombuffer(symbols, np.uint8)[self.signals]]
        faulty = faults[:, None] * ratios
        either = faulty + (1 - faults[:, None])
        likelihood = likelihood * np.multiply.reduce(np.where(hidden, either / ratios, either))
        belief = (prior * likelihood)[0]
        return (faulty / either) @ belief / belief.sum(), likelihood

"""Hidden Markov chains of one kind, whose evidence is a symbol a minute from each signal.

belief[t] ∝ (belief[t - 1] @ transitions[t]) * likelihood[t]
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import numpy as np

from ..types.arrays import Floats, Ints
from .model import BLIND, Signal, Situation

NO_BEARING = len(Situation)
"""In place of a situation's index, where a signal tells a chain nothing."""

_FAINTEST = -300  # Well within what a float can hold, after `exp`.


class Chain[Mode: Hashable]:
    """`situations[signal, chain, state]` is what each signal is faced with.

    A mode is all that a minute's `transitions` depend on. Beliefs are by chain and state.
    """

    def __init__(
        self,
        signals: Sequence[Signal],
        situations: Ints,
        start: Floats,
        transitions: Callable[[Mode], Floats],
    ) -> None:
        self.situations, self.start = situations, start
        self.transitions = lru_cache(96)(transitions)
        self.rates = np.ones((len(signals), BLIND + 1, *start.shape), np.float32)
        """The chance of each symbol, by signal, symbol, chain and state."""
        for signal, faced, rates in zip(signals, situations, self.rates, strict=True):
            rates[:BLIND] = np.vstack([signal.rates.reshape(-1, BLIND), np.ones(BLIND)]).T[:, faced]
        self._weights = np.array([signal.weight for signal in signals], np.float32)
        self._logs = np.log(self.rates).reshape(len(signals) * (BLIND + 1), start.size)
        self._first = np.arange(len(signals)) * (BLIND + 1)
        self.likelihood = lru_cache(128)(self._likelihood)

    def predict(self, belief: Floats, mode: Mode) -> Floats:
        """Return the belief a minute later, before that minute's evidence."""
        return (belief[:, None] @ self.transitions(mode))[:, 0]

    def _likelihood(self, symbols: bytes) -> Floats:
        logs = self._weights @ self._logs[self._first + np.frombuffer(symbols, np.uint8)]
        found: Floats = np.exp(np.maximum(logs, _FAINTEST, dtype=float))
        return found.reshape(self.start.shape)


def updated(prior: Floats, likelihood: Floats) -> Floats:
    """Turn a prior into the belief after the evidence, in place."""
    prior *= likelihood
    prior /= np.add.reduce(prior, axis=1, keepdims=True)
    return prior

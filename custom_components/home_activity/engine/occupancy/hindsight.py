"""Go through a history a day at a time: what was believed then, and what is known now."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ..parameters import learning as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask, large_zeros
from ..types.home import MINUTE
from . import hmm
from .chain import Chain
from .chains import HomeChains
from .rows import Rows

_DAY, _AHEAD = params.WINDOW // MINUTE, params.LOOK_AHEAD // MINUTE


class Reviewed(NamedTuple):
    """One kind of chain, by minute, chain and state. `changes` is from `hmm.count_changes`."""

    live: Floats
    smoothed: Floats
    changes: Floats | float


class Window(NamedTuple):
    """What the chains make of a `part` of the rows. Its arrays hold only until the next window."""

    part: slice
    household: Reviewed
    rooms: Reviewed
    residents: Reviewed


class _Buffer:
    """The forward pass of one kind of chain over the latest minutes."""

    def __init__(self, chain: Chain[Any], minutes: int) -> None:
        self._chain = chain
        self._beliefs, self._likelihoods = large_zeros((2, minutes, *chain.start.shape), float)
        self.modes: list[Hashable] = []
        # An object a minute would set off full garbage collections, which stall the event loop.
        self._distinct: dict[Hashable, Hashable] = {}

    def add(self, belief: Floats, mode: Hashable, likelihood: Floats) -> None:
        self._beliefs[len(self.modes)], self._likelihoods[len(self.modes)] = belief, likelihood
        self.modes.append(self._distinct.setdefault(mode, mode))

    def smooth(self, done: int, counted: Mask | None) -> Reviewed:
        """Run backwards, and return the first `done` minutes."""
        live, seen = self._beliefs[: len(self.modes)], self._likelihoods[: len(self.modes)]
        if not live.size:
            return Reviewed(live[:done], live[:done], 0)
        beta = hmm.backward(self._chain.transitions, self.modes, seen)
        changes: Floats | float = 0
        if counted is not None:
            changes = hmm.count_changes(
                self._chain.transitions, self.modes, live, seen * beta, counted
            )
        return Reviewed(live[:done], hmm.normalised(beta[:done] * live[:done]), changes)

    def drop(self, done: int) -> None:
        for array in (self._beliefs, self._likelihoods):
            array[: len(self.modes) - done] = array[done : len(self.modes)]
        del self.modes[:done]


def review(
    chains: HomeChains, rows: Rows, progress: Progress, known: Ints | None = None
) -> Iterator[Window]:
    """Run the chains forwards and backwards.

    For learning, `known` has the kind of activity that labels give the household in each minute,
    or -1. The changes of state are then counted too.
    """
    agrees = np.where(np.arange(3)[:, None] == chains.states.kinds, 1, params.LABEL_DOUBT)
    size, belief, first = min(_DAY + _AHEAD, len(rows)), chains.start, 0
    buffers = [_Buffer(chain, size) for chain in chains.kinds]
    for index, row in enumerate(progress.track(rows)):
        belief, modes, likelihoods = chains.step(belief, row)
        if known is not None and known[index] >= 0:
            for array in (belief.household, likelihoods[0]):
                hmm.normalised(array * agrees[known[index]], out=array)
        for buffer, own, mode, likelihood in zip(buffers, belief, modes, likelihoods, strict=False):
            buffer.add(own, mode, likelihood)
        is_last = index == len(rows) - 1
        if index + 1 - first == size or is_last:
            done = index + 1 - first if is_last else _DAY
            part = slice(first, first := first + done)
            counted = None if known is None else rows.counted[part]
            yield Window(part, *(buffer.smooth(done, counted) for buffer in buffers))
            for buffer in buffers:
                buffer.drop(done)

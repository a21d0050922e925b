"""The backward pass over several hidden Markov chains at once (Rabiner, 1989).

    beta[t - 1] ∝ A[t] @ (likelihood[t] * beta[t])

Arrays are by minute, chain and state. `transitions(mode)` is by chain, state and next state.

>>> stay = np.array([[[0.9, 0.1], [0.1, 0.9]]])
>>> seen = np.array([[[1.0, 1.0]], [[1.0, 0.01]]])
>>> beta = backward(lambda _: stay, [0, 0], seen)
>>> normalised(beta)[:, 0, 0].round(2).tolist()
[0.89, 0.5]
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

import numpy as np

from ..types.arrays import Floats, Mask, large_zeros


def backward[Mode: Hashable](
    transitions: Callable[[Mode], Floats], modes: Sequence[Mode], likelihood: Floats
) -> Floats:
    """Return the likelihood of the later minutes, given each state, up to a factor."""
    beta, seen = large_zeros((*likelihood.shape, 1), float), likelihood[..., None]
    beta[-1:] = 1
    for t in range(len(modes) - 1, 0, -1):
        before = transitions(modes[t]) @ (seen[t] * beta[t])
        np.divide(before, np.add.reduce(before, axis=1, keepdims=True), out=beta[t - 1])
    return beta[..., 0]


def count_changes[Mode: Hashable](
    transitions: Callable[[Mode], Floats],
    modes: Sequence[Mode],
    alpha: Floats,
    onward: Floats,
    counted: Mask,
) -> Floats:
    """Return how often each state led to each, and how often the transitions alone would have it.

    `alpha` is the forward belief, and `onward` the likelihood of a minute and all after it. Only
    changes from the `counted` minutes are added up.
    """
    by_mode = defaultdict[Mode, list[int]](list)
    for t in np.flatnonzero(counted[: len(modes) - 1]).tolist():
        by_mode[modes[t + 1]].append(t)
    found = np.zeros((2, *alpha.shape[1:], alpha.shape[2]))
    for mode, minutes in by_mode.items():
        rows, table = np.array(minutes), transitions(mode)
        earlier, after = alpha[rows].swapaxes(0, 1), onward[rows + 1].swapaxes(0, 1)
        earlier = earlier / ((earlier @ table * after).sum(axis=2, keepdims=True) + 1e-300)
        pairs = earlier.swapaxes(1, 2) @ after * table
        found[0] += pairs
        found[1] += pairs.sum(axis=2, keepdims=True) * table
    return found


def normalised(weights: Floats, out: Floats | None = None) -> Floats:
    """Scale the last axis to a sum of 1, unless it is all zeros."""
    found: Floats = np.divide(weights, weights.sum(axis=-1, keepdims=True) + 1e-300, out=out)
    return found

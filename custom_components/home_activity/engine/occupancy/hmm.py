"""Forward and backward passes over several hidden Markov chains at once (Rabiner, 1989).

    alpha[t] ∝ (alpha[t - 1] @ A[mode[t]]) * likelihood[t]
    beta[t - 1] ∝ A[mode[t]] @ (likelihood[t] * beta[t])

Arrays are by minute, chain and state. `transitions(mode)` is by chain, state and next state.
Each pass overwrites `likelihood`, as weeks of minutes take tens of megabytes an array.

>>> stay = np.array([[[0.9, 0.1], [0.1, 0.9]]])
>>> seen = np.array([[[1.0, 1.0]], [[1.0, 0.01]]])
>>> start = np.full((1, 2), 0.5)
>>> forward(start, lambda _: stay, [0, 0], seen.copy())[:, 0, 0].round(2).tolist()
[0.5, 0.99]
>>> found = both_ways(start, lambda _: stay, [0, 0], seen, np.ones(2, bool))
>>> found.states[:, 0, 0].round(2).tolist()
[0.89, 0.99]
>>> found.happened[0].round(2).tolist()
[[0.89, 0.0], [0.1, 0.01]]
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from ..types.arrays import Floats, Mask, large_zeros

type Transitions = Callable[[int], Floats]


class Smoothed(NamedTuple):
    """The chance of each state given all minutes, and how often each led to each.

    `happened` is how often it did, and `expected` how often the transitions alone would have it.
    """

    states: Floats
    happened: Floats
    expected: Floats


def forward(
    start: Floats,
    transitions: Transitions,
    modes: Sequence[int],
    likelihood: Floats,
    progress: Progress | None = None,
) -> Floats:
    """Return the chance of each state, given the minutes up to it."""
    alpha, belief = likelihood[:, :, None], start[:, None]
    for t in _steps(range(len(modes) if start.size else 0), progress):
        now = alpha[t]
        now *= belief @ transitions(modes[t])
        now /= np.add.reduce(now, axis=2, keepdims=True)
        belief = now
    return likelihood


def both_ways(
    start: Floats,
    transitions: Transitions,
    modes: Sequence[int],
    likelihood: Floats,
    counted: Mask,
    progress: Progress | None = None,
) -> Smoothed:
    """Run forward and backward. Only changes from the `counted` minutes are added up."""
    alpha = large_zeros(likelihood.shape, float)
    alpha[:] = likelihood
    forward(start, transitions, modes, alpha, progress)
    beta = _backward(transitions, modes, likelihood, progress)
    likelihood *= beta
    happened, expected = _changes(transitions, modes, alpha, likelihood, counted)
    beta *= alpha
    return Smoothed(normalised(beta, out=beta), happened, expected)


def _backward(
    transitions: Transitions, modes: Sequence[int], likelihood: Floats, progress: Progress | None
) -> Floats:
    """Return the likelihood of the later minutes, given each state, up to a factor."""
    beta, seen = large_zeros((*likelihood.shape, 1), float), likelihood[..., None]
    beta[-1:] = 1
    for t in _steps(range(len(modes) - 1 if beta.size else 0, 0, -1), progress):
        before = transitions(modes[t]) @ (seen[t] * beta[t])
        np.divide(before, np.add.reduce(before, axis=1, keepdims=True), out=beta[t - 1])
    return beta[..., 0]


def _changes(
    transitions: Transitions, modes: Sequence[int], alpha: Floats, onward: Floats, counted: Mask
) -> tuple[Floats, Floats]:
    """Return `happened` and `expected`. `onward` is the likelihood of a minute and all after it."""
    following = np.array(modes[1:])
    happened, expected = np.zeros((2, *alpha.shape[1:], alpha.shape[2]))
    for mode in np.unique(following).tolist():
        rows, table = np.flatnonzero((following == mode) & counted[:-1]), transitions(mode)
        earlier, after = alpha[rows].swapaxes(0, 1), onward[rows + 1].swapaxes(0, 1)
        earlier /= (earlier @ table * after).sum(axis=2, keepdims=True) + 1e-300
        pairs = earlier.swapaxes(1, 2) @ after * table
        happened += pairs
        expected += pairs.sum(axis=2, keepdims=True) * table
    return happened, expected


def _steps(minutes: range, progress: Progress | None) -> Iterable[int]:
    return progress.track(minutes) if progress else minutes


def normalised(weights: Floats, out: Floats | None = None) -> Floats:
    """Scale the last axis to a sum of 1, unless it is all zeros."""
    found: Floats = np.divide(weights, weights.sum(axis=-1, keepdims=True) + 1e-300, out=out)
    return found

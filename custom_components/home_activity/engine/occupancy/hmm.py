"""Forward and backward passes over several hidden Markov chains at once (Rabiner, 1989).

    alpha[t] ∝ (alpha[t - 1] @ A[mode[t]]) * likelihood[t]
    beta[t - 1] ∝ A[mode[t]] @ (likelihood[t] * beta[t])

Arrays are by minute, chain and state. `transitions(mode)` is by chain, state and next state.

>>> stay = np.array([[[0.9, 0.1], [0.1, 0.9]]])
>>> seen = np.array([[[1.0, 1.0]], [[1.0, 0.01]]])
>>> alpha = forward(np.full((1, 2), 0.5), lambda _: stay, [0, 0], seen)
>>> alpha[:, 0, 0].round(2).tolist()
[0.5, 0.99]
>>> smoothed(alpha, backward(lambda _: stay, [0, 0], seen))[:, 0, 0].round(2).tolist()
[0.89, 0.99]
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from ..progress import Progress
from ..types.arrays import Floats

type Transitions = Callable[[int], Floats]


def forward(
    start: Floats,
    transitions: Transitions,
    modes: Sequence[int],
    likelihood: Floats,
    progress: Progress | None = None,
) -> Floats:
    """Return the chance of each state, given the minutes up to it."""
    alpha, belief = likelihood[:, :, None].copy(), start[:, None]
    for t in _steps(range(len(modes) if start.size else 0), progress):
        now = alpha[t]
        now *= belief @ transitions(modes[t])
        now /= np.add.reduce(now, axis=2, keepdims=True)
        belief = now
    return alpha[:, :, 0]


def backward(
    transitions: Transitions,
    modes: Sequence[int],
    likelihood: Floats,
    progress: Progress | None = None,
) -> Floats:
    """Return the likelihood of the later minutes, given each state, up to a factor."""
    beta, seen = np.ones((*likelihood.shape, 1)), likelihood[..., None]
    for t in _steps(range(len(modes) - 1 if beta.size else 0, 0, -1), progress):
        before = transitions(modes[t]) @ (seen[t] * beta[t])
        np.divide(before, np.add.reduce(before, axis=1, keepdims=True), out=beta[t - 1])
    return beta[..., 0]


def _steps(minutes: range, progress: Progress | None) -> Iterable[int]:
    return progress.track(minutes) if progress else minutes


def smoothed(alpha: Floats, beta: Floats) -> Floats:
    """Return the chance of each state, given all minutes."""
    return normalised(alpha * beta)


def normalised(weights: Floats) -> Floats:
    """Scale the last axis to a sum of 1, unless it is all zeros."""
    found: Floats = weights / (weights.sum(axis=-1, keepdims=True) + 1e-300)
    return found

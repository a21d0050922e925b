"""The one-versus-all perceptron, with a weighted hinge loss and averaged weights.

Each class c has its own line. A row with the signed weight t (positive for "this class",
negative for "not this class", zero for "unknown") that lies inside the margin,

    sign(t) * (w_c . x + b_c) <= 1,

moves that line:  w_c += rate * t * x  and  b_c += rate * t.  The weights returned are the mean
of those of all steps (Freund and Schapire, 1999), which steadies them on noisy labels.

>>> x = np.array([[0.0], [1.0]])
>>> w, b = fit_perceptron(x, np.array([[-1.0], [1.0]]), np.tile([0, 1], 50), rate=0.5, batch=1)
>>> (x @ w + b > 0).ravel().tolist()
[False, True]
"""

import numpy as np

from ..progress import Progress
from ..types.arrays import Floats, Ints

_STEPS_A_TICK = 40


class Perceptron:
    """A line for each resident and activity: `weights[feature, resident, activity]`, and a bias."""

    def __init__(self, weights: Floats, bias: Floats) -> None:
        self._weights, self._bias = weights, bias
        self._flat = weights.reshape(len(weights), -1)

    def scores(self, x: Floats, rest: Floats | None = None) -> Floats:
        """Return the scores by row, resident and activity.

        The last features may be given apart, as `rest`, which saves joining them to `x`.
        """
        sums = x @ self._flat[: x.shape[1]]
        if rest is not None:
            sums += rest @ self._flat[x.shape[1] :]
        return sums.reshape(-1, *self._bias.shape) + self._bias

    def contributions(self, x: Floats, resident: int, contrast: Floats) -> Floats:
        """Return what each channel of `x[channel, column]` adds to a weighted sum of scores.

        `contrast` is each activity's weight in that sum.
        """
        line = (self._weights[: x.size, resident] @ contrast).reshape(x.shape)
        found: Floats = (x * line).sum(axis=1)
        return found

    def importances(self, x: Floats) -> list[float]:
        """Return how much each channel of `x[row, channel, column]` makes the scores vary."""
        lines = self._flat[: x[0].size].reshape(*x.shape[1:], -1)
        return [float((x[:, at] @ line).std(axis=0).mean()) for at, line in enumerate(lines)]


def fit_perceptron(
    x: Floats,
    targets: Floats,
    order: Ints,
    *,
    rate: float,
    batch: int,
    decay: float = 0.0,
    standard: tuple[Floats, Floats] | None = None,
    progress: Progress | None = None,
) -> tuple[Floats, Floats]:
    """Visit the rows in `order`, `batch` a step, and return the weights and the biases.

    `decay` is the strength of the L2 penalty. With `standard`, a centre and a scale for each
    column, it learns as on `(x - centre) * scale` with no copy made, and the result still takes
    `x`.
    """
    centre, scale = standard or (np.zeros(x.shape[1], x.dtype), np.ones(x.shape[1], x.dtype))
    pace = scale[:, None] ** 2
    weights = np.zeros((x.shape[1], targets.shape[1]), targets.dtype)
    bias = np.zeros(targets.shape[1], targets.dtype)
    weight_sum, bias_sum = weights.copy(), bias.copy()
    starts = range(0, len(order), batch)
    for step, start in enumerate(starts):
        if progress and step % _STEPS_A_TICK == 0:
            progress.tick()
        rows = order[start : start + batch]
        inputs, wanted = x[rows] - centre, targets[rows]
        pull = wanted * (np.sign(wanted) * (inputs @ weights + bias) <= 1)
        pull *= rate / len(rows)
        weights *= 1 - rate * decay
        weights += pace * (inputs.T @ pull)
        bias += pull.sum(axis=0)
        weight_sum += weights
        bias_sum += bias
    return weight_sum / len(starts), (bias_sum - centre @ weight_sum) / len(starts)

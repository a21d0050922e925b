"""Gradient-boosted decision trees with several outputs, each a probability (Friedman, 2001).

    chance = sigmoid(sum over the trees of the leaf that the row ends in)

All trees are walked at once, a level a step.

>>> stump = Trees([[0, 0, 0]], [[0.5, 0, 0]], [[1, 1, 2]], [[2, 1, 2]], [[[0], [-9], [9]]], depth=1)
>>> stump.chances(np.array([[0.0], [1.0]])).round(2).ravel().tolist()
[0.0, 1.0]
"""

import json
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..types.arrays import Floats


class Trees:
    """Each argument is by tree and node. A leaf is its own `low` and `high` child."""

    def __init__(
        self,
        inputs: ArrayLike,
        thresholds: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        values: ArrayLike,
        depth: int,
    ) -> None:
        count, nodes = np.shape(inputs)
        self._roots, self._depth = np.arange(count) * nodes, depth
        self._inputs, self._thresholds = np.ravel(inputs), np.array(thresholds, np.float32).ravel()
        self._children = (np.stack([low, high], axis=2) + self._roots[:, None, None]).ravel()
        self._values = np.array(values, np.float32).reshape(count * nodes, -1)
        self._ones = np.ones(count, np.float32)

    @classmethod
    def loads(cls, text: str) -> Self:
        """Read JSON whose `trees` has the constructor's arguments."""
        return cls(**json.loads(text)["trees"])

    def chances(self, x: Floats) -> Floats:
        """Return the chances by row and output."""
        first, nodes = np.arange(0, x.size, x.shape[1])[:, None], self._roots
        for _ in range(self._depth):
            is_high = x.take(first + self._inputs.take(nodes)) > self._thresholds.take(nodes)
            nodes = self._children.take(2 * nodes + is_high)
        found: Floats = 1 / (1 + np.exp(-(self._ones @ self._values.take(nodes, axis=0))))
        return found

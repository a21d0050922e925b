"""Fit boosted trees with several outputs, by Newton's steps on the logistic loss."""

from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from custom_components.home_activity.engine.types.arrays import Floats

_TREES, _DEPTH, _RATE = 80, 5, 0.15
_ROWS, _LEAST_LEAF, _PENALTY, _LONGEST_STEP = 60_000, 100, 20, 3

_IMPORTANCE = np.array([1, 1.5, 2, 2, 2, 2, 0.3, 0.3, 0.5, 0.7])
"""How much each output counts in choosing a split. The gains are rare, and decide the most."""


def fit_trees(x: Floats, y: Floats, rng: np.random.Generator) -> dict[str, Any]:
    """Return the arguments of `Trees`. Each target is from 0 to 1."""
    nodes = 2 ** (_DEPTH + 1) - 1
    inputs, low, high = np.zeros((3, _TREES, nodes), int)
    thresholds, values = np.zeros((_TREES, nodes)), np.zeros((_TREES, nodes, y.shape[1]))
    usual = np.log(y.mean(axis=0) / (1 - y.mean(axis=0)))
    logits = np.tile(usual, (len(x), 1))
    for index in range(_TREES):
        chances, rows = 1 / (1 + np.exp(-logits)), rng.integers(len(x), size=_ROWS)
        slopes, curvatures = y - chances, chances * (1 - chances)
        tree = DecisionTreeRegressor(
            max_depth=_DEPTH, min_samples_leaf=_LEAST_LEAF, max_features=0.5, random_state=index
        ).fit(x[rows], slopes[rows] * _IMPORTANCE)
        leaves, found = tree.apply(x), tree.tree_
        slope, curvature = (
            np.stack([np.bincount(leaves, column, nodes) for column in table.T], axis=1)
            for table in (slopes, curvatures)
        )
        values[index] = (
            _RATE * (slope / (curvature + _PENALTY)).clip(-_LONGEST_STEP, _LONGEST_STEP)
        ).round(2)
        logits += values[index, leaves]
        own, is_leaf = np.arange(found.node_count), found.children_left < 0
        inputs[index, own], thresholds[index, own] = (
            found.feature * ~is_leaf,
            found.threshold * ~is_leaf,
        )
        low[index, own] = np.where(is_leaf, own, found.children_left)
        high[index, own] = np.where(is_leaf, own, found.children_right)
    values[0] += usual
    return {
        "inputs": inputs.tolist(),
        "thresholds": [[float(f"{value:.4g}") for value in tree] for tree in thresholds.tolist()],
        "low": low.tolist(),
        "high": high.tolist(),
        "values": [
            [[value or 0 for value in node] for node in tree] for tree in values.round(2).tolist()
        ],
        "depth": _DEPTH,
    }

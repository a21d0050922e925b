"""The paper's base station: scikit-learn's perceptron on whatever the cluster heads forward."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Perceptron

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ..answers import Answers, classify, only_at
from ..folds import Fold
from ..trial import Trial
from .gates import find_active_groups, open_gates
from .readings import Readings, area_vectors


def base_station(
    vectors: list[Floats], forwarded: Mask, taught: dict[str, Ints], test: Ints, seed: int
) -> Answers:
    """Train the paper's perceptron and answer the `test` minutes. What is held back reads as 0."""
    x = np.hstack([own * forwarded[:, [area]] for area, own in enumerate(vectors)])
    perceptron = Perceptron(
        alpha=1e-10, penalty="l2", tol=1e-10, class_weight="balanced", random_state=seed
    )
    # The paper keeps the default limit on epochs, so stopping there is part of its method.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return classify(perceptron, x, taught, test, forwarded)


def run_literal(trial: Trial, readings: Readings, fold: Fold, seed: int) -> Answers:
    """Find the paper's gates on a fold's training minutes, and classify what they forward."""
    vectors = area_vectors(trial, readings.values, readings.is_text, fold.train)
    taught = only_at(trial.truth, fold.train)
    forwarded = open_gates(vectors, find_active_groups(vectors, taught, seed))
    return base_station(vectors, forwarded, taught, fold.test, seed)

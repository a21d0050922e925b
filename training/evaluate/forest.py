"""The baseline without gates or a filter: a random forest on the product's own features."""

from collections.abc import Iterator

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from custom_components.home_activity.engine.features.vectors import minute_vectors

from .answers import Answers, classify, only_at
from .folds import Fold
from .trial import Trial


def run_forest(trial: Trial, folds: list[Fold], seed: int) -> Iterator[Answers]:
    """Yield the answers of scikit-learn's default forest, one for each resident, fold by fold."""
    x, _ = minute_vectors(trial.home, trial.history, trial.times)
    # Below every real feature. The forest takes `nan` too, but fits several times slower.
    np.nan_to_num(x, copy=False, nan=-2)
    everything = np.ones((len(x), len(trial.home.areas)), bool)
    for fold in folds:
        forest = RandomForestClassifier(random_state=seed)
        yield classify(forest, x, only_at(trial.truth, fold.train), fold.test, everything)

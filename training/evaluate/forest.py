"""The baseline without gates or a filter: a random forest on the product's own features."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from custom_components.home_activity.engine.features.history import WIDTH
from custom_components.home_activity.engine.features.scaling import find_channels
from custom_components.home_activity.engine.features.vectors import (
    CLOCK_WIDTH,
    clock_features,
    stream_vectors,
)
from custom_components.home_activity.engine.types.arrays import Floats
from custom_components.home_activity.engine.types.home import History, Home

from .answers import Answers, classify, only_at
from .folds import Fold
from .trial import Trial


def run_forest(trial: Trial, folds: list[Fold], seed: int) -> Iterator[Answers]:
    """Yield the answers of scikit-learn's default forest, one for each resident, fold by fold."""
    x = minute_vectors(trial.home, trial.history, trial.times)
    # Below every real feature. The forest takes `nan` too, but fits several times slower.
    np.nan_to_num(x, copy=False, nan=-2)
    everything = np.ones((len(x), len(trial.home.areas)), bool)
    for fold in folds:
        forest = RandomForestClassifier(random_state=seed)
        yield classify(forest, x, only_at(trial.truth, fold.train), fold.test, everything)


def minute_vectors(home: Home, history: History, times: Floats) -> Floats:
    """Return the ungated features and the time of day at each time. What is missing is `nan`."""
    channels = find_channels(home, history).channels
    zone = ZoneInfo(home.time_zone)
    matrix = np.empty((len(times), len(channels) * WIDTH + CLOCK_WIDTH), np.float32)
    for row, vector in enumerate(stream_vectors(home, channels, history, times.tolist())):
        matrix[row, :-CLOCK_WIDTH] = vector.ravel()
        matrix[row, -CLOCK_WIDTH:] = clock_features(times[row], zone)
    return matrix

"""Every fit of one training, against scikit-learn doing the same fit straight after it."""

import inspect
import time
import warnings
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

import numpy as np
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import SGDClassifier

from custom_components.home_activity.engine.gating import corrkmeans
from custom_components.home_activity.engine.training import fitting
from custom_components.home_activity.engine.types.arrays import Floats, Ints

from .figures import Figure, Job, cpu_seconds
from .prepared import train_large


def measure(job: Job) -> list[Figure]:
    """Train on the large home, and shadow each call of our k-means and our perceptron."""
    gates, lines = Counter[str](), Counter[str]()
    warnings.simplefilter("ignore", ConvergenceWarning)
    with (
        _shadow(corrkmeans, "kmeans", _their_kmeans, gates),
        _shadow(fitting, "fit_perceptron", _their_perceptron, lines),
    ):
        train_large(job)
    detail = "; ".join(
        f"{spent['fits']} {name} fits, {spent['ours'] / 1e6:.2f} s against {spent['theirs'] / 1e6:.2f} s"
        for name, spent in (("k-means", gates), ("perceptron", lines))
    )
    both = gates + lines
    ratio = both["ours"] / both["theirs"]
    return [Figure("Fitting gates and classifier", ratio, 1, "× the time", detail)]


def _shadow(
    module: object, name: str, theirs: Callable[..., float], microseconds: Counter[str]
) -> AbstractContextManager[object]:
    ours = getattr(module, name)

    def both(*args: Any, **kwargs: Any) -> Any:
        start = time.process_time()
        result = ours(*args, **kwargs)
        spent = time.process_time() - start
        call = inspect.signature(ours).bind(*args, **kwargs)
        call.apply_defaults()
        other = theirs(**call.arguments)
        microseconds.update(fits=1, ours=round(spent * 1e6), theirs=round(other * 1e6))
        return result

    return patch.object(module, name, both)


def _their_kmeans(x: Floats, k: int, weights: Floats | None, rounds: int, **_: Any) -> float:
    model = KMeans(min(k, len(x)), n_init=1, max_iter=rounds, random_state=0)
    return cpu_seconds(lambda: model.fit(x, sample_weight=weights))


def _their_perceptron(x: Floats, targets: Floats, order: Ints, **_: Any) -> float:
    """Visit the same rows once, in the same order. Picking them out is not counted."""
    rows, classes = np.ascontiguousarray(x[order], np.float32), targets[order].argmax(axis=1)
    model = SGDClassifier("hinge", max_iter=1, tol=None, shuffle=False, average=True)
    return cpu_seconds(lambda: model.fit(rows, classes))

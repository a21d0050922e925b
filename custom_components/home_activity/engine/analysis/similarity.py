"""How alike two stretches of time look to the sensors."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

import numpy as np

from ..features.vectors import clock_features, stream_vectors
from ..model import Model
from ..types.arrays import Floats
from ..types.home import History

_COLUMNS = [1, 5, 10]  # On within the last minute, just changed, and changed last.
_MOMENTS = 16
_CLOCK_GAIN = 0.2


def portraits(model: Model, history: History, spans: Sequence[tuple[float, float]]) -> Floats:
    """Return a row for each span: its sensors' mean features, and its time of day."""
    times = np.array([np.linspace(*span, _MOMENTS + 2)[1:-1] for span in spans]).ravel()
    order = np.argsort(times, kind="stable")
    usual = model.network.means[:, _COLUMNS]
    sums = np.zeros((len(spans), *usual.shape))
    vectors = stream_vectors(model.home, model.channels, history, times[order].tolist())
    for span, vector in zip(order // _MOMENTS, vectors, strict=True):
        sums[span] += np.where(np.isnan(seen := vector[:, _COLUMNS]), usual, seen)
    zone = ZoneInfo(model.home.time_zone)
    clock = np.array([clock_features((start + end) / 2, zone)[:2] for start, end in spans])
    return np.hstack([sums.reshape(len(spans), -1) / _MOMENTS, _CLOCK_GAIN * clock])


def likeness(rows: Floats, other: Floats) -> Floats:
    """Return how like `other` each portrait is: 1 if the same, and 1/e at the rows' own spread."""
    found: Floats = np.exp(-((rows - other) ** 2).sum(axis=1) / (rows.var(axis=0).sum() + 1e-9))
    return found

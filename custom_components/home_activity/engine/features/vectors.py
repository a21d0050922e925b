"""The features of many moments at once, and the time of day."""

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from zoneinfo import ZoneInfo

import numpy as np

from ..types.arrays import Floats
from ..types.home import History, Home
from .channels import Channel
from .history import WIDTH
from .scaling import survey
from .tracker import Tracker

HARMONICS = 3
CLOCK_WIDTH = 2 * HARMONICS


def clock_features(time: float, zone: ZoneInfo) -> list[float]:
    """Return the harmonics of the time on the wall clock."""
    local = datetime.fromtimestamp(time, zone)
    angle = math.tau * (local.hour * 60 + local.minute) / 1_440
    return [f(angle * n) for n in range(1, HARMONICS + 1) for f in (math.sin, math.cos)]


def stream_vectors(
    home: Home, channels: Sequence[Channel], history: History, times: Iterable[float]
) -> Iterator[Floats]:
    """Yield the features at each of the ascending `times`, changes at that instant included."""
    tracker = Tracker(home, channels)
    observe, pending = tracker.observe, iter(times)
    due = next(pending, math.inf)
    for time, entity, state in chain(history, [(math.inf, "", "")]):
        while due < time:
            yield tracker.memory.features(due)
            due = next(pending, math.inf)
        if due == math.inf:
            return
        observe(time, entity, state)


def minute_vectors(home: Home, history: History, times: Floats) -> tuple[Floats, list[str]]:
    """Return ungated features for baselines, and each column's entity (empty for the clock).

    What is missing is `nan`.
    """
    found = survey(home, history)
    channels = found.channels if found else ()
    zone = ZoneInfo(home.time_zone)
    matrix = np.empty((len(times), len(channels) * WIDTH + CLOCK_WIDTH), np.float32)
    for row, vector in enumerate(stream_vectors(home, channels, history, times.tolist())):
        matrix[row, :-CLOCK_WIDTH] = vector.ravel()
        matrix[row, -CLOCK_WIDTH:] = clock_features(times[row], zone)
    return matrix, [c.entity for c in channels for _ in range(WIDTH)] + [""] * CLOCK_WIDTH

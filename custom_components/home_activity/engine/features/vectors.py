"""The features of many moments at once, and the time of day."""

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from zoneinfo import ZoneInfo

from ..parameters.features import HARMONICS
from ..types.arrays import Floats
from ..types.home import History, Home
from .channels import Channel
from .tracker import Tracker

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
            yield tracker.history.features(due)
            due = next(pending, math.inf)
        if due == math.inf:
            return
        observe(time, entity, state)

"""Finds the channels that say something about the activities, before any clustering.

Neighbouring minutes are alike, so a slow, unrelated signal can correlate with an activity by
chance. A channel's merit is therefore its correlation r with an activity, times how steadily
that holds from one six-hour block to the next:

    merit = |r| * |sum_b c_b| / sqrt(sum_b c_b^2)      c_b: the covariance within block b
"""

from collections.abc import Callable, Sequence

import numpy as np

from ..meaning.states import marks_movement
from ..supervision.targets import Lessons
from ..types.arrays import Floats
from ..types.home import HOUR, Home
from .channels import Channel

SCREENED_COLUMNS = (0, 1, 3, 6)
MOST_CHANNELS = 80
_LEAST_MERIT = 1.0
_RESTLESS = 0.25  # The mean of column 6 for something that changes every ten minutes, all day.


def merits(x: Floats, lessons: Lessons, tick: Callable[[], None]) -> Floats:
    """Return each channel's best merit, over its columns, the residents and the activities."""
    flat = x.reshape(len(x), -1)
    starts = np.flatnonzero(np.diff(lessons.times // (6 * HOUR), prepend=-np.inf))
    blocks = [slice(a, b) for a, b in zip(starts, [*starts[1:], len(x)], strict=True)]
    best = np.zeros(flat.shape[1])
    for resident in range(len(lessons.codes)):
        tick()
        weights = lessons.odds(resident, 0.5).astype(np.float32)
        y, mean = lessons.sure(resident).astype(np.float32), weights @ flat
        y -= weights @ y
        total, squares = np.zeros((2, flat.shape[1], y.shape[1]))
        variance = np.full(flat.shape[1], 1e-6)
        for block in blocks:
            centred = flat[block] - mean
            covariance = centred.T @ (y[block] * weights[block, None])
            total += covariance
            squares += covariance**2
            variance += weights[block] @ centred**2
        correlation = total / np.sqrt(np.outer(variance, weights @ y**2 + 1e-9))
        best = np.maximum(best, (correlation * total / np.sqrt(squares + 1e-18)).max(axis=1))
    found: Floats = best.reshape(x.shape[1:]).max(axis=1)
    return found


def screen(
    home: Home, channels: Sequence[Channel], x: Floats, lessons: Lessons, tick: Callable[[], None]
) -> list[Channel]:
    """Keep the channels with merit. Doors and presence need none, unless they never rest."""
    merit = merits(x, lessons, tick)
    restless = lessons.minutes @ x[:, :, -1] > _RESTLESS * lessons.minutes.sum()
    movers = {entity.id for entity in home.entities if marks_movement(entity)}
    merit += _LEAST_MERIT * (np.array([c.entity in movers for c in channels]) & ~restless)
    ranked = np.argsort(-merit, kind="stable")[:MOST_CHANNELS]
    # With nothing that stands out yet, the least bad are still better than none.
    kept = ranked[merit[ranked] >= min(_LEAST_MERIT, merit.max() / 2)]
    return [channels[index] for index in sorted(kept)]

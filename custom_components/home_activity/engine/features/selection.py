"""Find the channels that say something about the activities, before any clustering.

Neighbouring minutes are alike, so a slow, unrelated signal can correlate with an activity by
chance. A channel's relevance is therefore its correlation r with an activity, times how steadily
that holds from one six-hour block to the next:

    relevance = |r| * |sum_b c_b| / sqrt(sum_b c_b^2)      c_b: the covariance within block b
"""

from collections.abc import Sequence

import numpy as np

from ..meaning.traits import marks_movement
from ..parameters import features as params
from ..progress import Progress
from ..supervision.targets import Targets
from ..types.arrays import Floats
from ..types.home import Home
from .channels import Channel


def relevances(x: Floats, targets: Targets, progress: Progress) -> Floats:
    """Return each channel's best relevance, over its columns, the residents and the activities."""
    flat = x.reshape(len(x), -1)
    starts = np.flatnonzero(np.diff(targets.times // params.BLOCK_TIME, prepend=-np.inf))
    blocks = [slice(a, b) for a, b in zip(starts, [*starts[1:], len(x)], strict=True)]
    best = np.zeros(flat.shape[1])
    for resident in range(len(targets.codes)):
        progress.tick()
        weights = targets.sample_weights(resident, params.SELECTION_CLASS_WEIGHT).astype(np.float32)
        y, mean = targets.one_hot(resident).astype(np.float32), weights @ flat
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


def select_channels(
    home: Home, channels: Sequence[Channel], x: Floats, targets: Targets, progress: Progress
) -> list[Channel]:
    """Keep the relevant channels, and any door or presence sensor that ever rests."""
    relevance = relevances(x, targets, progress)
    restless = (
        np.einsum("i,ij", targets.minutes, x[:, :, -1]) > params.RESTLESS * targets.minutes.sum()
    )
    movers = {entity.id for entity in home.entities if marks_movement(entity)}
    relevance += params.LEAST_RELEVANCE * (
        np.array([c.entity in movers for c in channels]) & ~restless
    )
    ranked = np.argsort(-relevance, kind="stable")[: params.MOST_CHANNELS]
    # With nothing that stands out yet, the least bad are still better than none.
    kept = ranked[relevance[ranked] >= min(params.LEAST_RELEVANCE, relevance.max() / 2)]
    return [channels[index] for index in sorted(kept)]

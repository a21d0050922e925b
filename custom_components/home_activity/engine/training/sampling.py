"""Pick the minutes to learn from, so that memory stays bounded however long the history."""

from collections.abc import Sequence

import numpy as np

from ..features.channels import Channel
from ..features.history import WIDTH
from ..features.vectors import stream_vectors
from ..parameters import training as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, large_zeros
from ..types.home import History, Home


def pick_minutes(kinds: Ints, most: int) -> tuple[Ints, Floats]:
    """Keep about `most` minutes, evenly spaced, and all of those of the rare kinds.

    `kinds` is by aspect and minute. Return the indices, and how many minutes each stands for.
    """
    chance = np.ones(kinds.shape[1])
    if len(chance) > most:
        chance = np.max([np.bincount(own)[own] ** -params.RARITY_POWER for own in kinds], axis=0)
        for _ in range(20):
            chance = np.minimum(chance * (most / chance.sum()), 1)
    kept = np.flatnonzero(np.diff(np.cumsum(chance).astype(np.int32), prepend=0))
    return kept, 1 / chance[kept]


def draw_sample(
    home: Home,
    channels: Sequence[Channel],
    history: History,
    times: Floats,
    progress: Progress,
    columns: Sequence[int] = range(WIDTH),
) -> Floats:
    """Return the features at some times, by row, channel and column."""
    x, picked = large_zeros((len(times), len(channels), len(columns))), np.array(columns)
    for row, vector in enumerate(stream_vectors(home, channels, history, times.tolist())):
        if row % 64 == 0:
            progress.tick()
        x[row] = vector[:, picked]
    return x


def fill_missing(x: Floats, minutes: Floats) -> Floats:
    """Replace what is missing by each feature's mean, in place, and return those means."""
    means = np.zeros(x.shape[1:], np.float32)
    for channel, mean in enumerate(means):
        values = x[:, channel]
        known = ~np.isnan(values[:, 0])
        if known.any():
            mean[:] = minutes[known] @ values[known] / minutes[known].sum()
        values[~known] = mean
    return means

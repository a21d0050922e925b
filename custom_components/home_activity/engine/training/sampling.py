"""Pick the minutes to learn from, so that memory stays bounded however long the history."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..features.channels import Channel
from ..features.history import WIDTH
from ..features.vectors import stream_vectors
from ..parameters import training as params
from ..progress import Progress
from ..supervision.targets import Targets
from ..types.arrays import Floats, large_zeros
from ..types.home import History, Home


def thin(targets: Targets, rows: int) -> Targets:
    """Keep about `rows` minutes, evenly spaced, and all of those of the rare activities."""
    return targets if len(targets.times) <= rows else _keep(targets, _chances(targets, rows))


def thin_older(targets: Targets) -> Targets:
    """Thin a long history, but for its latest rows, which may be held out and scored."""
    older = len(targets.times) - params.WHOLE_ROWS
    if older <= params.MOST_ROWS:
        return targets
    chance = np.ones(len(targets.times), np.float32)
    chance[:older] = _chances(targets.take(slice(older)), params.MOST_ROWS)
    return _keep(targets, chance)


def _chances(targets: Targets, rows: int) -> Floats:
    """Return each row's chance of being kept. One that stands for several counts for them all."""
    rarity, several = np.zeros(len(targets.times), np.float32), np.maximum(targets.minutes, 1)
    for codes, truth in zip(targets.codes, targets.truth, strict=True):
        kinds = 2 * (codes + 1) + (truth >= 0)
        counts = np.maximum(np.bincount(kinds, several), 1)
        np.maximum(rarity, (counts**-params.RARITY_POWER).astype(np.float32)[kinds], out=rarity)
    chance: Floats = rarity * several.astype(np.float32)
    for _ in range(20):
        chance = np.minimum(chance * (rows / chance.sum()), 1)
    return chance


def _keep(targets: Targets, chance: Floats) -> Targets:
    kept = np.flatnonzero(np.diff(np.cumsum(chance, dtype=float).astype(np.int32), prepend=0))
    return replace(targets.take(kept), minutes=targets.minutes[kept] / chance[kept])


def draw_sample(
    home: Home,
    channels: Sequence[Channel],
    history: History,
    targets: Targets,
    progress: Progress,
    columns: Sequence[int] = range(WIDTH),
) -> tuple[Floats, Targets]:
    """Return features by row, channel and column, with their labels. Gaps are left out."""
    targets = thin(
        targets, min(params.MOST_ROWS, params.MOST_CELLS // (len(channels) * len(columns)))
    )
    x = large_zeros((len(targets.times), len(channels), len(columns)))
    picked, seen = np.array(columns), list[int]()
    for row, vector in enumerate(stream_vectors(home, channels, history, targets.times.tolist())):
        if row % 64 == 0:
            progress.tick()
        if not np.isnan(vector[:, 0]).all():
            x[len(seen)] = vector[:, picked]
            seen.append(row)
    return x[: len(seen)], targets.take(np.array(seen, int))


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

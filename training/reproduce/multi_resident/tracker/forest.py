"""A forest's votes on everyone's task and on an event's tag, from where events have lately been."""

from dataclasses import dataclass

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ..records import Records

MEMORY_SECONDS = np.array([[3.0], [15.0], [60.0], [300.0], [3_000.0]])
"""Each sensor's events are counted over times from a few steps to a string of tasks."""

LEAF_EVENTS, FEATURE_SHARE = 3, 0.1
"""The least events in a leaf, and the share of the features that a split chooses from."""

_TREES_AT_ONCE = 10  # Every node holds a count for every class, so a whole forest is large.


@dataclass(frozen=True, slots=True)
class Votes:
    """`shares[event, class]`. By `[class, resident]`, a class has `pairs` and the event's `tags`."""

    shares: Floats
    pairs: Ints
    tags: Ints


def memories(records: Records, rows: Ints, forwarded: Mask) -> Floats:
    """Return each event, with fading counts of the earlier ones that were `forwarded`."""
    sensors = len(records.sensors)
    counts, then = np.zeros((len(MEMORY_SECONDS), sensors)), 0.0
    found = np.empty((len(rows), counts.size), np.float32)
    for out, row, kept in zip(found, rows.tolist(), forwarded.tolist(), strict=True):
        time, sensor = records.time[row], records.sensor[row]
        counts *= 0 if records.opens[row] else np.exp((then - time) / MEMORY_SECONDS)
        with_it, then = counts.copy(), time
        with_it[:, sensor] += 1
        out[:] = np.log1p(with_it).ravel()
        if kept:
            counts = with_it
    itself = np.eye(sensors, dtype=np.float32)[records.sensor[rows]]
    return np.column_stack([found, itself, records.on[rows]])


def vote(x: Floats, pairs: Ints, tags: Ints, asked: Floats, trees: int, seed: int) -> Votes:
    """Fit to the rows `x` with their `pairs` and `tags`, and vote on the rows `asked`."""
    classes, y = np.unique(np.hstack([pairs, tags]), axis=0, return_inverse=True)
    forest = ExtraTreesClassifier(
        _TREES_AT_ONCE,
        min_samples_leaf=LEAF_EVENTS,
        max_features=FEATURE_SHARE,
        random_state=np.random.RandomState(seed),
    )
    shares, rounds = np.zeros((len(asked), len(classes))), trees // _TREES_AT_ONCE
    for _ in range(rounds):
        shares += forest.fit(x, y).predict_proba(asked) / rounds
    return Votes(shares, *np.hsplit(classes, 2))

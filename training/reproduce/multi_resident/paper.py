"""The paper's experiment: a small network on single events, split 70/15/15 at random."""

from collections.abc import Callable
from enum import StrEnum

import numpy as np
from sklearn.preprocessing import MinMaxScaler

from custom_components.home_activity.engine.types.arrays import Floats, Ints

from .bayesian import fit_network
from .features import Added, added_features
from .records import Records


class Coding(StrEnum):
    """How the sensor goes in, and how resident and task come out.

    The paper has one number for each, as if task 4 lay between tasks 3 and 5.
    """

    NUMBERS = "numbers"
    CLASSES = "classes"


def split(count: int, rng: np.random.Generator) -> list[Ints]:
    """Deal records at random into 70% to train on, 15% to validate and 15% to test."""
    return list(np.split(rng.permutation(count), [round(0.7 * count), round(0.85 * count)]))


def run_network(
    records: Records,
    added: Added,
    coding: Coding,
    seed: int,
    progress: Callable[[float], None] = lambda _: None,
) -> float:
    """Return the share of test events with both resident and task right."""
    rng = np.random.default_rng(seed)
    train, validation, test = split(len(records.pair), rng)
    extra = added_features(records, train, added)
    numbers = np.column_stack([records.part(0), records.part(1)]).astype(float)
    if coding is Coding.NUMBERS:
        x = _scaled(np.column_stack([records.sensor, extra]), train)
        targets = numbers
    else:
        x = np.column_stack([np.eye(len(records.sensors))[records.sensor], _scaled(extra, train)])
        targets = np.eye(len(records.pairs))
    scaler = MinMaxScaler((-1, 1) if coding is Coding.NUMBERS else (0, 1)).fit(targets)
    y = scaler.transform(targets)[records.pair]
    network = fit_network((x[train], y[train]), (x[validation], y[validation]), rng, progress)
    outputs = scaler.inverse_transform(network(x[test]))
    if coding is Coding.CLASSES:
        return records.share_right(test, outputs.argmax(axis=1))
    rounded = outputs.round().clip(0, numbers.max(axis=0))
    named = (rounded[:, None] == numbers).all(axis=2)
    return records.share_right(test, np.where(named.any(axis=1), named.argmax(axis=1), -1))


def _scaled(x: Floats, train: Ints) -> Floats:
    return MinMaxScaler((-1, 1)).fit(x[train]).transform(x) if x.shape[1] else x

"""The paper's added features: a task's three likeliest sensors, and a sensor's probabilities.

Both belong to a task, and a record's task is what is to be predicted. The paper seems to look
them up by the true one. The other way is to give them for every task that it might be.
"""

from enum import StrEnum

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints

from .records import Records

TOP = 3


class Added(StrEnum):
    """Which features join the sensor."""

    NONE = "none"
    TRUE_TASK = "true_task"
    EVERY_TASK = "every_task"


def shares(counts: Floats) -> Floats:
    """Turn counts by sensor, on the last axis, into probabilities."""
    found: Floats = counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    return found


def added_features(records: Records, train: Ints, added: Added) -> Floats:
    """Return every record's added columns, from counts of the `train` records alone."""
    resident, task = records.part(0), records.part(1)
    counts = np.zeros((task.max() + 1, resident.max() + 1, len(records.sensors)))
    counts[task, resident] = records.counts(train)
    by_task, by_resident = shares(counts.sum(axis=1)), shares(counts)
    top = np.argsort(-by_task, axis=1, kind="stable")[:, :TOP]
    sensor = records.sensor
    if added is Added.TRUE_TASK:
        true = task[records.pair]
        return np.column_stack([top[true], by_task[true, sensor], by_resident[true, :, sensor]])
    if added is Added.EVERY_TASK:
        rank = (top == sensor[:, None, None]) @ np.arange(top.shape[1], 0, -1)
        return np.column_stack([rank, by_task.T[sensor], by_resident[task, resident].T[sensor]])
    return np.empty((len(sensor), 0))

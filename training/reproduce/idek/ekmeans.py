"""EK-means at the sensor level, the baseline that the paper compares itself with.

A node gathers readings for a period of T minutes. It keeps the first, and then each one that
lies more than delta from the last one kept, which stands in for those that are dropped.

>>> kept, rebuilt = thin(np.array([[1.0], [1.0], [2.0], [2.0]]), period=3)
>>> kept.ravel().tolist()
[True, False, True, True]
"""

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Mask

PERIODS = (5, 10)
DELTA = 0.0005


def thin(values: Floats, period: int, delta: float = DELTA) -> tuple[Mask, Floats]:
    """Return which of `values[minute, node]` are kept, and what the base station makes of them."""
    kept, rebuilt = np.ones(values.shape, bool), values.copy()
    for offset in range(1, period):
        now = values[offset::period]
        before = rebuilt[offset - 1 :: period][: len(now)]
        kept[offset::period] = np.abs(now - before) > delta
        rebuilt[offset::period] = np.where(kept[offset::period], now, before)
    return kept, rebuilt

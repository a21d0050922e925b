"""Check that a few labels have not unsettled what was plain without them."""

import numpy as np

from ..occupancy.model import ACTIVITIES, coarse
from ..parameters import supervision, training
from ..supervision.targets import Targets
from ..supervision.weak import WeakLabels
from ..types.arrays import Floats


def agrees(probabilities: Floats, targets: Targets, weak: WeakLabels) -> bool:
    """Say whether each head is still out, asleep and up where the weak labels are sure of it.

    Where many minutes are labelled, the labels are the better judge, and it always does.
    """
    at = weak.rows_at(targets.times)
    said = np.array([coarse(name) for name in targets.activities])
    believed = np.array([coarse(name) for name in ACTIVITIES])
    for head, truth in enumerate(targets.truth):
        if targets.minutes @ (truth >= 0) > training.FEW_LABELS * targets.minutes.sum():
            continue
        best = weak.best[at, head]
        sure = (best >= 0) & (weak.confidence[at, head] > supervision.CERTAIN) & (truth < 0)
        sure &= targets.sure(head).any(axis=1)
        right = said[probabilities[:, head].argmax(axis=1)] == believed[best]
        for kind in np.unique(believed[best[sure]]).tolist():
            minutes = targets.minutes * (sure & (believed[best] == kind))
            enough = minutes.sum() >= training.LEAST_MINUTES
            if enough and minutes @ right < training.LEAST_AGREEMENT * minutes.sum():
                return False
    return True

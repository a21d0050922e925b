"""Learn from the user's labels whether stillness in this home is mostly rest or mostly sleep.

No sensor tells the two apart, so the history alone cannot. Each label that finds the model asleep
over someone who was up makes falling asleep less likely, and each missed sleep makes it likelier.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats
from ..types.home import Label
from ..types.timeline import label_indices
from .chains import HomeChains
from .forward_backward import smooth_household
from .model import IS_ASLEEP, IS_UP, Occupancy, State, coarse
from .rows import Rows


def apply_corrections(
    occupancy: Occupancy, times: Floats, rows: Rows, labels: Sequence[Label], progress: Progress
) -> Occupancy:
    """Return the model as the `labels` have it, each of which holds for the whole household."""
    labels = sorted(labels, key=lambda label: label.start)[-params.CORRECTED_LABELS :]
    if not labels or occupancy.moves is None:
        return occupancy
    chains = HomeChains(occupancy, ())
    margin = params.CORRECTED_CONTEXT
    around = [replace(x, start=x.start - margin, end=x.end + margin) for x in labels]
    near = (label_indices(around, times) >= 0) & rows.counted
    states = smooth_household(chains, rows.take(near), chains.start.household, progress).states
    which = label_indices(labels, times[near])
    kinds = np.array([coarse(label.activity) for label in labels])
    weights = np.array([label.weight for label in labels])

    def mistakes(believed: int, truth: int) -> float:
        chance = states[:, 0, chains.coarse == believed].sum(axis=1)
        minutes = np.bincount(which + 1, chance, len(labels) + 1)[1:]
        counted = np.minimum(minutes / params.CORRECTED_MINUTES, 1)
        return float((counted * weights) @ (kinds == truth)) + params.PRIOR_CORRECTIONS

    factor = mistakes(IS_ASLEEP, IS_UP) / mistakes(IS_UP, IS_ASLEEP)
    moves, most = occupancy.moves.copy(), params.MOST_CORRECTED
    factor = min(max(factor, 1 / most), most)
    moves[:, :, chains.coarse == IS_ASLEEP] /= factor
    resting = [index for index, place in chains.places.items() if place.state == State.RESTING]
    moves[:, resting] /= factor**params.CORRECTED_REST
    return replace(occupancy, moves=moves)

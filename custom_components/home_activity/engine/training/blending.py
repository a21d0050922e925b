"""Learn what each of the occupancy model's states means in this home, and how far to trust it."""

from dataclasses import replace
from statistics import fmean

import numpy as np

from ..classifier.blend import Blend, gains_for, usual_blend, waking
from ..occupancy.hmm import normalised
from ..occupancy.model import Occupancy
from ..parameters import classifier as params
from ..parameters.supervision import CORRECTION_TIME
from ..supervision.targets import Targets
from ..types.arrays import Floats
from ..types.home import MINUTE


def fit_blend(occupancy: Occupancy, people: Floats, targets: Targets) -> Blend:
    """Fit the blend, but for its corrections. `people` is by row, head and state."""
    blend = usual_blend(occupancy, targets.activities, len(targets.codes), 0)
    recorded, is_up = targets.minutes.sum(), waking(targets.activities) > 0
    for head, (labelled, usual) in enumerate(zip(targets.labelled, blend.doing, strict=True)):
        weights = targets.minutes * targets.trust[head]
        weights *= targets.lengths[head] ** -params.DOING_EPISODE
        # A brief `sleeping` or `away` picks out a mistake, and counts only for its hour and place.
        is_brief = targets.lengths[head] * MINUTE <= CORRECTION_TIME
        named = targets.one_hot(head) * (is_up | ~is_brief[:, None])
        taught = people[:, head].T @ (named * (weights * labelled)[:, None])
        guessed = (weights * ~labelled) @ people[:, head] + params.DOING_PRIOR
        if head == len(targets.codes) - 1:  # Only labels may show which resident is out or asleep.
            taught *= usual > 0
        usual[:] = normalised(taught + guessed[:, None] * usual)
        share = targets.minutes @ labelled / max(recorded, params.ENOUGH_MINUTES)
        blend.gains[head] = gains_for(share)
        if occupancy.signals:
            things = fmean(one.role not in ("motion", "exit") for one in occupancy.signals)
            # A few hours show little of a home, so only what labels add counts in full.
            enough = min(recorded / params.ENOUGH_MINUTES, 1)
            earned = blend.gains[head, :2] - (1 - enough) * np.array(gains_for(0)[:2])
            blend.gains[head, :2] = earned.clip(params.THINGS_GAIN * things * enough)
    return replace(blend, labelled=round(float(share), 3))

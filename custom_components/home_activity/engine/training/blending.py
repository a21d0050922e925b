"""Learn what each of the occupancy model's states means in this home, and how far to trust it."""

from dataclasses import replace
from statistics import fmean

from ..classifier.blend import Blend, gains_for, usual_blend
from ..occupancy.hmm import normalised
from ..occupancy.model import Occupancy
from ..parameters import classifier as params
from ..supervision.targets import Targets
from ..types.arrays import Floats


def fit_blend(occupancy: Occupancy, people: Floats, targets: Targets) -> Blend:
    """Fit the blend, but for its corrections. `people` is by row, head and state."""
    blend = usual_blend(occupancy, targets.activities, len(targets.codes), 0)
    recorded = targets.minutes.sum()
    for head, (labelled, usual) in enumerate(zip(targets.labelled, blend.doing, strict=True)):
        weights = targets.minutes * targets.trust[head]
        weights *= targets.lengths[head] ** -params.DOING_EPISODE
        taught = people[:, head].T @ (targets.one_hot(head) * (weights * labelled)[:, None])
        guessed = (weights * ~labelled) @ people[:, head] + params.DOING_PRIOR
        if head == len(targets.codes) - 1:  # Only labels may show which resident is out or asleep.
            taught *= usual > 0
        usual[:] = normalised(taught + guessed[:, None] * usual)
        share = targets.minutes @ labelled / max(recorded, params.ENOUGH_MINUTES)
        blend.gains[head] = gains_for(share)
        if occupancy.signals:
            things = fmean(one.role not in ("motion", "exit") for one in occupancy.signals)
            blend.gains[head, 0] = max(blend.gains[head, 0], params.THINGS_GAIN * things)
            # A few hours show little of a home, and the priors know more.
            blend.gains[head, 0] *= min(recorded / params.ENOUGH_MINUTES, 1)
    return replace(blend, labelled=round(float(share), 3))

"""Find the weak labels that the user's labels contradict.

The weak labels call an evening on the sofa `other`. Once the user has called two such evenings
`reading`, the dozens of weak labels like them would outvote that. So each lasting activity is
set against the weak labels, with equal weight, and those that look as much like it as its own
examples do are dropped. A weak `other` says only that nothing else fitted, so it goes on a fainter
likeness. A brief activity takes only what is just like it. Weak `away` and `sleeping`
are never dropped, as losing those does the most harm.
"""

import numpy as np

from ..classifier.perceptron import Perceptron, fit_perceptron
from ..parameters import supervision as params
from ..parameters.classifier import STANDARDISING_ROWS
from ..progress import Progress
from ..types.arrays import Floats, Mask
from ..types.home import AWAY, OTHER, SLEEPING
from .targets import Targets


def contradicted(x: Floats, targets: Targets, seed: int, progress: Progress) -> Mask:
    """Mark the weak labels to drop, by resident and row."""
    rng = np.random.default_rng(seed)
    found = np.zeros(targets.codes.shape, bool)
    for resident, (codes, truth) in enumerate(zip(targets.codes, targets.truth, strict=True)):
        weak = (truth < 0) & (codes >= 0)
        awake = ~np.isin(codes, np.flatnonzero(np.isin(targets.activities, (AWAY, SLEEPING))))
        unnamed = np.isin(codes, np.flatnonzero(np.array(targets.activities) == OTHER))
        for code in np.unique(truth[truth >= 0]).tolist():
            own, rivals = truth == code, weak & awake & (codes != code)
            # An activity that the weak labels name themselves has no weak labels to win over.
            if not rivals.any() or (weak & (codes == code)).any():
                continue
            lasting = np.median(targets.lengths[resident, own]) >= params.LASTING_MINUTES
            others = (weak if lasting else rivals) | ((truth >= 0) & ~own)
            against = targets.sample_weights(resident, 1.0) * others
            chances = (
                params.USER_SHARE * own / own.sum()
                + (1 - params.USER_SHARE) * against / against.sum()
            )
            order = rng.choice(len(chances), params.CONFLICT_DRAWS, p=chances / chances.sum())
            signs = np.where(own, 1, -1).astype(np.float32)[:, None]
            standard = x[order[:STANDARDISING_ROWS]].mean(axis=0), np.ones(x.shape[1], np.float32)
            weights, bias = fit_perceptron(
                x,
                signs,
                order,
                rate=params.CONFLICT_RATE,
                batch=params.CONFLICT_BATCH,
                decay=params.CONFLICT_DECAY,
                standard=standard,
                progress=progress,
            )
            scores = Perceptron(weights, bias).scores(x)[:, 0]
            if lasting:
                usual = np.quantile(scores[own], params.EXAMPLE_QUANTILE)
                episodes = (targets.minutes / targets.lengths[resident])[own].sum()
                faint = np.interp(episodes, params.FEW_EXAMPLES, params.FAINTLY_ALIKE)
                bar = np.minimum(usual, np.where(unnamed, faint, params.ALIKE))
            else:
                bar = np.median(scores[own])
            found[resident] |= rivals & (scores > bar)
    return found

"""Finds the weak labels that the user's labels contradict.

The rules call an evening on the sofa `other`. Once the user has called two such evenings
`reading`, the dozens of weak labels like them would outvote that. So each lasting activity is
set against the weak labels, with equal weight, and those that look as much like it as its own
examples do are dropped. A weak `other` says only that no rule applied, so it goes on a fainter
likeness. A brief activity is too rare to account for many of them.
"""

from collections.abc import Callable

import numpy as np

from ..classifier.perceptron import fit_perceptron
from ..types.arrays import Floats, Mask
from ..types.home import OTHER
from .targets import Lessons

_LASTING = 15  # Minutes.
_DRAWS = 12_000
_USER_SHARE = 0.6
_ALIKE, _FAINTLY_ALIKE = 0.5, -0.5  # Scores, where the margins lie at 1 and -1.


def doubted(x: Floats, lessons: Lessons, seed: int, tick: Callable[[], None]) -> Mask:
    """Mark the weak labels to drop, by resident and row."""
    rng = np.random.default_rng(seed)
    found = np.zeros(lessons.codes.shape, bool)
    for resident, (codes, truth) in enumerate(zip(lessons.codes, lessons.truth, strict=True)):
        weak = (truth < 0) & lessons.sure(resident).any(axis=1)
        unnamed = np.isin(codes, np.flatnonzero(np.array(lessons.activities) == OTHER))
        bar = np.where(unnamed, _FAINTLY_ALIKE, _ALIKE)
        for code in np.unique(truth[truth >= 0]).tolist():
            own, rivals = truth == code, weak & (codes != code)
            # An activity that the rules name themselves has no weak labels to win over.
            if not rivals.any() or (weak & (codes == code)).any():
                continue
            if np.median(lessons.lengths[resident, own]) < _LASTING:
                continue
            against = lessons.odds(resident, 1.0) * (rivals | ((truth >= 0) & ~own))
            odds = _USER_SHARE * own / own.sum() + (1 - _USER_SHARE) * against / against.sum()
            order = rng.choice(len(odds), _DRAWS, p=odds / odds.sum())
            targets = np.where(own, 1, -1).astype(np.float32)[:, None]
            standard = x[order[:1_000]].mean(axis=0), np.ones(x.shape[1], np.float32)
            weights, bias = fit_perceptron(
                x, targets, order, rate=0.1, batch=64, decay=0.05, standard=standard, tick=tick
            )
            scores = (x @ weights + bias)[:, 0]
            found[resident] |= rivals & (scores > np.minimum(np.quantile(scores[own], 0.1), bar))
    return found

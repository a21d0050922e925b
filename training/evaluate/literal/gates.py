"""CorrKmeans++ (Algorithm 1) and the cluster head's decision (Algorithm 2), as printed.

For each activity k grows from 2, in every area at once, until one group of one area matches
the activity with a score S_A above the match rate. That one group opens that area's gate.
"""

from dataclasses import dataclass

import numpy as np

from custom_components.home_activity.engine.gating.corrkmeans import group_weights, match_score
from custom_components.home_activity.engine.gating.kmeans import kmeans, nearest
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

MATCH_RATE = 0.7
MOST_GROUPS = 24
"""The paper's loop never ends for an activity that nothing matches. Ours keeps the best so far."""

_ROUNDS = 300


@dataclass(frozen=True, slots=True)
class ActiveGroup:
    """The group of one area's `centroids` that matches one resident's activity."""

    resident: str
    activity: int
    area: int
    centroids: Floats
    group: int
    score: float


def find_active_groups(
    vectors: list[Floats], taught: dict[str, Ints], seed: int, match_rate: float = MATCH_RATE
) -> list[ActiveGroup]:
    """Return the active group of every activity that `taught` names."""
    rng = np.random.default_rng(seed)
    rows = np.any([codes >= 0 for codes in taught.values()], axis=0)
    wanted = {(name, int(code)) for name in taught for code in np.unique(taught[name]) if code >= 0}
    # Switches repeat a few vectors for weeks, so each distinct one is clustered once, weighted.
    distinct = {
        area: np.unique(x[rows], axis=0, return_inverse=True, return_counts=True)
        for area, x in enumerate(vectors)
        if x.shape[1]
    }
    best: dict[tuple[str, int], ActiveGroup] = {}
    for k in range(2, MOST_GROUPS + 1):
        for area, (x, which, counts) in distinct.items():
            centroids = kmeans(x, k, rng, counts.astype(float), rounds=_ROUNDS)
            groups = nearest(x, centroids)[which]
            for key in sorted(wanted):
                codes = taught[key[0]][rows]
                known = codes >= 0
                scores = match_scores(groups[known], codes[known, None] == key[1], len(centroids))
                if key not in best or scores.max() > best[key].score:
                    best[key] = ActiveGroup(
                        *key, area, centroids, int(scores.argmax()), float(scores.max())
                    )
        wanted = {key for key in wanted if best[key].score <= match_rate}
        if not wanted:
            break
    return [best[key] for key in sorted(best)]


def open_gates(vectors: list[Floats], active: list[ActiveGroup]) -> Mask:
    """Mark, by `[minute, area]`, the vectors whose nearest centroid is an active one."""
    forwarded = np.zeros((len(vectors[0]), len(vectors)), bool)
    for found in active:
        forwarded[:, found.area] |= nearest(vectors[found.area], found.centroids) == found.group
    return forwarded


def match_scores(groups: Ints, targets: Floats, k: int, weights: Floats | None = None) -> Floats:
    """Return S_A by group and activity. `targets` is 1 where a row is of an activity, else 0."""
    weights = np.ones(len(groups)) if weights is None else weights
    inside, outside = group_weights(groups, targets, k, weights)
    return match_score(inside, outside, inside, outside)

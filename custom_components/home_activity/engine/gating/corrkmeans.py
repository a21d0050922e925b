"""CorrKmeans++: group each area's vectors until the groups match the activities.

How well a set of groups matches the activity A is

    S_A = (sensitivity + specificity) / 2

where sensitivity is the share of A's minutes inside the groups, and specificity the share of
all other minutes outside them. k grows until every activity reaches the match rate in some area.

>>> groups, cooking = np.array([0, 0, 1, 1]), np.array([[1.0], [0.0], [0.0], [0.0]])
>>> inside, outside = group_weights(groups, cooking, 2, np.ones(4))
>>> match_score(inside, outside, inside, outside).round(3).ravel().tolist()
[0.833, 0.167]
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..features.history import SUMMARY_COLUMNS, WIDTH
from ..parameters import gating as params
from ..types.arrays import Floats, Ints, Mask
from .gates import Gate
from .kmeans import kmeans, nearest


def group_weights(groups: Ints, targets: Floats, k: int, weights: Floats) -> tuple[Floats, Floats]:
    """Return the weight inside and outside each activity, by group and activity."""
    inside = np.stack([np.bincount(groups, weights * column, k) for column in targets.T], axis=1)
    return inside.astype(float), (np.bincount(groups, weights, k)[:, None] - inside).astype(float)


def match_score(inside: Floats, outside: Floats, hit: Floats, wrong: Floats) -> Floats:
    """Return S_A of groups that hold `hit` of the weight inside A, and `wrong` of that outside."""
    sensitivity = hit / np.maximum(inside.sum(axis=0), 1e-12)
    specificity = 1 - wrong / np.maximum(outside.sum(axis=0), 1e-12)
    scores: Floats = (sensitivity + specificity) / 2
    return scores


@dataclass(frozen=True, slots=True, eq=False)
class Grouping:
    """One area's groups, and how they relate to the activities.

    `share` is each group's share of the time, and `recall[group, activity]` its share of that
    activity where the two belong together. `match` is S_A of those groups, by activity.
    """

    area: str
    centroids: Floats
    spread: float
    share: Floats
    recall: Floats
    match: Floats


def group_area(
    area: str,
    x: Floats,
    targets: Floats,
    minutes: Floats,
    sample_weights: Floats,
    k: int,
    rng: np.random.Generator,
) -> Grouping:
    """Cluster one area. Rows stand for `minutes`, and are drawn by `sample_weights`."""
    rows, counts = np.unique(
        rng.choice(len(x), params.CLUSTERED_ROWS, p=sample_weights), return_counts=True
    )
    centroids = kmeans(x[rows], k, rng, counts.astype(x.dtype), rounds=params.KMEANS_ROUNDS)
    groups = nearest(x, centroids)
    inside, outside = group_weights(groups, targets, len(centroids), minutes)
    share = np.bincount(groups, minutes, len(centroids)) / minutes.sum()
    recall = inside / np.maximum(inside.sum(axis=0), 1e-12)
    # An empty office goes with cooking too, but it is not where the cooking is.
    belongs = (recall >= params.LIFT * share[:, None]) & _above_usual(centroids, share)[:, None]
    match = match_score(inside, outside, (inside * belongs).sum(0), (outside * belongs).sum(0))
    distances = np.linalg.norm(x[rows] - centroids[groups[rows]], axis=1)
    spread = np.average(distances, weights=counts * minutes[rows] / sample_weights[rows])
    return Grouping(area, centroids, float(spread), share, recall * belongs, match)


def _above_usual(vectors: Floats, share: Floats) -> Mask:
    """Mark the vectors in which something is more on, or more recent, than it usually is."""
    signs = vectors.reshape(len(vectors), -1, WIDTH)[:, :, SUMMARY_COLUMNS]
    signs = signs.reshape(len(vectors), -1)
    found: Mask = (signs - share @ signs).max(axis=1) > params.ABOVE_USUAL
    return found


def grow(group: Callable[[int], Sequence[Grouping]], match_rate: float) -> Sequence[Grouping]:
    """Raise k until each activity that any area can tell reaches the match rate in one."""
    for k in params.GROUP_COUNTS[:-1] if match_rate < 1 else ():
        best = np.max([grouping.match for grouping in group(k)], axis=0)
        if (best[best > 0.5] >= match_rate).all():
            return group(k)
    return group(params.GROUP_COUNTS[-1])


def best_areas(groupings: Sequence[Grouping]) -> Mask:
    """Mark where each activity happens, by area and activity: where it is matched best."""
    match = np.array([grouping.match for grouping in groupings])
    found: Mask = match >= match.max(axis=0) - params.MATCH_TIE
    return found


def activate(
    groupings: Sequence[Grouping], sizes: Sequence[float], wanted: Mask, open_share: float
) -> list[Gate]:
    """Mark as active the groups that catch most of the `wanted` activities per minute forwarded.

    A group counts for more in the area where its activity happens.
    `sizes` is each area's share of the entities. Together the active groups forward at most
    `open_share` of the entity-minutes.
    """
    caught = np.concatenate([g.recall[:, wanted].sum(axis=1) for g in groupings])
    places = zip(groupings, best_areas(groupings) & wanted, strict=True)
    caught += params.BEST_AREA_BONUS * np.concatenate(
        [g.recall[:, here].sum(axis=1) for g, here in places]
    )
    share = np.concatenate([g.share for g in groupings])
    cost = share * np.repeat(sizes, [len(g.share) for g in groupings])
    active, spent = np.zeros(len(cost), bool), 0.0
    for group in np.argsort(-caught / (share + 1e-12), kind="stable"):
        if caught[group] > 0 and spent + cost[group] <= open_share:
            active[group], spent = True, spent + cost[group]
    parts = np.split(active, np.cumsum([len(g.share) for g in groupings])[:-1])
    return [Gate(g.area, g.centroids, a, g.spread) for g, a in zip(groupings, parts, strict=True)]

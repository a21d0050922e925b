"""CorrKmeans++: group each area's vectors until the groups match the activities.

How well a set of groups matches the activity A is

    S_A = (sensitivity + specificity) / 2

where sensitivity is the share of A's minutes inside the groups, and specificity the share of
all other minutes outside them. k grows until every activity reaches the match rate in some area.

>>> groups, cooking = np.array([0, 0, 1, 1]), np.array([[1.0], [0.0], [0.0], [0.0]])
>>> match_scores(groups, cooking, 2).round(3).ravel().tolist()
[0.833, 0.167]
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..features.history import lively
from ..types.arrays import Floats, Ints, Mask
from .gates import Gate
from .kmeans import kmeans, nearest

GROUP_COUNTS = (16, 32, 64)
_CLUSTERED_ROWS = 3_000
_TIE = 0.03
_VENUE_BONUS = 5.0
_LIFT = 2.0  # A group belongs to the activities that are this many times as likely in it.


def _masses(groups: Ints, targets: Floats, k: int, weights: Floats) -> tuple[Floats, Floats]:
    """Return the weight inside and outside each activity, by group and activity."""
    inside = np.stack([np.bincount(groups, weights * column, k) for column in targets.T], axis=1)
    return inside.astype(float), (np.bincount(groups, weights, k)[:, None] - inside).astype(float)


def _match(inside: Floats, outside: Floats, hit: Floats, wrong: Floats) -> Floats:
    sensitivity = hit / np.maximum(inside.sum(axis=0), 1e-12)
    specificity = 1 - wrong / np.maximum(outside.sum(axis=0), 1e-12)
    scores: Floats = (sensitivity + specificity) / 2
    return scores


def match_scores(groups: Ints, targets: Floats, k: int, weights: Floats | None = None) -> Floats:
    """Return S_A by group and activity. `targets` is 1 where a row is of an activity, else 0."""
    weights = np.ones(len(groups)) if weights is None else weights
    inside, outside = _masses(groups, targets, k, weights)
    return _match(inside, outside, inside, outside)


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
    odds: Floats,
    k: int,
    rng: np.random.Generator,
) -> Grouping:
    """Cluster one area. Rows stand for `minutes`, and are drawn by `odds` to favour rare ones."""
    rows, counts = np.unique(rng.choice(len(x), _CLUSTERED_ROWS, p=odds), return_counts=True)
    centroids = kmeans(x[rows], k, rng, counts.astype(x.dtype), rounds=10)
    groups = nearest(x, centroids)
    inside, outside = _masses(groups, targets, len(centroids), minutes)
    share = np.bincount(groups, minutes, len(centroids)) / minutes.sum()
    recall = inside / np.maximum(inside.sum(axis=0), 1e-12)
    # An empty office goes with cooking too, but it is not where the cooking is.
    belongs = (recall >= _LIFT * share[:, None]) & lively(centroids, share)[:, None]
    match = _match(inside, outside, (inside * belongs).sum(0), (outside * belongs).sum(0))
    distances = np.linalg.norm(x[rows] - centroids[groups[rows]], axis=1)
    spread = np.average(distances, weights=counts * minutes[rows] / odds[rows])
    return Grouping(area, centroids, float(spread), share, recall * belongs, match)


def grow(group: Callable[[int], Sequence[Grouping]], match_rate: float) -> Sequence[Grouping]:
    """Raise k until each activity that any area can tell reaches the match rate in one."""
    for k in GROUP_COUNTS[:-1] if match_rate < 1 else ():
        best = np.max([grouping.match for grouping in group(k)], axis=0)
        if (best[best > 0.5] >= match_rate).all():
            return group(k)
    return group(GROUP_COUNTS[-1])


def venues(groupings: Sequence[Grouping]) -> Mask:
    """Mark where each activity happens, by area and activity: where it is matched best."""
    match = np.array([grouping.match for grouping in groupings])
    found: Mask = match >= match.max(axis=0) - _TIE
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
    places = zip(groupings, venues(groupings) & wanted, strict=True)
    caught += _VENUE_BONUS * np.concatenate([g.recall[:, here].sum(axis=1) for g, here in places])
    share = np.concatenate([g.share for g in groupings])
    cost = share * np.repeat(sizes, [len(g.share) for g in groupings])
    active, spent = np.zeros(len(cost), bool), 0.0
    for group in np.argsort(-caught / (share + 1e-12), kind="stable"):
        if caught[group] > 0 and spent + cost[group] <= open_share:
            active[group], spent = True, spent + cost[group]
    parts = np.split(active, np.cumsum([len(g.share) for g in groupings])[:-1])
    return [Gate(g.area, g.centroids, a, g.spread) for g, a in zip(groupings, parts, strict=True)]

"""Weighted k-means with k-means++ seeding.

Minimises  sum_i w_i * min_c |x_i - c|^2.  Each seed is drawn with a probability in proportion
to its weighted squared distance from the seeds so far (Arthur and Vassilvitskii, 2007), and
Lloyd's iterations follow.

>>> x = np.array([[0.0], [1.0], [10.0], [11.0]])
>>> sorted(kmeans(x, 2, np.random.default_rng(0)).ravel().tolist())
[0.5, 10.5]
"""

import numpy as np

from ..types.arrays import Floats, Ints


def nearest(x: Floats, centroids: Floats) -> Ints:
    """Return the index of the centroid nearest to each row."""
    closeness = x @ centroids.T
    closeness -= 0.5 * np.einsum("ij,ij->i", centroids, centroids)
    found: Ints = closeness.argmax(axis=1)
    return found


def seed_centroids(x: Floats, k: int, rng: np.random.Generator, weights: Floats) -> Floats:
    """Pick up to `k` rows by k-means++; fewer if no row is left that differs from them."""
    norms = np.einsum("ij,ij->i", x, x)
    chosen: list[int] = []
    chances, distances = weights, np.full(len(x), np.inf, x.dtype)
    while len(chosen) < k and (total := np.cumsum(chances, dtype=float))[-1] > 0:
        pick = int(np.searchsorted(total, rng.random() * total[-1], "right"))
        chosen.append(pick)
        np.minimum(distances, norms - 2 * (x @ x[pick]) + norms[pick], out=distances)
        chances = np.where(distances > 1e-5 * (1 + norms), weights * distances, 0)
    return x[chosen]


def lloyd(x: Floats, centroids: Floats, weights: Floats, rounds: int) -> Floats:
    """Move each centroid to the weighted mean of its rows, until none changes group."""
    centroids, rows = centroids.copy(), np.arange(len(x))
    groups: Ints = np.full(len(x), -1)
    for _ in range(rounds):
        before, groups = groups, nearest(x, centroids)
        if np.array_equal(before, groups):
            break
        members = np.zeros((len(centroids), len(x)), x.dtype)
        members[groups, rows] = weights
        mass = members.sum(axis=1, keepdims=True)
        np.divide(members @ x, mass, out=centroids, where=mass > 0)
    return centroids


def kmeans(
    x: Floats,
    k: int,
    rng: np.random.Generator,
    weights: Floats | None = None,
    rounds: int = 15,
) -> Floats:
    """Return up to `k` centroids for the rows of `x`."""
    weights = np.ones(len(x), x.dtype) if weights is None else weights
    return lloyd(x, seed_centroids(x, k, rng, weights), weights, rounds)

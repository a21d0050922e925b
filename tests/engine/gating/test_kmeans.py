"""k-means against scikit-learn's."""

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs

from custom_components.home_activity.engine.gating import kmeans


@pytest.mark.parametrize("seed", range(3))
def test_lloyd_ends_where_scikit_learn_does(seed):
    x, _ = make_blobs(400, 5, centers=6, cluster_std=3, random_state=seed)
    rng = np.random.default_rng(seed)
    weights = rng.uniform(0.5, 2, len(x))
    seeds = kmeans.seed_centroids(x, 6, rng, weights)
    theirs = KMeans(6, init=seeds, tol=0).fit(x, sample_weight=weights)
    ours = kmeans.lloyd(x, seeds, weights, 300)
    assert ours == pytest.approx(theirs.cluster_centers_)
    assert (kmeans.nearest(x, ours) == theirs.labels_).all()


def test_there_are_no_more_groups_than_distinct_rows():
    x = np.array([[0.0], [0.0], [5.0], [5.0]])
    assert sorted(kmeans.kmeans(x, 8, np.random.default_rng(0)).ravel()) == [0, 5]

"""Choosing k and the active groups."""

import numpy as np
import pytest

from custom_components.home_activity.engine.gating.corrkmeans import (
    Grouping,
    activate,
    grow,
)


def grouping(share=(1.0,), recall=((0.0,),), match=(0.5,)):
    centroids = np.zeros((len(share), 1))
    return Grouping("room", centroids, 1, np.array(share), np.array(recall), np.array(match))


@pytest.mark.parametrize(("match_rate", "k"), [(0.7, 16), (0.8, 32), (0.99, 64)])
def test_k_grows_until_the_match_rate_is_reached(match_rate, k):
    by_k = {n: [grouping(match=[best, 0.5])] for n, best in {16: 0.75, 32: 0.85, 64: 0.9}.items()}
    assert grow(by_k.get, match_rate) is by_k[k]


def test_the_gates_open_for_the_most_telling_groups_that_fit_the_budget():
    groups = grouping([0.05, 0.1, 0.05, 0.8], [[0.6, 0], [0.4, 0], [0, 1], [0, 0]])
    wanted = np.array([True, False])
    assert activate([groups], [1], wanted, 0.1)[0].active.tolist() == [True, False, False, False]
    assert activate([groups], [1], wanted, 1)[0].active.tolist() == [True, True, False, False]

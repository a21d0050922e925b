"""k-means and the perceptron against scikit-learn's, and the rest against sums done on paper."""

import doctest

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import f1_score

from custom_components.home_activity.engine.classifier import perceptron
from custom_components.home_activity.engine.gating import corrkmeans, kmeans
from custom_components.home_activity.engine.gating.corrkmeans import (
    Grouping,
    activate,
    grow,
    match_scores,
)
from custom_components.home_activity.engine.smoothing.fit import calibrate
from custom_components.home_activity.engine.training.metrics import calibration_error, score


@pytest.mark.parametrize("module", [kmeans, corrkmeans, perceptron])
def test_the_docstring_examples(module):
    result = doctest.testmod(module)
    assert result.attempted
    assert not result.failed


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


@pytest.mark.parametrize("decay", [0, 0.01])
def test_the_perceptron_takes_the_steps_that_scikit_learn_takes(decay):
    x, y = make_blobs(150, 4, centers=3, cluster_std=4, random_state=0)
    weights = np.array([1.0, 2.0, 0.5])[y]
    theirs = SGDClassifier(
        alpha=decay, learning_rate="constant", eta0=0.01, shuffle=False, max_iter=3, tol=None
    )
    theirs.set_params(average=True).fit(x, y, sample_weight=weights)
    targets = (2 * np.eye(3)[y] - 1) * weights[:, None]
    order = np.tile(np.arange(150), 3)
    line, bias = perceptron.fit_perceptron(x, targets, order, rate=0.01, batch=1, decay=decay)
    assert pytest.approx(theirs.coef_) == line.T
    assert bias == pytest.approx(theirs.intercept_)


def test_standardising_on_the_fly_is_the_same_as_beforehand():
    x, y = make_blobs(100, 3, centers=2, random_state=0)
    targets, order, centre, scale = 2 * np.eye(2)[y] - 1, np.arange(100), x.mean(0), 1 / x.std(0)
    w, b = perceptron.fit_perceptron((x - centre) * scale, targets, order, rate=0.1, batch=8)
    v, c = perceptron.fit_perceptron(x, targets, order, rate=0.1, batch=8, standard=(centre, scale))
    assert x @ v + c == pytest.approx((x - centre) * scale @ w + b)


@pytest.mark.parametrize(
    ("groups", "cooking", "weights", "expected"),
    [
        ([0, 0, 1, 1], [1, 1, 0, 0], None, [1, 0]),
        ([0, 1, 0, 1], [1, 1, 0, 0], None, [0.5, 0.5]),
        # Group 0 holds 3 of 4 cooking minutes and 1 of 6 others: (3/4 + 5/6) / 2.
        ([0, 1, 0, 1], [1, 1, 0, 0], [3, 1, 1, 5], [19 / 24, 5 / 24]),
    ],
)
def test_s_a_is_the_mean_of_sensitivity_and_specificity(groups, cooking, weights, expected):
    targets = np.array(cooking, float)[:, None]
    found = match_scores(np.array(groups), targets, 2, weights and np.array(weights, float))
    assert found.ravel() == pytest.approx(expected)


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


def test_scores_leave_out_unknown_truth_and_count_no_answer_as_wrong():
    truth, guess = np.array([0, 0, 0, 1, 1, -1]), np.array([0, 0, 1, 1, -1, 0])
    found = score(truth, guess, ["a", "b", "c"])
    assert (found.minutes, found.accuracy) == (5, 0.6)
    assert found.macro_f1 == pytest.approx(
        f1_score(truth[:5], guess[:5], labels=[0, 1], average="macro")
    )
    assert found.confusion == {"a": {"a": 2, "b": 1}, "b": {"b": 1}}


def test_calibration_error_is_the_mean_gap_by_bin():
    sure, right = np.array([0.85, 0.85, 0.25, 0.25]), np.array([True, False, False, False])
    assert calibration_error(sure, right) == pytest.approx((0.35 + 0.25) / 2)


def test_calibration_brings_a_boast_down_to_the_truth():
    slope, offset = calibrate(np.full(20_000, 0.95), np.arange(20_000) % 10 < 7, (1.0, 0.0))
    assert 1 / (1 + np.exp(-slope * np.log(19) - offset)) == pytest.approx(0.7, abs=0.01)

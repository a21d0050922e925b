"""The perceptron against scikit-learn's."""

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.linear_model import SGDClassifier

from custom_components.home_activity.engine.classifier import perceptron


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

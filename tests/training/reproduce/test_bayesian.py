import numpy as np
import pytest

from training.reproduce.multi_resident.bayesian import Network, fit_network


def test_the_jacobian_agrees_with_finite_differences():
    rng = np.random.default_rng(0)
    weights, x = rng.normal(size=4 * 20 + 21 * 2), rng.normal(size=(5, 3))
    nudges = np.eye(len(weights)) * 1e-6
    slopes = [(Network(weights + d, 3)(x) - Network(weights - d, 3)(x)) / 2e-6 for d in nudges]

    assert Network(weights, 3).jacobian(x) == pytest.approx(np.stack(slopes, axis=2), abs=1e-6)


@pytest.mark.parametrize("rows", [40, 200])
def test_it_follows_a_curve_and_not_its_noise(rows):
    # Stopping is judged on the training rows, so only the regularisation holds 61 weights back.
    rng = np.random.default_rng(0)
    x, fresh = rng.uniform(-1, 1, (rows, 1)), np.linspace(-0.9, 0.9, 99)[:, None]
    data = x, np.sin(3 * x) + rng.normal(0, 0.2, x.shape)

    assert (fit_network(data, data, rng)(fresh) - np.sin(3 * fresh)).std() < 0.1


def test_repeated_rows_are_fitted_by_their_mean():
    data = (
        np.repeat([[0.0], [1.0]], 400, axis=0),
        np.repeat([[0.0], [1.0], [0.0]], [300, 400, 100], axis=0),
    )
    network = fit_network(data, data, np.random.default_rng(0))

    assert network(np.array([[0.0], [1.0]])).ravel() == pytest.approx([0.25, 0.75], abs=0.01)

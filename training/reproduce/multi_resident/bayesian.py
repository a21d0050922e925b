"""A network with one hidden layer, fitted by Levenberg-Marquardt with Bayesian regularisation.

It minimises  beta * E_D + alpha * E_W:  the squared errors and the squared weights. After each
step the data say how many weights they really determine, from the eigenvalues l of J'J,

    gamma = sum  beta * l / (beta * l + alpha),

and  alpha = gamma / E_W,  beta = (n - gamma) / E_D  follow: MacKay's evidence framework.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats

HIDDEN = 20
MOST_EPOCHS = 200
PATIENCE = 10
_GAIN = 1e-3  # A smaller share of the validation error is no progress worth waiting for.


@dataclass(frozen=True, slots=True)
class Network:
    """`HIDDEN` tanh units and linear outputs. `weights` holds both layers, with their biases."""

    weights: Floats
    inputs: int

    def _layers(self, x: Floats) -> tuple[Floats, Floats, Floats]:
        first, second = np.split(self.weights, [(self.inputs + 1) * HIDDEN])
        x = _with_bias(x)
        return x, _with_bias(np.tanh(x @ first.reshape(-1, HIDDEN))), second.reshape(HIDDEN + 1, -1)

    def __call__(self, x: Floats) -> Floats:
        """Return the outputs for each row."""
        _, hidden, second = self._layers(x)
        return hidden @ second

    def jacobian(self, x: Floats) -> Floats:
        """Return the slope of every output of every row, `[row, output, weight]`."""
        x, hidden, second = self._layers(x)
        outputs = second.shape[1]
        back = (1 - hidden[:, None, :-1] ** 2) * second[:-1].T
        slopes = (
            np.einsum("ni,noh->noih", x, back),
            np.einsum("nh,op->nohp", hidden, np.eye(outputs)),
        )
        return np.concatenate([part.reshape(len(x), outputs, -1) for part in slopes], axis=2)


def _with_bias(x: Floats) -> Floats:
    return np.column_stack([x, np.ones(len(x))])


class _Errors:
    """The squared error of many rows, worked out once for each distinct row."""

    def __init__(self, x: Floats, y: Floats) -> None:
        self.x, which, counts = np.unique(x, axis=0, return_inverse=True, return_counts=True)
        self.y = np.zeros((len(self.x), y.shape[1]))
        np.add.at(self.y, which, y / counts[which, None])
        self.root = np.sqrt(counts)[:, None]
        self.floor = float(((y - self.y[which]) ** 2).sum()) + 1e-9

    def residuals(self, network: Network) -> Floats:
        found: Floats = (network(self.x) - self.y) * self.root
        return found.ravel()

    def total(self, network: Network) -> float:
        return float((self.residuals(network) ** 2).sum()) + self.floor


def _curvature(jacobian: Floats) -> tuple[Floats, Floats]:
    """Return the eigenvalues and eigenvectors of J'J, by way of JJ' where that is smaller."""
    wide = jacobian.shape[0] < jacobian.shape[1]
    values, vectors = np.linalg.eigh(jacobian @ jacobian.T if wide else jacobian.T @ jacobian)
    real = values > 1e-10 * values[-1]
    values, vectors = values[real], vectors[:, real]
    return values, jacobian.T @ vectors / np.sqrt(values) if wide else vectors


def fit_network(
    train: tuple[Floats, Floats],
    validation: tuple[Floats, Floats],
    rng: np.random.Generator,
    progress: Callable[[float], None] = lambda _: None,
) -> Network:
    """Fit inputs to targets, and return the epoch with the least error on `validation`."""
    errors, held_out = _Errors(*train), _Errors(*validation)
    inputs, outputs = train[0].shape[1], train[1].shape[1]
    first = rng.normal(
        0, 1 / np.sqrt(1 + (train[0] ** 2).sum(axis=1).mean()), (inputs + 1) * HIDDEN
    )
    network = Network(np.append(first, rng.normal(0, 0.1, (HIDDEN + 1) * outputs)), inputs)
    alpha, beta, damping = 0.01, 1.0, 1.0
    best, least, waited = network, held_out.total(network), 0
    for epoch in range(MOST_EPOCHS):
        progress(epoch / MOST_EPOCHS)
        w = network.weights
        jacobian = (network.jacobian(errors.x) * errors.root[:, :, None]).reshape(-1, len(w))
        values, vectors = _curvature(jacobian)
        slope = beta * jacobian.T @ errors.residuals(network) + alpha * w
        along, before = vectors.T @ slope, beta * errors.total(network) + alpha * w @ w
        while True:
            stiff = alpha + damping
            step = vectors @ (along / (beta * values + stiff)) + (slope - vectors @ along) / stiff
            network = Network(w - step, inputs)
            fit, size = errors.total(network), float(network.weights @ network.weights)
            if beta * fit + alpha * size < before:
                break
            if (damping := damping * 10) > 1e12:
                return best
        damping /= 10
        gamma = float((beta * values / (beta * values + alpha)).sum())
        alpha, beta = gamma / size, max(train[1].size - gamma, 1) / fit

        error = held_out.total(network)
        waited = 0 if error < least * (1 - _GAIN) else waited + 1
        if error < least:
            best, least = network, error
        if waited == PATIENCE:
            break
    return best

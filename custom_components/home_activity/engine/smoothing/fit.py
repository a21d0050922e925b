"""Fit the filter to the perceptron's scores, and calibrate its confidence."""

import numpy as np

from ..parameters import smoothing as params
from ..progress import Progress
from ..supervision.targets import Targets
from ..types.arrays import Floats, Mask
from ..types.home import MINUTE
from .filter import (
    MEMORY_MINUTES,
    Filter,
    own_signals,
    raw_probabilities,
    remember,
    shared_signals,
    softmax,
)


def memories(raw: Floats, times: Floats) -> Floats:
    """Return what the filter remembers before each row, by memory, row, resident and activity."""
    found = np.empty((len(MEMORY_MINUTES), *raw.shape), np.float32)
    memory = np.broadcast_to(raw[0], found[:, 0].shape)
    for row, gap in enumerate((np.diff(times, append=times[-1]) / MINUTE).tolist()):
        found[:, row] = memory
        memory = remember(memory, raw[row], gap)
    return found


def fit_filter(
    scores: Floats,
    memory: Floats,
    support: Floats,
    targets: Targets,
    class_weight: float,
    rng: np.random.Generator,
    progress: Progress,
) -> Filter:
    """Fit each resident's softmax to the labelled rows."""
    # Mistakes are no fair sample. They teach the perceptron, and would tilt every answer here.
    targets, fitted = targets.without_corrections(), []
    for resident in range(scores.shape[1]):
        progress.tick()
        drawn = targets.sample_weights(resident, params.DRAW_CLASS_WEIGHT)
        rows = rng.choice(len(drawn), params.ROWS, p=drawn)
        weights = (
            targets.sample_weights(resident, class_weight, by_episode=False)[rows] / drawn[rows]
        )
        labelled = targets.minutes @ (targets.truth[resident] >= 0) / targets.minutes.sum()
        own = slice(resident, resident + 1)
        remembered = memory[:, rows, own]
        fitted.append(
            _fit_softmax(
                own_signals(scores[rows, own], remembered, support[rows, own])[:, :, 0],
                shared_signals(raw_probabilities(scores[rows]), remembered)[:, 0],
                targets.allowed(resident, rows),
                (weights / weights.sum()).astype(np.float32),
                np.where(targets.known(resident), 0, params.NEVER_TAUGHT).astype(np.float32),
                float(labelled),
                progress,
            )
        )
    gains, bias, mixing = (np.stack(part) for part in zip(*fitted, strict=True))
    cautions = tuple(_cautions(targets, resident) for resident in range(scores.shape[1]))
    return Filter(gains, bias, mixing, targets.durations(), cautions=cautions)


def _cautions(targets: Targets, resident: int) -> tuple[float, ...]:
    """Return each activity's caution, which shrinks as the user's labels replace the weak ones."""
    minutes = targets.sure(resident).T * targets.minutes
    labelled = minutes @ (targets.truth[resident] >= 0) / np.maximum(minutes.sum(axis=1), 1)
    kept = np.interp(labelled, (0, 1), (1, params.LABELLED_CAUTION)).tolist()
    pairs = zip(targets.activities, kept, strict=True)
    return tuple(round(params.CAUTIONS.get(name, 0.0) * share, 3) for name, share in pairs)


def _fit_softmax(
    own: Floats,
    shared: Floats,
    allowed: Mask,
    weights: Floats,
    floor: Floats,
    labelled: float,
    progress: Progress,
) -> list[Floats]:
    """Make what each row allows likelier, by Adam's steps.

    The less of the time is `labelled`, the nearer it stays to the scores and the belief as they are.
    """
    least_gain, penalty = (
        float(np.interp(labelled, (0, params.WELL_LABELLED), ends))
        for ends in (params.LEAST_BELIEF_GAINS, params.PENALTIES)
    )
    size, first = allowed.shape[1], np.array(params.FIRST_GAINS, np.float32)
    values: list[Floats] = [
        first.copy(),
        np.zeros(size, np.float32),
        np.zeros((shared.shape[1], size), np.float32),
    ]
    gains, bias, mixing = values
    speed, power = ([np.zeros_like(value) for value in values] for _ in range(2))
    flat = own.reshape(len(own), -1)
    for step in range(1, params.STEPS + 1):
        progress.tick()
        probabilities = softmax((gains @ flat).reshape(-1, size) + shared @ mixing + bias + floor)
        wanted = (probabilities + 1e-12) * allowed
        error = (probabilities - wanted / wanted.sum(axis=1, keepdims=True)) * weights[:, None]
        slopes = (
            flat @ error.ravel() + penalty * (gains - first),
            error.sum(axis=0) + params.BIAS_PENALTY_SHARE * penalty * bias,
            shared.T @ error + penalty * mixing,
        )
        for value, slope, v, p in zip(values, slopes, speed, power, strict=True):
            v += params.MOMENTUM_RATE * (slope - v)
            p += (slope**2 - p) / min(step, params.VARIANCE_STEPS)
            value -= params.RATE * (1 - step / params.STEPS) * v / (np.sqrt(p) + 1e-4)
        gains[-1] = max(gains[-1], least_gain)
    return [gains, bias + floor, mixing]


def calibrate(confidence: Floats, right: Mask, usual: tuple[float, float]) -> tuple[float, float]:
    """Return the slope and offset under which answers are right as often as they claim.

    This is Platt scaling, by Newton's steps, of confidences given under the `usual` values.
    It stays near those until there are many minutes, as neighbouring ones say much the same.
    """
    start, sure = np.array(usual), confidence.clip(1e-6, 1 - 1e-6)
    x = np.stack([(np.log(sure / (1 - sure)) - usual[1]) / usual[0], np.ones(len(sure))], axis=1)
    values, pull = start.copy(), np.array(params.CALIBRATION_PULL)
    for _ in range(params.CALIBRATION_STEPS):
        p = 1 / (1 + np.exp(-x @ values))
        slope = x.T @ (p - right) + pull * (values - start)
        curvature = (x.T * (p * (1 - p) + params.LEAST_CURVATURE)) @ x + np.diag(pull)
        values -= params.CALIBRATION_RATE * np.linalg.solve(curvature, slope)
    return round(max(float(values[0]), params.LEAST_SLOPE), 4), round(float(values[1]), 4)

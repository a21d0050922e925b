"""Learns the filter from the perceptrons' scores, and makes its confidence honest."""

from collections.abc import Callable

import numpy as np

from ..supervision.targets import Lessons
from ..types.arrays import Floats, Mask
from ..types.home import MINUTE
from .filter import MEMORY_MINUTES, Filter, own_signals, raw_odds, remember, shared_signals, softmax

_ROWS = 3_000
_STEPS = 80
_PENALTY = 1e-3
_FIRST_GAINS = (2.0, 0.0, 0.0)
_NEVER_TAUGHT = -50.0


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
    lessons: Lessons,
    class_weight: float,
    rng: np.random.Generator,
    tick: Callable[[], None],
) -> Filter:
    """Fit each resident's softmax to the labelled rows."""
    fitted = []
    for resident in range(scores.shape[1]):
        tick()
        # Rare activities are drawn often, so that each is seen, and then weighted back down.
        drawn = lessons.odds(resident, 0.7)
        rows = rng.choice(len(drawn), _ROWS, p=drawn)
        weights = lessons.odds(resident, class_weight, by_episode=False)[rows] / drawn[rows]
        fitted.append(
            _fit_softmax(
                own_signals(scores[rows], memory[:, rows])[:, :, resident],
                shared_signals(raw_odds(scores[rows]), memory[:, rows])[:, resident],
                lessons.allowed(resident, rows),
                (weights / weights.sum()).astype(np.float32),
                np.where(lessons.known(resident), 0, _NEVER_TAUGHT).astype(np.float32),
            )
        )
    gains, bias, mixing = (np.stack(part) for part in zip(*fitted, strict=True))
    return Filter(gains, bias, mixing, lessons.durations())


def _fit_softmax(
    own: Floats, shared: Floats, allowed: Mask, weights: Floats, floor: Floats
) -> list[Floats]:
    """Raise the odds of what each row allows, by Adam's steps, near to the scores as they are."""
    size, first = allowed.shape[1], np.array(_FIRST_GAINS, np.float32)
    values: list[Floats] = [
        first.copy(),
        np.zeros(size, np.float32),
        np.zeros((shared.shape[1], size), np.float32),
    ]
    gains, bias, mixing = values
    speed, power = ([np.zeros_like(value) for value in values] for _ in range(2))
    flat = own.reshape(len(own), -1)
    for step in range(1, _STEPS + 1):
        odds = softmax((gains @ flat).reshape(-1, size) + shared @ mixing + bias + floor)
        wanted = (odds + 1e-12) * allowed
        error = (odds - wanted / wanted.sum(axis=1, keepdims=True)) * weights[:, None]
        slopes = (
            flat @ error.ravel() + _PENALTY * (gains - first),
            error.sum(axis=0) + 0.3 * _PENALTY * bias,
            shared.T @ error + _PENALTY * mixing,
        )
        for value, slope, v, p in zip(values, slopes, speed, power, strict=True):
            v += 0.2 * (slope - v)
            p += (slope**2 - p) / min(step, 50)
            value -= 0.2 * (1 - step / _STEPS) * v / (np.sqrt(p) + 1e-4)
    return [gains, bias + floor, mixing]


def calibrate(confidence: Floats, right: Mask, usual: tuple[float, float]) -> tuple[float, float]:
    """Return the slope and offset under which answers are right as often as they claim.

    This is Platt scaling, by Newton's steps, of confidences given under the `usual` values.
    It stays near those until there are many minutes, as neighbouring ones say much the same.
    """
    start, sure = np.array(usual), confidence.clip(1e-6, 1 - 1e-6)
    x = np.stack([(np.log(sure / (1 - sure)) - usual[1]) / usual[0], np.ones(len(sure))], axis=1)
    values, pull = start.copy(), np.array([200.0, 30.0])
    for _ in range(50):
        p = 1 / (1 + np.exp(-x @ values))
        slope = x.T @ (p - right) + pull * (values - start)
        values -= 0.3 * np.linalg.solve((x.T * (p * (1 - p) + 0.01)) @ x + np.diag(pull), slope)
    return round(max(float(values[0]), 0.1), 4), round(float(values[1]), 4)

"""Learn where and when the user's labels show the model to be wrong, so that it is not again.

A correction counts for one situation at about one hour of the day, and leaves the others alone.
"""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from ..classifier.blend import Blend, joined, situations, softmax, waking
from ..occupancy.model import LYING, Occupancy
from ..occupancy.states import IS_UP, States, kind_of_activity
from ..parameters import classifier as params
from ..parameters.supervision import CORRECTION_TIME
from ..progress import Progress
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints
from ..types.home import Label


def fit_corrections(
    blend: Blend,
    occupancy: Occupancy,
    scores: Floats,
    people: Floats,
    targets: Targets,
    zone: ZoneInfo,
    progress: Progress,
) -> Floats:
    """Return `Blend.corrections`. `scores` and `people` are by row and head."""
    heads, rows = np.nonzero(targets.labelled)
    where = people[rows, heads]
    logits = np.zeros((len(rows), len(targets.activities)))
    for head in range(len(targets.codes)):
        logits[heads == head] = blend.belief_logits(where[heads == head], np.array([head]))
    is_up = waking(targets.activities)
    logits = np.log(joined(scores[rows, heads], blend.gains[heads, :2], logits, is_up) + 1e-30)
    # An episode counts once, however long it is.
    lengths = np.maximum(targets.lengths[heads, rows], params.SHORTEST_CORRECTION)
    weights = targets.minutes[rows] * targets.trust[heads, rows] / lengths
    by_situation = np.eye(3 + 2 * len(occupancy.rooms), dtype=np.float32)
    where = where @ by_situation[situations(States(occupancy.rooms))]
    hours = np.array([_hour(time, zone) for time in targets.times[rows].tolist()])
    # Where most of the time is labelled, that a situation repeats is nothing special.
    power = params.REPEAT_POWER * (1 - blend.labelled)
    return _regress(logits, where, hours, targets.codes[heads, rows], weights, power, progress)


def _regress(
    logits: Floats,
    where: Floats,
    hours: Ints,
    codes: Ints,
    weights: Floats,
    power: float,
    progress: Progress,
) -> Floats:
    """Return the least change, by hour and situation, that makes the labelled episodes right.

    This is logistic regression with a penalty: each episode that stays wrong adds to the change.
    One episode may be chance, so each adds more where there are several, by this `power`.
    """
    found: Floats = np.zeros((24, where.shape[1], logits.shape[1]))
    wanted, pull = np.eye(logits.shape[1])[codes], found.copy()
    by_hour = (np.flatnonzero(hours == hour) for hour in range(24))
    parts = [(logits[at], where[at], where[at].T * weights[at], wanted[at]) for at in by_hour]
    episodes = np.array([weighted.sum(axis=1) for _, _, weighted, _ in parts])[:, :, None]
    repeats = _spread(episodes).clip(1, params.MOST_REPEATS)
    gains = params.CORRECTION_GAIN * repeats**power
    for _ in range(params.CORRECTION_STEPS):
        progress.tick()
        errors = [
            weighted @ (y - softmax(z + situated @ own))
            for (z, situated, weighted, y), own in zip(parts, found, strict=True)
        ]
        pull += (errors - pull) / (1 + gains * episodes)
        found = _spread(gains * pull)
    return found.round(2).astype(np.float32)


def count_stays(
    occupancy: Occupancy, labels: Sequence[Label], times: Floats, household: Floats, zone: ZoneInfo
) -> Floats | None:
    """Return `Blend.stays`, from the corrections that found someone awake in a still room.

    `household[row, state]` is what was believed at the `times`. It tells the room of a label that
    names none.
    """
    states, areas = States(occupancy.rooms), [room.area for room in occupancy.rooms]
    lying_in = states.rooms * states.among(*LYING)[:, None]
    counts = np.zeros((24, len(areas)))
    for label in labels:
        if label.source or kind_of_activity(label.activity) != IS_UP or not areas:
            continue
        hours = list({_hour(label.start, zone), _hour(label.end, zone)})
        during = household[slice(*np.searchsorted(times, [label.start, label.end]))]
        if label.area in areas:
            counts[hours, areas.index(label.area)] += label.weight
        elif (
            len(during)
            and label.end - label.start <= CORRECTION_TIME
            and (lying := during.mean(axis=0) @ lying_in).max() > 0.5
        ):
            counts[hours, lying.argmax()] += label.weight
    if not counts.any():
        return None
    found: Floats = params.STAY_FACTOR ** np.minimum(_spread(counts), params.MOST_STAYS)
    return found.round(1).astype(np.float32)


def _spread(by_hour: Floats) -> Floats:
    """Let what was found in one hour count for the hours beside it too."""
    beside = np.roll(by_hour, 1, axis=0) + np.roll(by_hour, -1, axis=0)
    found: Floats = by_hour + params.NEXT_HOUR * beside
    return found


def _hour(time: float, zone: ZoneInfo) -> int:
    return datetime.fromtimestamp(time, zone).hour

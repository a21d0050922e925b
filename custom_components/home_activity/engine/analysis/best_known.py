"""What happened, as well as is known: the user's labels laid over what was recognised."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from ..types.answers import Answer
from ..types.arrays import Floats, Ints
from ..types.home import HOUSEHOLD, MINUTE, Label, Resident
from ..types.timeline import Episode, label_indices, minutes
from .overrule import overrule


def best_known(
    episodes: Mapping[str, Sequence[Episode]],
    labels: Sequence[Label],
    residents: Sequence[Resident],
    start: float,
    end: float,
    *,
    only_told: bool = False,
) -> dict[str, list[Label]]:
    """Return stretches that do not overlap, for the household and each resident.

    The `labels` come in the order in which they were given, and the newest wins, as it does live.
    With `only_told`, the time that no label decides is left out.
    """
    everyone, times = (HOUSEHOLD, *(one.id for one in residents)), minutes(start, end)
    found: dict[str, list[Label]] = {one: [] for one in everyone}
    lanes = [episodes.get(one, ()) for one in everyone]
    indices = np.array(
        [label_indices(lane, times) for lane in lanes]
        + [_own_indices(labels, one, times) for one in everyone]
    )
    changes = np.flatnonzero(np.diff(indices, prepend=-2, append=-2).any(axis=0))
    for first, last in pairwise(changes.tolist()):
        column, since = indices[:, first].tolist(), float(times[first])
        guesses = {
            one: Answer(lane[index].activity, lane[index].confidence, since)
            for one, lane, index in zip(everyone, lanes, column, strict=False)
            if index >= 0
        }
        said = (labels[index] for index in sorted(column[len(everyone) :]) if index >= 0)
        words = [(label.resident, Answer(label.activity, 1.0, since)) for label in said]
        answers, told = overrule(guesses, words, residents)
        until = min(since + (last - first) * MINUTE, end)
        for one, answer in answers.items():
            changed = one not in guesses or guesses[one].activity != answer.activity
            if answer.activity and (not only_told or changed or one in told):
                _extend(found[one], Label(since, until, answer.activity, one))
    return found


def _own_indices(labels: Sequence[Label], resident: str, times: Floats) -> Ints:
    own = [index for index, label in enumerate(labels) if label.resident == resident]
    return np.array([*own, -1])[label_indices([labels[index] for index in own], times)]


def _extend(lane: list[Label], new: Label) -> None:
    if lane and (lane[-1].end, lane[-1].activity) == (new.start, new.activity):
        new = Label(lane.pop().start, new.end, new.activity, new.resident)
    lane.append(new)

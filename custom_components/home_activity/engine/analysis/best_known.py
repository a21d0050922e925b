"""What happened, as well as is known: the user's labels laid over what was recognised."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from ..types.answers import Answer
from ..types.arrays import Floats, Ints
from ..types.home import HOUSEHOLD, MINUTE, Label
from ..types.timeline import Episode, label_indices, minutes
from .words import overrule

# Children and guests, for whom the household answers and no resident does.
_OTHERS = "_others"


def best_known(
    episodes: Mapping[str, Sequence[Episode]],
    labels: Sequence[Label],
    residents: Sequence[str],
    start: float,
    end: float,
    *,
    only_told: bool = False,
) -> dict[str, list[Label]]:
    """Return stretches that do not overlap, for the household and each resident.

    The `labels` come in the order in which they were given, and the newest wins, as it does live.
    With `only_told`, the time that no label decides is left out.
    """
    everyone, times = (HOUSEHOLD, *residents), minutes(start, end)
    found: dict[str, list[Label]] = {one: [] for one in everyone}
    lanes = [episodes.get(one, ()) for one in everyone]
    indices = np.array(
        [label_indices([Label(x.start, x.end, x.activity) for x in lane], times) for lane in lanes]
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
        answers = _overruled(guesses, words, residents) if words else guesses
        until = min(since + (last - first) * MINUTE, end)
        for one in found.keys() & answers.keys():
            answer = answers[one]
            if answer.activity and (not only_told or _is_told(answer, guesses.get(one), words)):
                _extend(found[one], Label(since, until, answer.activity, one))
    return found


def _overruled(
    guesses: dict[str, Answer], words: list[tuple[str, Answer]], residents: Sequence[str]
) -> dict[str, Answer]:
    """Apply the words. What the household did and no resident did, someone else goes on doing."""
    household = guesses.get(HOUSEHOLD)
    if household and sum(one.activity == household.activity for one in guesses.values()) == 1:
        return overrule(guesses | {_OTHERS: household}, words, [*residents, _OTHERS])
    return overrule(guesses, words, residents)


def _is_told(answer: Answer, guess: Answer | None, words: list[tuple[str, Answer]]) -> bool:
    changed = guess is None or guess.activity != answer.activity
    return changed or any(answer is word for _, word in words)


def _own_indices(labels: Sequence[Label], resident: str, times: Floats) -> Ints:
    own = [index for index, label in enumerate(labels) if label.resident == resident]
    return np.array([*own, -1])[label_indices([labels[index] for index in own], times)]


def _extend(lane: list[Label], new: Label) -> None:
    if lane and (lane[-1].end, lane[-1].activity) == (new.start, new.activity):
        new = Label(lane.pop().start, new.end, new.activity, new.resident)
    lane.append(new)

"""What happened, as well as is known: the user's labels laid over what was recognised."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import numpy as np

from ..types.answers import Answer
from ..types.arrays import Floats, Ints
from ..types.home import HOUSEHOLD, Label, Resident
from ..types.timeline import Episode, label_indices, minutes
from .precedence import Counted, what_counts

type Episodes = Mapping[str, Sequence[Episode]]


@dataclass(frozen=True, slots=True)
class Told:
    """A stretch that labels decide. `word` is the label, unless it takes a guess as well."""

    start: float
    end: float
    activity: str
    word: Label | None


def best_known(
    episodes: Episodes,
    labels: Sequence[Label],
    residents: Sequence[Resident],
    start: float,
    end: float,
) -> dict[str, list[Label]]:
    """Return what the household and each resident did, by whole minutes."""
    found: dict[str, list[Label]] = {one: [] for one in _everyone(residents)}
    for since, until, _, counted in _steps(episodes, labels, residents, minutes(start, end), end):
        for one, answer in counted.answers.items():
            if answer.activity:
                lane = found[one]
                goes_on = lane and (lane[-1].end, lane[-1].activity) == (since, answer.activity)
                first = lane.pop().start if goes_on else since
                lane.append(Label(first, until, answer.activity, one))
    return found


def told_stretches(
    episodes: Episodes,
    labels: Sequence[Label],
    residents: Sequence[Resident],
    start: float,
    end: float,
) -> dict[str, list[Told]]:
    """Return the time that labels decide for the household and each resident, to the instant."""
    spans: list[Label | Episode] = [*labels, *chain.from_iterable(episodes.values())]
    edges = [edge for span in spans for edge in (span.start, span.end)]
    times = np.unique([edge for edge in (start, *edges) if start <= edge < end])
    found: dict[str, list[Told]] = {one: [] for one in _everyone(residents)}
    for since, until, guesses, counted in _steps(episodes, labels, residents, times, end):
        for one, answer in counted.answers.items():
            changed = one not in guesses or guesses[one].activity != answer.activity
            if answer.activity and (changed or one in counted.told):
                lane, new = found[one], Told(since, until, answer.activity, counted.told.get(one))
                if lane and replace(lane[-1], start=lane[-1].end, end=until) == new:
                    new = replace(lane.pop(), end=until)
                lane.append(new)
    return found


def _steps(
    episodes: Episodes,
    labels: Sequence[Label],
    residents: Sequence[Resident],
    times: Floats,
    end: float,
) -> Iterator[tuple[float, float, dict[str, Answer], Counted]]:
    """Yield each run of `times` without a change: its start, end, guesses and what counts."""
    everyone = _everyone(residents)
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
        words = [labels[index] for index in column[len(everyone) :] if index >= 0]
        until = float(times[last]) if last < len(times) else end
        yield since, until, guesses, what_counts(guesses, words, residents)


def _everyone(residents: Sequence[Resident]) -> tuple[str, ...]:
    return (HOUSEHOLD, *(one.id for one in residents))


def _own_indices(labels: Sequence[Label], resident: str, times: Floats) -> Ints:
    own = [index for index, label in enumerate(labels) if label.resident == resident]
    return np.array([*own, -1])[label_indices([labels[index] for index in own], times)]

"""Hold whole recordings out of training, and score what is said of their events."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from custom_components.home_activity.engine.types.arrays import Ints, Mask
from custom_components.home_activity.engine.types.home import History, Label

from ...evaluate.holdout import HistoryOutside, labels_outside
from ...evaluate.truth import label_codes
from ...readers import Source
from .records import Records

FOLDS = 5
_MARGIN = 1.5  # Seconds. Takes in the states with which a recording is opened and closed.


@dataclass(frozen=True, slots=True)
class Split:
    """The events to train on and to score, and the history and labels that training may see."""

    train: Ints
    test: Ints
    history: History
    labels: list[Label]


@dataclass(frozen=True, slots=True)
class Shares:
    """Shares of events. `both_tasks` leaves out those before every resident has begun a task."""

    resident_and_task: float
    task_given_resident: float
    both_tasks: float
    forwarded: float


def splits(source: Source, records: Records) -> Iterator[Split]:
    """Hold out every fifth recording, in turn."""
    numbers = np.unique(records.recording)
    for fold in range(min(FOLDS, len(numbers))):
        held_out = np.isin(records.recording, numbers[fold::FOLDS])
        recordings = [source.recordings[number] for number in numbers[fold::FOLDS]]
        spans = [(own.start - _MARGIN, own.end + _MARGIN) for own in recordings]
        yield Split(
            np.flatnonzero(~held_out),
            np.flatnonzero(held_out),
            HistoryOutside(source.history, spans),
            labels_outside(source.labels, spans),
        )


def current_pairs(records: Records, labels: list[Label]) -> Ints:
    """Return what each resident is in the middle of, by `[event, resident]`, or -1."""
    order = np.argsort(records.time, kind="stable")
    found = np.empty((len(order), len(records.residents)), int)
    for column, resident in enumerate(records.residents):
        tasks = [task if who == resident else "" for who, task in records.pairs]
        found[order, column] = label_codes(labels, resident, records.time[order], tasks)
    return found


class Tally:
    """By event: the pair `named` for it, each resident's pair, and whether it was `forwarded`."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.named: Ints = np.full(len(records.time), -1)
        self.guesses: Ints = np.full((len(records.time), len(records.residents)), -1)
        self.forwarded: Mask = np.ones(len(records.time), bool)

    def shares(self, labels: list[Label], only: Ints | None = None) -> Shares:
        """Score all events, or `only` some."""
        records = self._records
        rows = np.arange(len(self.named)) if only is None else only
        truth = current_pairs(records, labels)[rows]
        begun, right = (truth >= 0).all(axis=1), (truth == self.guesses[rows]).all(axis=1)
        return Shares(
            records.share_right(rows, self.named[rows]),
            records.share_right(rows, self.guesses[rows, records.part(0)[records.pair[rows]]]),
            float(right.sum(where=begun) / max(begun.sum(), 1)),
            float(self.forwarded[rows].mean()),
        )

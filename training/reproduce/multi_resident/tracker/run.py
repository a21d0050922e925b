"""Train and score the tracker, behind gates whose open share is chosen on held-out recordings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from custom_components.home_activity.engine.features.scaling import find_channels
from custom_components.home_activity.engine.parameters.gating import OPEN_SHARE
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ....errors import InputError
from ....readers import Source
from ..held_out import FOLDS, Shares, Split, Tally, current_pairs, splits
from ..records import Records
from .event_model import EventModel
from .filter import follow
from .forest import memories, vote
from .gating import EventGates, event_vectors

OPEN_SHARES = (OPEN_SHARE, 0.25, 0.5, 1.0)
"""From the product's own up. Even at 1, a group that goes with no task keeps its gate closed."""

TREES, TRIAL_TREES = 80, 20
"""A small forest is enough to compare open shares."""


@dataclass(frozen=True, slots=True)
class Tracked:
    """The tracker's scores, and the open share that each fold chose."""

    shares: Shares
    open_shares: list[float]


class _Events(NamedTuple):
    """Some whole recordings' events, and the engine's features at each."""

    rows: Ints
    x: Floats

    def take(self, which: Mask) -> Self:
        return type(self)(self.rows[which], self.x[which])


class _Fold:
    """Learns from one split's training recordings."""

    def __init__(self, source: Source, records: Records, split: Split, seed: int) -> None:
        found = find_channels(source.home, split.history)
        if not found.channels:
            raise InputError("No sensor that is in an area changes in the recordings trained on.")
        self._home, self._channels, self._records = source.home, found.channels, records
        self._labels, self._seed = split.labels, seed
        self._train, self._test = (
            _Events(rows, event_vectors(source.home, found.channels, history, records.time[rows]))
            for rows, history in ((split.train, split.history), (split.test, source.history))
        )

    def choose_open_share(self) -> float:
        """Hold out every fifth training recording, and return the share that does best on those."""
        recording = self._records.recording[self._train.rows]
        held = np.isin(recording, np.unique(recording)[::FOLDS])
        if held.all():
            return OPEN_SHARES[-1]
        track, tally = self._fit(self._train.take(~held), TRIAL_TREES), Tally(self._records)
        trial = self._train.take(held)

        def score(open_share: float) -> float:
            track(trial, open_share, tally)
            shares = tally.shares(self._labels, trial.rows)
            return shares.resident_and_task + shares.both_tasks

        return max(OPEN_SHARES, key=score)

    def answer(self, open_share: float, tally: Tally) -> None:
        """Follow the recordings that the split holds out."""
        self._fit(self._train, TREES)(self._test, open_share, tally)

    def _fit(self, train: _Events, trees: int) -> Callable[[_Events, float, Tally], None]:
        """Learn what does not depend on the open share, and return the step that does."""
        records, seed, tagged = self._records, self._seed, self._records.tagged[train.rows]
        gates = EventGates(self._home, self._channels, records, train.x, tagged, seed)
        model = EventModel(records, train.rows)
        pairs, tags = current_pairs(records, self._labels)[train.rows], records.tags()[train.rows]

        def track(test: _Events, open_share: float, tally: Tally) -> None:
            taught, passed = (
                gates.forwarded(x, records.sensor[rows], open_share) for rows, x in (train, test)
            )
            x, asked = memories(records, train.rows, taught), memories(records, test.rows, passed)
            votes = vote(x, pairs, tags, asked, trees, seed)
            tally.forwarded[test.rows] = passed
            tally.named[test.rows], tally.guesses[test.rows] = zip(
                *follow(records, test.rows, passed, model, votes), strict=True
            )

        return track


def run_tracker(
    source: Source,
    records: Records,
    seed: int,
    progress: Callable[[float], None] = lambda _: None,
) -> Tracked:
    """Score every recording by a tracker that has seen none of it."""
    tally, folds, chosen = Tally(records), list(splits(source, records)), []
    for done, split in enumerate(folds, 1):
        fold = _Fold(source, records, split, seed)
        chosen.append(fold.choose_open_share())
        fold.answer(chosen[-1], tally)
        progress(done / len(folds))
    return Tracked(tally.shares(source.labels), chosen)

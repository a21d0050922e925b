"""The paper's semi-supervised run: label the unlabelled minutes by prediction, and train again."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ...evaluate.answers import Answers, only_at
from ...evaluate.folds import Fold
from ...evaluate.literal.base_station import base_station
from ...evaluate.trial import Trial

UNLABELLED = 1 - 17_230 / 27_339
"""The share of the paper's minutes that had no label."""


@dataclass(frozen=True, slots=True)
class SelfTraining:
    """Answers without and with the predicted labels, and which hidden labels were found again."""

    before: Answers
    after: Answers
    recovered: Mask


def hide_episodes(codes: Ints, train: Mask, rng: np.random.Generator) -> Ints:
    """Return the training labels, less whole episodes, until as many are missing as in the paper.

    Most public datasets label every minute, which would leave this run nothing to do. An
    activity keeps its last episode, and none is hidden that would overshoot.
    """
    kept = np.where(train, codes, -1)
    # An episode is found in all the labels, since shuffled test minutes would cut it to pieces.
    episodes = np.split(np.arange(len(codes)), np.flatnonzero(np.diff(codes)) + 1)
    room = UNLABELLED * train.sum() - (train & (codes < 0)).sum()
    left = np.bincount(kept[kept >= 0])
    for index in rng.permutation(len(episodes)):
        rows = episodes[index]
        size = (kept[rows] >= 0).sum()
        if 0 < size <= room and size < left[codes[rows[0]]]:
            left[codes[rows[0]]] -= size
            kept[rows], room = -1, room - size
    return kept


def self_train(
    trial: Trial,
    fold: Fold,
    vectors: list[Floats],
    gate: Callable[[dict[str, Ints]], Mask],
    seed: int,
) -> SelfTraining:
    """Run one round of self-training, behind the gates that `gate` finds from the kept labels."""
    rng = np.random.default_rng(seed)
    kept = {name: hide_episodes(codes, fold.train, rng) for name, codes in trial.truth.items()}
    forwarded = gate(kept)
    first = base_station(vectors, forwarded, kept, np.arange(len(trial.times)), seed)
    filled = {name: np.where(own >= 0, own, first.guesses[name]) for name, own in kept.items()}
    return SelfTraining(
        first.at(fold.test),
        base_station(vectors, forwarded, only_at(filled, fold.train), fold.test, seed),
        np.concatenate(
            [
                (filled[name] == codes)[fold.train & (codes >= 0) & (kept[name] < 0)]
                for name, codes in trial.truth.items()
            ]
        ),
    )

"""Ways to split a trial's minutes into those trained on and those scored."""

import math
import warnings
from dataclasses import dataclass
from datetime import date
from itertools import islice, pairwise

import numpy as np
from sklearn.model_selection import StratifiedKFold

from custom_components.home_activity.engine.types.arrays import Ints, Mask
from custom_components.home_activity.engine.types.home import MINUTE

from ..errors import InputError
from .holdout import Spans
from .trial import Trial, midnight

CUTS = (0.4, 0.6, 0.8)


@dataclass(frozen=True, slots=True)
class FoldDates:
    """The first and the last day trained on, and the first and the last day scored."""

    train: tuple[str, str]
    test: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Fold:
    """Minutes to train on, and minutes to score.

    A method that reads labels and history itself must do without the labels within `hidden`,
    and the history from `until` on.
    """

    train: Mask
    test: Ints
    hidden: Spans
    until: float = math.inf

    def dates(self, trial: Trial) -> FoldDates:
        """Name the fold's days."""
        train, test = (
            (trial.dates[days[0]].isoformat(), trial.dates[days[-1]].isoformat())
            for days in (trial.day[self.train], trial.day[self.test])
        )
        return FoldDates(train, test)


def later_days(trial: Trial, test_from: date | None = None) -> list[Fold]:
    """Train on the first 40%, 60% and 80% of the labelled days, each scored on the next 20%.

    With `test_from` there is one fold, which scores that day and all after it.
    """
    count = len(trial.dates)
    if test_from:
        cuts = {sum(day < test_from for day in trial.dates)}
        if cuts & {0, count}:
            raise InputError(
                f"--test-from {test_from} needs labelled days both before it and from it on. "
                f"They run from {trial.dates[0]} to {trial.dates[-1]}."
            )
    elif count < 2:
        raise InputError(
            f"Scoring on later days needs labels on two days or more, and only {trial.dates[0]} has any."
        )
    else:
        cuts = {min(max(round(share * count), 1), count - 1) for share in CUTS}
    folds = []
    for first, last in pairwise([*sorted(cuts), count]):
        train, cut = trial.day < first, midnight(trial.dates[first], trial.home.time_zone)
        test = np.flatnonzero(~train & (trial.day < last))
        known = {code for codes in trial.truth.values() for code in np.unique(codes[train])} - {-1}
        if len(known) >= 2:
            folds.append(Fold(train, test, [(cut, math.inf)], cut))
    if not folds:
        raise InputError(
            "The labels of the days to train on name fewer than two activities. "
            "Label more, or train on more days."
        )
    return folds


def stratified(trial: Trial, seed: int) -> list[Fold]:
    """Return the first paper's five folds: each scores a shuffled tenth of every activity."""
    rows = np.flatnonzero(trial.labelled)
    together = np.column_stack(list(trial.truth.values()))[rows]
    _, classes, sizes = np.unique(together, axis=0, return_inverse=True, return_counts=True)
    if sizes.max() < 10:
        raise InputError("Stratified folds need an activity with ten labelled minutes or more.")
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        # It warns of a class with under ten minutes, which is then just absent from some folds.
        splits = StratifiedKFold(10, shuffle=True, random_state=seed).split(rows, classes)
        tests = [rows[test] for _, test in islice(splits, 5)]
    return [
        Fold(
            ~np.isin(np.arange(len(trial.times)), test),
            test,
            [(at - MINUTE / 2, at + MINUTE / 2) for at in trial.times[test].tolist()],
        )
        for test in tests
    ]


def scored_minutes(folds: list[Fold]) -> Ints:
    """Return every fold's minutes to score, in the order in which their answers are joined."""
    return np.concatenate([fold.test for fold in folds])

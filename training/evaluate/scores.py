"""A method's answers, as figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from custom_components.home_activity.engine.training.metrics import score
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from .answers import Answers
from .trial import Trial

BINS = 10


@dataclass(frozen=True, slots=True)
class ActivityFigures:
    """One activity against the rest. Balanced accuracy is the mean of sensitivity and specificity."""

    minutes: int
    precision: float
    recall: float
    f1: float
    balanced_accuracy: float


@dataclass(frozen=True, slots=True)
class Bin:
    """The minutes given about the same confidence, and the share of them that were right."""

    minutes: int
    confidence: float
    accuracy: float


@dataclass(frozen=True, slots=True)
class Calibration:
    """The expected calibration error, and the bins behind it."""

    error: float
    bins: list[Bin]


@dataclass(frozen=True, slots=True)
class ResidentFigures:
    """One resident's figures. `confusion[truth][guess]` counts minutes."""

    minutes: int
    accuracy: float
    macro_f1: float
    balanced_accuracy: float
    activities: dict[str, ActivityFigures]
    confusion: dict[str, dict[str, int]]
    calibration: Calibration | None


@dataclass(frozen=True, slots=True)
class Figures:
    """A method's figures, as means over its residents."""

    accuracy: float
    macro_f1: float
    balanced_accuracy: float
    reduction: float
    training_seconds: float
    answer_seconds: float
    residents: dict[str, ResidentFigures]


def figures(trial: Trial, minutes: Ints, answers: Answers) -> Figures:
    """Score the answers given at `minutes`, for everyone who has a label among them."""
    residents = {
        name: resident_figures(
            codes[minutes], answers.guesses[name], answers.confidence.get(name), trial.activities
        )
        for name, codes in trial.truth.items()
        if (codes[minutes] >= 0).any()
    }
    return Figures(
        fmean(own.accuracy for own in residents.values()),
        fmean(own.macro_f1 for own in residents.values()),
        fmean(own.balanced_accuracy for own in residents.values()),
        trial.reduction(answers.forwarded),
        answers.training_seconds,
        answers.answer_seconds,
        residents,
    )


def resident_figures(
    truth: Ints, guess: Ints, confidence: Floats | None, activities: Sequence[str]
) -> ResidentFigures:
    """Score the labelled minutes. One without an answer is wrong."""
    found = score(truth, guess, activities)
    by_activity = {}
    for name, own in found.activities.items():
        mistaken = sum(row.get(name, 0) for true, row in found.confusion.items() if true != name)
        specificity = 1 - mistaken / max(found.minutes - own.minutes, 1)
        by_activity[name] = ActivityFigures(
            own.minutes, own.precision, own.recall, own.f1, (own.recall + specificity) / 2
        )
    answered = (truth >= 0) & (guess >= 0)
    return ResidentFigures(
        found.minutes,
        found.accuracy,
        found.macro_f1,
        fmean(own.balanced_accuracy for own in by_activity.values()),
        by_activity,
        found.confusion,
        None
        if confidence is None or not answered.any()
        else calibration(confidence[answered], (truth == guess)[answered]),
    )


def calibration(confidence: Floats, right: Mask) -> Calibration:
    """Compare confidence with accuracy, in tenths of confidence."""
    which = np.minimum((confidence * BINS).astype(int), BINS - 1)
    bins: Iterable[Mask] = (which == index for index in np.unique(which))
    return Calibration(
        calibration_error(confidence, right, BINS),
        [Bin(int(b.sum()), float(confidence[b].mean()), float(right[b].mean())) for b in bins],
    )


def calibration_error(confidence: Floats, right: Mask, bins: int = 10) -> float:
    """Return the expected calibration error: the mean gap between confidence and accuracy."""
    which = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(which, confidence - right, bins)).sum() / max(len(right), 1))

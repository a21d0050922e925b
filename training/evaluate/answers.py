"""What any method answered at the minutes that it is scored on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from time import process_time
from typing import Protocol, Self

import numpy as np
from sklearn.dummy import DummyClassifier

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask


@dataclass(frozen=True, slots=True)
class Answers:
    """By resident, each minute's activity code (-1 for none) and, if given, its confidence.

    `forwarded[minute, area]` says which gates were open. The seconds are processor time: to
    train one model, and to answer one minute.
    """

    guesses: dict[str, Ints]
    forwarded: Mask
    training_seconds: float
    answer_seconds: float
    confidence: dict[str, Floats] = field(default_factory=dict)

    def at(self, rows: Ints) -> Self:
        """Return only some of the answers."""
        return replace(
            self,
            guesses={name: own[rows] for name, own in self.guesses.items()},
            forwarded=self.forwarded[rows],
            confidence={name: own[rows] for name, own in self.confidence.items()},
        )


def join(parts: Sequence[Answers]) -> Answers:
    """Put the answers of several folds end to end."""
    first = parts[0]
    return Answers(
        {name: np.concatenate([part.guesses[name] for part in parts]) for name in first.guesses},
        np.concatenate([part.forwarded for part in parts]),
        float(np.mean([part.training_seconds for part in parts])),
        float(np.mean([part.answer_seconds for part in parts])),
        {name: np.concatenate([p.confidence[name] for p in parts]) for name in first.confidence},
    )


class Classifier(Protocol):
    """The part of a scikit-learn classifier that is used here."""

    def fit(self, x: Floats, y: Ints) -> Self:
        """Learn the classes `y` of the rows `x`."""

    def predict(self, x: Floats) -> Ints:
        """Return each row's class."""


def classify(
    classifier: Classifier, x: Floats, taught: dict[str, Ints], test: Ints, forwarded: Mask
) -> Answers:
    """Fit each resident's rows of `x` whose code in `taught` is known, and answer the `test` rows."""
    guesses, training, answering = {}, 0.0, 0.0
    for resident, codes in taught.items():
        known = codes >= 0
        began = process_time()
        if len(np.unique(codes[known])) > 1:
            fitted = classifier.fit(x[known], codes[known])
        else:
            fitted = DummyClassifier().fit(x[:1], [codes.max()])
        trained = process_time()
        guesses[resident] = fitted.predict(x[test])
        training += trained - began
        answering += process_time() - trained
    return Answers(guesses, forwarded[test], training, answering / len(test))


def only_at(truth: dict[str, Ints], minutes: Mask) -> dict[str, Ints]:
    """Return each resident's labels at some minutes, and -1 at the rest."""
    return {resident: np.where(minutes, codes, -1) for resident, codes in truth.items()}

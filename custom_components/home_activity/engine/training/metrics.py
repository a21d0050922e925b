"""How good answers were."""

from collections.abc import Sequence

import numpy as np

from ..types.arrays import Floats, Ints
from ..types.report import ActivityScore, Score


def confusion_matrix(truth: Ints, guess: Ints, size: int, weights: Floats | None = None) -> Floats:
    """Count by truth and guess. Unknown truth is left out; no answer is an extra column."""
    known = truth >= 0
    cells = truth[known].astype(int) * (size + 1) + guess[known] % (size + 1)
    counts = np.bincount(cells, None if weights is None else weights[known], size * (size + 1))
    return counts.reshape(size, size + 1).astype(float)


def f1_scores(confusion: Floats) -> Floats:
    """Return each activity's F1: twice its hits, over its true and its guessed minutes."""
    both = confusion.sum(axis=1) + confusion.sum(axis=0)[:-1]
    return np.asarray(2 * confusion.diagonal() / np.maximum(both, 1e-9))


def score(truth: Ints, guess: Ints, activities: Sequence[str]) -> Score:
    """Score guesses, where both are indices in `activities`, and -1 is unknown."""
    confusion = confusion_matrix(truth, guess, len(activities))
    true, guessed, hits = (
        confusion.sum(axis=1),
        confusion.sum(axis=0),
        confusion.diagonal(),
    )
    f1, present = f1_scores(confusion), np.flatnonzero(true).tolist()
    return Score(
        minutes=int(true.sum()),
        accuracy=float(hits.sum() / max(true.sum(), 1)),
        macro_f1=float(f1[present].mean()) if present else 0.0,
        activities={
            activities[i]: ActivityScore(
                int(true[i]),
                float(hits[i] / max(guessed[i], 1)),
                float(hits[i] / true[i]),
                float(f1[i]),
            )
            for i in present
        },
        confusion={
            activities[i]: {
                name: int(count)
                for name, count in zip(activities, confusion[i], strict=False)
                if count
            }
            for i in present
        },
    )

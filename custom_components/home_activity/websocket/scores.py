"""One resident's results, activity by activity, as the Model page tells them."""

from collections import Counter
from collections.abc import Iterable

from ..engine.model import Model
from ..engine.types.home import HOUSEHOLD
from ..engine.types.report import Score
from .command import Message

ENOUGH_EXAMPLES = 5
_POOR_F1 = 0.5
# A figure from less time than this is chance, and the page says "not tested".
_FEWEST_MINUTES = 10
_NOTABLE_SHARE = 0.05
_MISTAKES_SHOWN = 2


def resident_result(
    model: Model,
    previous: Model | None,
    resident: str,
    activities: Iterable[str],
    labels: Counter[tuple[str, str]],
) -> Message:
    """Return a resident's scores beside those of the model before.

    `labels` counts the stored labels by resident and activity.
    """
    score = model.report.scores.get(resident)
    before = previous.report.scores.get(resident) if previous else None
    examples = model.report.examples.get(resident, {})
    known = previous.report.examples.get(resident, {}) if previous else {}
    stored = {
        one: sum(labels[who, one] for who in {resident, HOUSEHOLD}) for one in model.activities
    }
    return {
        "id": resident,
        "new_examples": sum(examples.values()) - sum(known.values()),
        "score": score.macro_f1 if score else None,
        "previous_score": before.macro_f1 if before else None,
        "minutes": score.minutes if score else 0,
        "activities": [
            _activity_result(activity, examples.get(activity, 0), stored[activity], score, before)
            for activity in activities
            if activity in model.activities
        ],
    }


def _tested(score: Score | None, activity: str) -> Message | None:
    found = score.activities.get(activity) if score else None
    if found is None or found.minutes < _FEWEST_MINUTES:
        return None
    return {"f1": found.f1, "recall": found.recall, "precision": found.precision}


def _activity_result(
    activity: str, examples: int, labels: int, score: Score | None, before: Score | None
) -> Message:
    tested, earlier = _tested(score, activity), _tested(before, activity)
    guesses = score.confusion.get(activity, {}) if score and tested else {}
    total = sum(guesses.values())
    mistakes = [
        {"activity": guess, "share": minutes / total}
        for guess, minutes in sorted(guesses.items(), key=lambda item: -item[1])
        if guess != activity and minutes >= _NOTABLE_SHARE * total
    ]
    return {
        "activity": activity,
        "examples": examples,
        "labels": labels,
        "needs_examples": (examples or labels) < ENOUGH_EXAMPLES
        or (tested is not None and tested["f1"] < _POOR_F1),
        "score": tested,
        "previous_f1": earlier["f1"] if earlier else None,
        "mistaken_for": mistakes[:_MISTAKES_SHOWN],
    }

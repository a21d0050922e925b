"""Uses the latest labelled days to choose settings, and to score models as they run live."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..model import Model, Network
from ..recogniser import Recogniser
from ..supervision.targets import Lessons
from ..types.arrays import Floats, Ints
from ..types.home import DAY, HOUR, History
from .fitting import Choice, Fitter
from .metrics import confusion_matrix, f1_scores
from .settings import Settings

LEAST_MINUTES = 60
_MOST_DAYS = 7
_CHANCE = 0.2  # A gain below this, over the root of the held-out episodes, is taken for chance.


def split_time(lessons: Lessons, zone_offset: float) -> float | None:
    """Return the midnight that holds out the last quarter of the labelled days, up to a week.

    Return `None` if there are too few labels to leave two activities on each side.
    """
    labelled = (lessons.truth >= 0).any(axis=0)
    days = np.unique((lessons.times[labelled] + zone_offset) // DAY)
    for count in range(min(max(round(len(days) / 4), 1), _MOST_DAYS), len(days) // 2 + 1):
        split = float(days[-count] * DAY - zone_offset)
        later = lessons.times >= split
        sides = [
            np.unique(side[side >= 0])
            for side in (lessons.truth[:, later], lessons.truth[:, ~later])
        ]
        if lessons.minutes[labelled & later].sum() >= LEAST_MINUTES and min(map(len, sides)) >= 2:
            return split
    return None


def merit(truth: Ints, guess: Ints, size: int, minutes: Floats | None = None) -> float:
    """Return the mean of macro-F1 and accuracy, over the residents who have labels."""
    found = []
    for wanted, given in zip(truth, guess, strict=True):
        confusion = confusion_matrix(wanted, given, size, minutes)
        if (true := confusion.sum(axis=1)).any():
            found += [f1_scores(confusion)[true > 0].mean(), confusion.trace() / true.sum()]
    return float(np.mean(found)) if found else 0.0


def first_choice(settings: Settings) -> Choice:
    """Return what is used until held-out days show something better."""
    usual = Choice()
    return Choice(
        usual.match_rate if settings.match_rate is None else settings.match_rate,
        usual.class_weight if settings.class_weight is None else settings.class_weight,
    )


def choose(fitter: Fitter, rows: int, settings: Settings) -> tuple[Choice, Network]:
    """Try one change at a time on the first `rows` rows, and keep those that help on the rest."""
    later = fitter.lessons.take(slice(rows, None))

    def attempt(choice: Choice) -> tuple[float, Choice, Network]:
        network, odds = fitter.fit(rows, choice)
        guess = odds[rows:].argmax(axis=2).T
        return merit(later.truth, guess, len(later.activities), later.minutes), choice, network

    changes: list[Callable[[Choice], Choice]] = []
    if settings.match_rate is None and settings.groups is None:
        changes.append(lambda choice: replace(choice, match_rate=0.85))
    if settings.class_weight is None:
        changes.append(lambda choice: replace(choice, class_weight=0.3))
    if (fitter.lessons.truth[:, :rows] < 0).mean() > 0.05:
        changes.append(lambda choice: replace(choice, self_taught=True))
    episodes = (later.minutes / later.lengths)[later.truth >= 0].sum()
    margin = max(_CHANCE / episodes**0.5, 0.01)
    best = attempt(first_choice(settings))
    for change in changes:
        if (other := attempt(change(best[1])))[0] > best[0] + margin:
            best = other
    return best[1:]


@dataclass(frozen=True, slots=True, eq=False)
class Trial:
    """A model's answers by resident and labelled minute. Where it had none, `truth` is -1."""

    truth: Ints
    guess: Ints
    confidence: Floats


def run_trial(model: Model, history: History, lessons: Lessons, tick: Callable[[], None]) -> Trial:
    """Replay the history through a model, and collect its answers at the lessons' times."""
    code = {name: index for index, name in enumerate(lessons.activities)}
    rows = {time: row for row, time in enumerate(lessons.times.tolist())}
    truth = np.full_like(lessons.truth, -1)
    guess, confidence = truth.copy(), np.zeros(truth.shape)
    first, last = lessons.times[[0, -1]].tolist()
    for count, decision in enumerate(Recogniser(model).replay(history, last, first - 2 * HOUR)):
        if count % 256 == 0:
            tick()
        if (row := rows.get(decision.time)) is None:
            continue
        for index, resident in enumerate(model.residents):
            answer = decision.answers[resident]
            if answer.activity is not None:
                truth[index, row] = lessons.truth[index, row]
                guess[index, row] = code.get(answer.activity, -1)
                confidence[index, row] = answer.confidence
    return Trial(truth, guess, confidence)

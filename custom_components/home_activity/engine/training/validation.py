"""Use the latest labelled days to tune settings, and to score models as they run live."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..model import Model, Network
from ..parameters import training as params
from ..progress import Progress
from ..recogniser import Recogniser
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints
from ..types.home import DAY, History
from .fitting import Fitter, Hyperparameters
from .metrics import confusion_matrix, f1_scores
from .settings import Settings


def split_time(targets: Targets, zone_offset: float) -> float | None:
    """Return the midnight that holds out the last quarter of the labelled days, up to a week.

    Return `None` if there are too few labels to leave two activities on each side.
    """
    labelled = (targets.truth >= 0).any(axis=0)
    days = np.unique((targets.times[labelled] + zone_offset) // DAY)
    fewest = min(max(round(len(days) * params.HELD_OUT_SHARE), 1), params.MOST_HELD_OUT_DAYS)
    for count in range(fewest, len(days) // 2 + 1):
        split = float(days[-count] * DAY - zone_offset)
        later = targets.times >= split
        sides = [
            np.unique(side[side >= 0])
            for side in (targets.truth[:, later], targets.truth[:, ~later])
        ]
        if (
            targets.minutes[labelled & later].sum() >= params.LEAST_MINUTES
            and min(map(len, sides)) >= 2
        ):
            return split
    return None


def mean_score(truth: Ints, guess: Ints, size: int, minutes: Floats | None = None) -> float:
    """Return the mean of macro-F1 and accuracy, over the residents who have labels."""
    found = []
    for wanted, given in zip(truth, guess, strict=True):
        confusion = confusion_matrix(wanted, given, size, minutes)
        if (true := confusion.sum(axis=1)).any():
            found += [f1_scores(confusion)[true > 0].mean(), confusion.trace() / true.sum()]
    return float(np.mean(found)) if found else 0.0


def default_hyperparameters(settings: Settings) -> Hyperparameters:
    """Return what is used until held-out days show something better."""
    usual = Hyperparameters()
    return Hyperparameters(
        usual.match_rate if settings.match_rate is None else settings.match_rate,
        usual.class_weight if settings.class_weight is None else settings.class_weight,
    )


def is_representative(targets: Targets) -> bool:
    """Say whether enough is labelled to tune on. A few labels are mostly of the mistakes."""
    labelled = targets.minutes @ (targets.truth >= 0).any(axis=0)
    return bool(labelled >= params.FEW_LABELS * targets.minutes.sum())


def tune(fitter: Fitter, rows: int, settings: Settings) -> tuple[Hyperparameters, Network]:
    """Try one change at a time on the first `rows` rows, and keep those that help on the rest."""
    later = fitter.targets.take(slice(rows, None))

    def attempt(choice: Hyperparameters) -> tuple[float, Hyperparameters, Network]:
        network, probabilities = fitter.fit(rows, choice)
        guess = probabilities[rows:].argmax(axis=2).T
        return mean_score(later.truth, guess, len(later.activities), later.minutes), choice, network

    changes: list[Callable[[Hyperparameters], Hyperparameters]] = []
    if settings.match_rate is None and settings.groups is None:
        changes.append(lambda choice: replace(choice, match_rate=params.OTHER_MATCH_RATE))
    if settings.class_weight is None:
        changes.append(lambda choice: replace(choice, class_weight=params.OTHER_CLASS_WEIGHT))
    if (fitter.targets.truth[:, :rows] < 0).mean() > params.UNLABELLED_SHARE:
        changes.append(lambda choice: replace(choice, self_taught=True))
    if not is_representative(later):
        changes.clear()
    episodes = (later.minutes / later.lengths)[later.truth >= 0].sum()
    margin = max(params.CHANCE_GAIN / episodes**0.5, params.LEAST_GAIN)
    best = attempt(default_hyperparameters(settings))
    for change in changes:
        if (other := attempt(change(best[1])))[0] > best[0] + margin:
            best = other
    return best[1:]


@dataclass(frozen=True, slots=True, eq=False)
class Predictions:
    """A model's answers by resident and labelled minute. Where it had none, `truth` is -1.

    `confidence` is 0 where it is not the filter's.
    """

    truth: Ints
    guess: Ints
    confidence: Floats


def predict_targets(
    model: Model, history: History, targets: Targets, progress: Progress
) -> Predictions:
    """Replay the history through a model, and collect its answers at the targets' times."""
    code = {name: index for index, name in enumerate(targets.activities)}
    rows = {time: row for row, time in enumerate(targets.times.tolist())}
    truth = np.full_like(targets.truth, -1)
    guess, confidence = truth.copy(), np.zeros(truth.shape)
    first, last = targets.times[[0, -1]].tolist()
    for decision in progress.track(Recogniser(model).replay(history, last, first - params.WARM_UP)):
        if (row := rows.get(decision.time)) is None:
            continue
        for index, resident in enumerate(model.residents):
            answer = decision.answers[resident]
            if answer.activity is not None:
                truth[index, row] = targets.truth[index, row]
                guess[index, row] = code.get(answer.activity, -1)
                confidence[index, row] = 0 if answer.tracked else answer.confidence
    return Predictions(truth, guess, confidence)

"""Hold the latest labelled days out, and score a model on them as it would run live."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from ..model import Model
from ..parameters import training as params
from ..progress import Progress
from ..recogniser import Recogniser
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints, Mask
from ..types.home import DAY, MINUTE, History
from ..types.timeline import starting_at
from .metrics import confusion_matrix, f1_scores


def split_time(labelled: Targets, time_zone: str) -> float | None:
    """Return the midnight that holds out the last quarter of the labelled days, up to a week.

    Return `None` if there are too few labels to leave two activities on each side.
    """
    if not len(labelled.times):
        return None
    offset = datetime.fromtimestamp(labelled.times[-1], ZoneInfo(time_zone)).utcoffset()
    seconds, truth = offset.total_seconds() if offset else 0.0, labelled.truth
    days = np.unique((labelled.times + seconds) // DAY)
    fewest = min(max(round(len(days) * params.HELD_OUT_SHARE), 1), params.MOST_HELD_OUT_DAYS)
    for count in range(fewest, len(days) // 2 + 1):
        split = float(days[-count] * DAY - seconds)
        later = labelled.times >= split
        sides = (np.unique(side[side >= 0]) for side in (truth[:, later], truth[:, ~later]))
        if later.sum() >= params.LEAST_MINUTES and min(map(len, sides)) >= 2:
            return split
    return None


def is_representative(labelled: Targets) -> bool:
    """Say whether much of the time is labelled. A few labels are mostly of the mistakes."""
    span = max(float(np.ptp(labelled.times)), DAY) / MINUTE
    return bool(len(labelled.times) >= params.FEW_LABELS * span)


@dataclass(frozen=True, slots=True, eq=False)
class Predictions:
    """A model's answers to some `targets`, by resident and minute. With no answer, `truth` is -1."""

    targets: Targets
    truth: Ints
    guess: Ints
    confidence: Floats

    def take(self, rows: Mask) -> Predictions:
        """Return only some minutes."""
        truth, guess = self.truth[:, rows], self.guess[:, rows]
        return Predictions(self.targets.take(rows), truth, guess, self.confidence[:, rows])

    def mean_score(self) -> float:
        """Return the mean of macro-F1 and accuracy, over the residents who have labels."""
        found = []
        for wanted, given in zip(self.truth, self.guess, strict=True):
            confusion = confusion_matrix(wanted, given, len(self.targets.activities))
            if (true := confusion.sum(axis=1)).any():
                found += [f1_scores(confusion)[true > 0].mean(), confusion.trace() / true.sum()]
        return float(np.mean(found)) if found else 0.0


def predict_targets(
    model: Model, history: History, targets: Targets, progress: Progress
) -> Predictions:
    """Replay the history through a model, and collect its answers at the targets' times."""
    code = {name: index for index, name in enumerate(targets.activities)}
    rows = {time: row for row, time in enumerate(targets.times.tolist())}
    wanted = targets.truth[: len(model.residents)]
    truth = np.full_like(wanted, -1)
    guess, confidence = truth.copy(), np.zeros(truth.shape)
    first, last = targets.times[[0, -1]].tolist()
    history = starting_at(history, first - params.REMEMBERED)
    for snapshot in progress.track(Recogniser(model).replay(history, last, first - params.WARM_UP)):
        if (row := rows.get(snapshot.time)) is None:
            continue
        for index, resident in enumerate(model.residents):
            if (answer := snapshot.answers[resident]).activity is not None:
                truth[index, row] = wanted[index, row]
                guess[index, row] = code.get(answer.activity, -1)
                confidence[index, row] = answer.confidence
    return Predictions(targets, truth, guess, confidence)


def calibrate(predicted: Predictions, usual: tuple[float, float]) -> tuple[float, float]:
    """Return the slope and offset under which answers are right as often as they claim.

    This is Platt scaling, by Newton's steps, of confidences given under the `usual` values.
    It stays near those until there are many minutes, as neighbouring ones say much the same.
    """
    known = predicted.truth >= 0
    right, sure = (
        (predicted.guess == predicted.truth)[known],
        predicted.confidence[known].clip(0.01, 0.99),
    )
    x = np.stack([(np.log(sure / (1 - sure)) - usual[1]) / usual[0], np.ones(len(sure))], axis=1)
    start, pull = np.array(usual), np.array(params.CALIBRATION_PULL)
    values = start.copy()
    for _ in range(params.CALIBRATION_STEPS):
        p = 1 / (1 + np.exp(-x @ values))
        slope = x.T @ (p - right) + pull * (values - start)
        curvature = (x.T * (p * (1 - p) + params.LEAST_CURVATURE)) @ x + np.diag(pull)
        values -= params.CALIBRATION_RATE * np.linalg.solve(curvature, slope)
    return round(max(float(values[0]), params.LEAST_SLOPE), 4), round(float(values[1]), 4)

"""The product's own engine, trained and replayed as it is in Home Assistant."""

import math
from time import process_time

import numpy as np

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.arrays import Floats
from custom_components.home_activity.engine.types.home import DAY

from .answers import Answers
from .folds import Fold
from .holdout import HistoryOutside, labels_outside
from .trial import Trial


def run_product(trial: Trial, fold: Fold, settings: Settings) -> tuple[Answers, Model]:
    """Train on what a fold leaves of the history and the labels, and answer its minutes."""
    began = process_time()
    model = train(
        trial.home,
        HistoryOutside(trial.history, [(fold.until, math.inf)]),
        labels_outside(trial.labels, fold.hidden),
        until=None if math.isinf(fold.until) else fold.until,
        settings=settings,
    ).model
    trained = process_time()

    times = trial.times[fold.test].tolist()
    rows = {time: row for row, time in enumerate(times)}
    codes = {activity: code for code, activity in enumerate(trial.activities)}
    guesses = {resident: np.full(len(times), -1) for resident in trial.truth}
    confidence: dict[str, Floats] = {resident: np.zeros(len(times)) for resident in trial.truth}
    forwarded = np.zeros((len(times), len(trial.home.areas)), bool)
    replayed = 0
    for decision in Recogniser(model).replay(trial.history, times[-1], times[0] - DAY):
        replayed += 1
        if (row := rows.get(decision.time)) is None:
            continue
        forwarded[row] = [area.id in decision.forwarded for area in trial.home.areas]
        for resident in trial.truth:
            answer = decision.answers[resident]
            guesses[resident][row] = codes.get(answer.activity or "", -1)
            confidence[resident][row] = answer.confidence
    # An area that the model has no use for is never forwarded, but no gate holds it back.
    forwarded |= not settings.gated
    answering = (process_time() - trained) / max(replayed, 1)
    return Answers(guesses, forwarded, trained - began, answering, confidence), model

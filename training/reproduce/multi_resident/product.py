"""The product's engine on the same events, with whole recordings held out.

The engine says what each resident is doing, but not who set a sensor off. An event goes to the
resident and task with the most of: the engine's odds of that task, times how often the sensor
fires during it in the recordings trained on. That is the paper's probability, without its leak.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from custom_components.home_activity.engine.analysis.explain import explain
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.arrays import Floats, Ints
from custom_components.home_activity.engine.types.home import MINUTE, History, Label

from ...evaluate.holdout import HistoryOutside, labels_outside
from ...evaluate.truth import label_codes
from ...readers import Source
from .records import Records

FOLDS = 5
_MARGIN = 1.5  # Seconds. Takes in the states with which a recording is opened and closed.


@dataclass(frozen=True, slots=True)
class EngineFigures:
    """Shares of events. `both_tasks` leaves out those before every resident has begun a task."""

    resident_and_task: float
    task_given_resident: float
    both_tasks: float


def _ask(
    model: Model, history: History, records: Records, rows: Ints
) -> Iterator[tuple[list[int], Floats]]:
    """Yield each resident's pair and every pair's odds at each event, from the changes so far."""
    recogniser, changes = Recogniser(model), iter(history)
    codes = {pair: code for code, pair in enumerate(records.pairs)}
    change = next(changes, None)
    for time in records.time[rows].tolist():
        while change and change[0] <= time:
            recogniser.observe(*change)
            change = next(changes, None)
        guesses, odds = [], np.zeros(len(codes) + 1)
        for resident in records.residents:
            why = explain(recogniser, time, resident)
            activity = why.answer.activity or ""
            guesses.append(codes.get((resident, activity), -1))
            for task, share in ((activity, why.answer.confidence), *why.runners_up):
                odds[codes.get((resident, task), -1)] = share
        yield guesses, odds[:-1]


def firing_rates(records: Records, rows: Ints, labels: list[Label]) -> Floats:
    """Return events a second, by `[sensor, pair]`. A minute of silence tempers a stray tag."""
    seconds = [
        sum(x.end - x.start for x in labels if (x.resident, x.activity) == pair)
        for pair in records.pairs
    ]
    rates: Floats = (records.counts(rows).T + 1e-3) / (np.array(seconds) + MINUTE)
    return rates


def current_pairs(records: Records, labels: list[Label]) -> Ints:
    """Return what each resident is in the middle of, by `[event, resident]`, or -1."""
    order = np.argsort(records.time, kind="stable")
    found = np.empty((len(order), len(records.residents)), int)
    for column, resident in enumerate(records.residents):
        tasks = [task if who == resident else "" for who, task in records.pairs]
        found[order, column] = label_codes(labels, resident, records.time[order], tasks)
    return found


def run_engine(
    source: Source,
    records: Records,
    settings: Settings,
    progress: Callable[[float], None] = lambda _: None,
) -> EngineFigures:
    """Score every recording by a model that has seen none of it."""
    everything, truth = np.arange(len(records.time)), current_pairs(records, source.labels)
    guesses, named = np.empty_like(truth), np.empty_like(everything)
    numbers = np.unique(records.recording)
    folds = min(FOLDS, len(numbers))
    for fold in range(folds):
        held_out = np.isin(records.recording, numbers[fold::folds])
        recordings = [source.recordings[number] for number in numbers[fold::folds]]
        spans = [(own.start - _MARGIN, own.end + _MARGIN) for own in recordings]
        labels, rows = labels_outside(source.labels, spans), everything[held_out]
        history = HistoryOutside(source.history, spans)
        model = train(source.home, history, labels, settings=settings).model
        guesses[rows], odds = zip(*_ask(model, source.history, records, rows), strict=True)
        rates = firing_rates(records, everything[~held_out], labels)
        named[rows] = (np.array(odds) * rates[records.sensor[rows]]).argmax(axis=1)
        progress((fold + 1) / folds)
    begun = (truth >= 0).all(axis=1)
    return EngineFigures(
        records.share_right(everything, named),
        records.share_right(everything, guesses[everything, records.part(0)[records.pair]]),
        float((truth == guesses).all(axis=1).sum(where=begun) / max(begun.sum(), 1)),
    )

"""The product's engine on the same events, with whole recordings held out.

The engine says what each resident is doing, but not who set a sensor off. An event goes to the
resident and task with the most of: the engine's probability of that task, times how often the
sensor fires during it in the recordings trained on. That is the paper's probability, without its
leak.
"""

from collections.abc import Callable, Iterator

import numpy as np

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.arrays import Floats, Ints
from custom_components.home_activity.engine.types.home import MINUTE, History, Label

from ...readers import Source
from .held_out import Shares, Tally, splits
from .records import Records


def _ask(
    model: Model, history: History, records: Records, rows: Ints
) -> Iterator[tuple[list[int], Floats, bool]]:
    """Yield each resident's pair, every pair's probability, and whether the event's gate is open."""
    recogniser, changes = Recogniser(model), iter(history)
    codes = {pair: code for code, pair in enumerate(records.pairs)}
    cells = [codes.get((head, task), -1) for head in model.heads for task in model.activities]
    areas = {entity.id: entity.area for entity in model.home.entities}
    change = next(changes, None)
    for time, sensor in zip(records.time[rows].tolist(), records.sensor[rows], strict=True):
        while change and change[0] <= time:
            recogniser.observe(*change)
            change = next(changes, None)
        decision, evidence = recogniser.decide(time), recogniser.evidence
        probabilities = np.zeros(len(codes) + 1)
        if evidence and evidence.seen:
            probabilities[cells] = np.ravel(evidence.chances)
        said = [(who, decision.answers[who].activity or "") for who in records.residents]
        is_open = areas.get(records.sensors[sensor]) in decision.forwarded
        yield [codes.get(pair, -1) for pair in said], probabilities[:-1], is_open


def firing_rates(records: Records, rows: Ints, labels: list[Label]) -> Floats:
    """Return events a second, by `[sensor, pair]`. A minute of silence tempers a stray tag."""
    seconds = [
        sum(x.end - x.start for x in labels if (x.resident, x.activity) == pair)
        for pair in records.pairs
    ]
    rates: Floats = (records.counts(rows).T + 1e-3) / (np.array(seconds) + MINUTE)
    return rates


def run_engine(
    source: Source,
    records: Records,
    settings: Settings,
    progress: Callable[[float], None] = lambda _: None,
) -> Shares:
    """Score every recording by a model that has seen none of it."""
    tally, folds = Tally(records), list(splits(source, records))
    for done, split in enumerate(folds, 1):
        model = train(source.home, split.history, split.labels, settings=settings).model
        rows = split.test
        tally.guesses[rows], probabilities, tally.forwarded[rows] = zip(
            *_ask(model, source.history, records, rows), strict=True
        )
        rates = firing_rates(records, split.train, split.labels)
        tally.named[rows] = (np.array(probabilities) * rates[records.sensor[rows]]).argmax(axis=1)
        progress(done / len(folds))
    return tally.shares(source.labels)

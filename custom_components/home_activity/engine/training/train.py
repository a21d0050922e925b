"""Training, from a history and labels to a model and the verdict on adopting it.

The history is read twice for the dataset, and twice for the sampled minutes' features. One network
is fitted without the latest labelled days, to be scored on them, and one on all days, to be kept.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np

from ..features.channels import Channel
from ..features.history import SUMMARY_COLUMNS
from ..features.selection import select_channels
from ..model import Model, Network
from ..parameters import training as params
from ..progress import Progress
from ..types.home import HOUSEHOLD, History, Home, Label
from ..types.report import Report
from ..types.timeline import label_indices
from .dataset import Dataset, build_dataset
from .fitting import Fitter
from .report import make_report
from .sampling import draw_sample, fill_missing
from .settings import Settings
from .validation import Predictions, calibrate, is_representative, predict_targets, split_time

_DEFAULTS = Settings()


@dataclass(frozen=True, slots=True)
class Outcome:
    """A new model, and whether it should replace the one in use.

    The scores are the mean of macro-F1 and accuracy on labelled minutes that neither trained on.
    """

    model: Model
    adopted: bool = True
    challenger_score: float | None = None
    incumbent_score: float | None = None


def train(
    home: Home,
    history: History,
    labels: Sequence[Label] = (),
    *,
    until: float | None = None,
    incumbent: Model | None = None,
    recent: bool = False,
    settings: Settings = _DEFAULTS,
    progress: Progress | None = None,
) -> Outcome:
    """Train on the history up to `until`, with `recent` days weighted up if asked."""
    progress = progress or Progress()
    progress.stage(0.45)
    end = math.inf if until is None else until
    dataset = build_dataset(
        home, progress.track(history), labels, end, progress, weak=settings.weak, recent=recent
    )
    progress.stage(0.75)
    channels = _select_channels(home, dataset, progress)
    x = draw_sample(home, channels, dataset.history, dataset.targets.times, progress)
    fitter = Fitter(home, channels, x, dataset, settings, progress)

    def model_of(network: Network) -> Model:
        return Model(
            home,
            channels,
            dataset.heads[:-1] or (HOUSEHOLD,),
            dataset.targets.activities,
            network,
            tuple(sorted({_checksum(label) for label in dataset.labels})),
            dataset.end,
            Report({}, {}, {}, {}, 0.0),
            dataset.occupancy,
        )

    progress.stage(0.9)
    predicted, calibration = None, None
    if (split := split_time(dataset.labelled, home.time_zone)) is not None:
        # An entity that is the source of labels would give the answers away.
        linked = {label.source for label in dataset.labels if label.source}
        hidden = [index for index, channel in enumerate(channels) if channel.entity in linked]
        twin, _ = fitter.fit(int(np.searchsorted(dataset.targets.times, split)), hidden)
        held_out = dataset.labelled.take(dataset.labelled.times >= split)
        unlinked = (change for change in dataset.history if change[1] not in linked)
        predicted = predict_targets(model_of(twin), unlinked, held_out, progress)
        if not hidden and is_representative(held_out):
            calibration = calibrate(predicted, twin.blend.calibration)

    progress.stage(1.0)
    network, groupings = fitter.fit(len(x))
    if calibration:
        network = replace(network, blend=replace(network.blend, calibration=calibration))
    model = model_of(network)
    model = replace(model, report=make_report(model, dataset, fitter, groupings, predicted))
    progress.stage(1.0)
    if predicted is None or incumbent is None or incumbent.residents != model.residents:
        return Outcome(model)
    return _compare(model, incumbent, dataset, predicted, progress)


def _select_channels(home: Home, dataset: Dataset, progress: Progress) -> tuple[Channel, ...]:
    channels, targets = dataset.found.channels, dataset.targets
    if not (channels and (targets.codes >= 0).any()):
        return ()
    x = draw_sample(home, channels, dataset.history, targets.times, progress, SUMMARY_COLUMNS)
    fill_missing(x, targets.minutes)
    return tuple(select_channels(home, channels, x, targets, progress))


def _compare(
    model: Model, incumbent: Model, dataset: Dataset, twin: Predictions, progress: Progress
) -> Outcome:
    """Compare the twin with the incumbent, on the held-out labels that are new to both."""
    learnt = set(incumbent.learnt)
    fresh = [label for label in dataset.labels if _checksum(label) not in learnt]
    is_fresh = label_indices(fresh, twin.targets.times) >= 0
    # A few labels are mostly of the incumbent's mistakes, and the twin has not seen the latest.
    is_fair = is_representative(twin.targets) or learnt.isdisjoint(model.learnt)
    if is_fresh.sum() < params.LEAST_MINUTES or not is_fair:
        return Outcome(model)
    old = predict_targets(incumbent, dataset.history, twin.targets.take(is_fresh), progress)
    scores = twin.take(is_fresh).mean_score(), old.mean_score()
    return Outcome(model, scores[0] >= scores[1] - params.TOLERANCE, *scores)


def _checksum(label: Label) -> int:
    return crc32(f"{label.start:.0f} {label.end:.0f} {label.activity} {label.resident}".encode())

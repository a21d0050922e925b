"""Training, from a history and labels to a model and the verdict on adopting it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zlib import crc32
from zoneinfo import ZoneInfo

import numpy as np

from ..errors import NoHistoryError
from ..features.channels import Channel
from ..features.history import SUMMARY_COLUMNS
from ..features.selection import select_channels
from ..model import Model, Network
from ..parameters.training import LEAST_MINUTES
from ..progress import Progress
from ..smoothing.fit import calibrate
from ..types.home import HOUSEHOLD, History, Home, Label
from ..types.report import Reason, Report, Score
from ..types.timeline import label_indices
from .agreement import agrees
from .dataset import Dataset, build_dataset
from .fitting import Fitter, Hyperparameters
from .metrics import score
from .report import activity_places, count_examples, gate_reports
from .sampling import draw_sample, fill_missing
from .settings import Settings
from .validation import (
    default_hyperparameters,
    is_representative,
    mean_score,
    predict_targets,
    split_time,
    tune,
)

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
    progress.stage(0.15)
    end = math.inf if until is None else until
    dataset = build_dataset(
        home, progress.track(history), labels, end, progress, weak=settings.weak, recent=recent
    )
    progress.stage(0.3)
    channels = _select_channels(home, dataset, progress)
    progress.stage(0.45)
    x, targets = draw_sample(home, channels, dataset.history, dataset.targets, progress)
    offset = datetime.fromtimestamp(dataset.end, ZoneInfo(home.time_zone)).utcoffset()
    split = split_time(targets, offset.total_seconds() if offset else 0.0)
    # From here on, memory does not depend on the length of the history.
    held_out = dataset.targets.take(dataset.targets.times >= (split or math.inf))
    dataset = replace(dataset, weak=dataset.weak.only_at(targets.times), targets=held_out)
    beliefs = dataset.weak.beliefs[dataset.weak.rows_at(targets.times)].astype(np.float32)
    fitter = Fitter(home, channels, x, targets, beliefs, settings, progress)
    outcome = _Training(home, dataset, channels, fitter, settings, progress).run(incumbent, split)
    progress.stage(1.0)
    return outcome


def _select_channels(home: Home, dataset: Dataset, progress: Progress) -> tuple[Channel, ...]:
    channels = dataset.found.channels
    x, targets = draw_sample(
        home, channels, dataset.history, dataset.targets, progress, SUMMARY_COLUMNS
    )
    if not (targets.codes >= 0).any():
        raise NoHistoryError("Nothing was recorded at the labelled times. Label other times.")
    fill_missing(x, targets.minutes)
    return tuple(select_channels(home, channels, x, targets, progress))


@dataclass(frozen=True, slots=True)
class _Training:
    """One run. Scores come from a second model, which is fitted without the latest days.

    The dataset's targets are those of these held-out days alone.
    """

    home: Home
    dataset: Dataset
    channels: tuple[Channel, ...]
    fitter: Fitter
    settings: Settings
    progress: Progress

    def run(self, incumbent: Model | None, split: float | None) -> Outcome:
        fitter, dataset = self.fitter, self.dataset
        choice, scores, calibration = (
            default_hyperparameters(self.settings),
            dict[str, Score](),
            None,
        )
        self.progress.stage(0.8)
        if split is not None:
            choice, scores, calibration = self._validate(split)
        self.progress.stage(0.9)
        network, steady = self._fit_all(choice)
        if calibration:
            network = replace(network, filter=replace(network.filter, calibration=calibration))
        gates = gate_reports(
            fitter, self.channels, network, fitter.groupings(len(fitter.x), choice)
        )
        model = self._model(network)
        dropped: dict[str, Reason] = {c.entity: "uninformative" for c in dataset.found.channels}
        used = set(model.inputs)
        report = Report(
            scores,
            count_examples(dataset.residents, dataset.labels),
            gates,
            {key: why for key, why in (dataset.found.ignored | dropped).items() if key not in used},
            round(1 - sum(fitter.sizes[a] * (1 - g.held_back) for a, g in gates.items()), 4),
        )
        model = replace(model, report=report, places=activity_places(dataset.weak, fitter.targets))
        self.progress.stage(1.0)
        if incumbent and not steady:
            return Outcome(model, adopted=False)
        if split is None or incumbent is None or incumbent.residents != model.residents:
            return Outcome(model)
        return self._compare(model, incumbent, choice)

    def _fit_all(self, choice: Hyperparameters) -> tuple[Network, bool]:
        """Fit to every day, and say whether the result keeps to what was plain without labels."""
        fitter, weak = self.fitter, self.dataset.weak
        network, probabilities = fitter.fit(len(fitter.x), choice)
        if not self.dataset.labels or agrees(probabilities, fitter.targets, weak):
            return network, True
        network, probabilities = fitter.fit(len(fitter.x), replace(choice, doubtful=True))
        return network, agrees(probabilities, fitter.targets, weak)

    def _model(self, network: Network) -> Model:
        dataset = self.dataset
        return Model(
            self.home,
            self.channels,
            dataset.residents,
            dataset.targets.activities,
            network,
            tuple(sorted({_checksum(label) for label in dataset.labels})),
            dataset.end,
            Report({}, {}, {}, {}, 0.0),
            dataset.occupancy,
            untaught=tuple(
                resident
                for resident in dataset.residents
                if len(dataset.residents) > 1
                and all(x.resident != resident for x in dataset.labels)
            ),
        )

    def _rows_before(self, time: float) -> int:
        return int(np.searchsorted(self.fitter.targets.times, time))

    def _validate(
        self, split: float
    ) -> tuple[Hyperparameters, dict[str, Score], tuple[float, float] | None]:
        """Choose the settings, and score a model of the days before `split` on the rest."""
        dataset = self.dataset
        # An entity that is the source of labels would give the answers away.
        linked = {label.source for label in dataset.labels if label.source}
        hidden = [i for i, channel in enumerate(self.channels) if channel.entity in linked]
        saved = self.fitter.hide(hidden)
        choice, network = tune(self.fitter, self._rows_before(split), self.settings)
        self.fitter.restore(hidden, saved)
        targets = dataset.targets
        later = targets.take(np.flatnonzero((targets.truth >= 0).any(axis=0)))
        history = (change for change in dataset.history if change[1] not in linked)
        predicted = predict_targets(self._model(network), history, later, self.progress)
        scores = {
            resident: score(truth, guess, targets.activities)
            for resident, truth, guess in zip(
                dataset.residents, predicted.truth, predicted.guess, strict=False
            )
            if (truth >= 0).sum() >= LEAST_MINUTES and len(np.unique(truth[truth >= 0])) >= 2
        }
        rows = (predicted.truth >= 0) & (predicted.confidence > 0)
        right = (predicted.guess == predicted.truth)[rows]
        calibration = calibrate(predicted.confidence[rows], right, network.filter.calibration)
        is_fair = not hidden and is_representative(targets)
        return choice, scores, calibration if is_fair else None

    def _compare(self, model: Model, incumbent: Model, choice: Hyperparameters) -> Outcome:
        """Compare on the latest labels that the incumbent has not learnt."""
        dataset, progress = self.dataset, self.progress
        targets = replace(dataset.targets, truth=dataset.targets.truth.copy())
        learnt = set(incumbent.learnt)
        fresh = [label for label in dataset.labels if _checksum(label) not in learnt]
        for truth, resident in zip(targets.truth, dataset.heads, strict=True):
            own = [label for label in fresh if label.resident in {resident, HOUSEHOLD}]
            truth[label_indices(own, targets.times) < 0] = -1
        if not fresh or ((targets.truth >= 0) @ targets.minutes).max() < LEAST_MINUTES:
            # With little that is new to both, their own held-out scores are all there is to go by.
            new, old = (_reported(m.report) for m in (model, incumbent))
            return (
                Outcome(model, new >= old, new, old)
                if _same_test(model, incumbent)
                else Outcome(model)
            )
        targets = targets.take(np.flatnonzero((targets.truth >= 0).any(axis=0)))
        network, _ = self.fitter.fit(self._rows_before(targets.times[0]), choice)
        predictions = [
            predict_targets(m, dataset.history, targets, progress)
            for m in (self._model(network), incumbent)
        ]
        new, old = (
            mean_score(predictions[0].truth, t.guess, len(targets.activities)) for t in predictions
        )
        return Outcome(model, new >= old, new, old)


def _checksum(label: Label) -> int:
    return crc32(f"{label.start:.0f} {label.end:.0f} {label.activity} {label.resident}".encode())


def _reported(report: Report) -> float:
    return ((report.macro_f1 or 0.0) + (report.accuracy or 0.0)) / 2


def _same_test(*models: Model) -> bool:
    """Say whether models were scored on the same number of minutes of each activity."""
    first, second = (
        {
            (who, name, a.minutes)
            for who, s in m.report.scores.items()
            for name, a in s.activities.items()
        }
        for m in models
    )
    return bool(first) and first == second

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
from ..features.selection import SCREENED_COLUMNS, screen
from ..model import Model, Network
from ..progress import Progress
from ..smoothing.fit import calibrate
from ..types.home import HOUSEHOLD, History, Home, Label
from ..types.report import Reason, Report, Score
from ..types.timeline import label_indices
from .dataset import Material, Watched, gather
from .fitting import Choice, Fitter
from .metrics import score
from .report import count_examples, gate_reports
from .sampling import draw_sample, fill_missing
from .settings import Settings
from .validation import LEAST_MINUTES, choose, first_choice, merit, run_trial, split_time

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
    meter = progress or Progress()
    meter.stage(0.15)
    watched = Watched((history,), math.inf if until is None else until, meter.tick)
    material = gather(home, watched, labels, weak=settings.weak, recent=recent)
    outcome = _Training(home, material, settings, meter).run(incumbent)
    meter.stage(1.0)
    return outcome


class _Training:
    """One run. Twins of the model, fitted without the latest days, stand in for it in tests."""

    def __init__(self, home: Home, material: Material, settings: Settings, meter: Progress) -> None:
        self._home, self._material, self._settings, self._meter = home, material, settings, meter
        meter.stage(0.3)
        self._channels = self._screen()
        meter.stage(0.45)
        x, lessons = draw_sample(
            home, self._channels, material.history, material.lessons, meter.tick
        )
        self._fitter = Fitter(home, self._channels, x, lessons, settings, meter.tick)

    def run(self, incumbent: Model | None) -> Outcome:
        fitter, material = self._fitter, self._material
        offset = datetime.fromtimestamp(material.end, ZoneInfo(self._home.time_zone)).utcoffset()
        split = split_time(fitter.lessons, offset.total_seconds() if offset else 0.0)
        choice, scores, calibration = first_choice(self._settings), dict[str, Score](), None
        self._meter.stage(0.8)
        if split is not None:
            choice, scores, calibration = self._validate(split)
        self._meter.stage(0.9)
        network, _ = fitter.fit(len(fitter.x), choice)
        if calibration:
            network = replace(network, filter=replace(network.filter, calibration=calibration))
        gates = gate_reports(
            fitter, self._channels, network, fitter.groupings(len(fitter.x), choice)
        )
        dropped: dict[str, Reason] = {c.entity: "uninformative" for c in material.survey.channels}
        for channel in self._channels:
            dropped.pop(channel.entity, None)
        report = Report(
            scores,
            count_examples(material.residents, material.labels),
            gates,
            material.survey.ignored | dropped,
            round(1 - sum(fitter.sizes[a] * (1 - g.held_back) for a, g in gates.items()), 4),
        )
        model = replace(self._model(network), report=report)
        self._meter.stage(1.0)
        if split is None or incumbent is None or incumbent.residents != model.residents:
            return Outcome(model)
        return self._contest(model, incumbent, choice, split)

    def _screen(self) -> tuple[Channel, ...]:
        home, material, tick = self._home, self._material, self._meter.tick
        channels = material.survey.channels
        x, lessons = draw_sample(
            home, channels, material.history, material.lessons, tick, SCREENED_COLUMNS
        )
        if not (lessons.codes >= 0).any():
            raise NoHistoryError("Nothing was recorded at the labelled times. Label other times.")
        fill_missing(x, lessons.minutes)
        return tuple(screen(home, channels, x, lessons, tick))

    def _model(self, network: Network) -> Model:
        material = self._material
        return Model(
            self._home,
            self._channels,
            material.residents,
            material.lessons.activities,
            network,
            tuple(sorted({_checksum(label) for label in material.labels})),
            material.end,
            Report({}, {}, {}, {}, 0.0),
        )

    def _rows_before(self, time: float) -> int:
        return int(np.searchsorted(self._fitter.lessons.times, time))

    def _validate(
        self, split: float
    ) -> tuple[Choice, dict[str, Score], tuple[float, float] | None]:
        """Choose the settings, and score a twin on the days from `split`."""
        material = self._material
        # An entity that is the source of labels would only be marking its own work.
        linked = {label.source for label in material.labels if label.source}
        hidden = [i for i, channel in enumerate(self._channels) if channel.entity in linked]
        saved = self._fitter.blank(hidden)
        choice, network = choose(self._fitter, self._rows_before(split), self._settings)
        self._fitter.restore(hidden, saved)
        lessons = material.lessons
        later = lessons.take((lessons.times >= split) & (lessons.truth >= 0).any(axis=0))
        history = (change for change in material.history if change[1] not in linked)
        trial = run_trial(self._model(network), history, later, self._meter.tick)
        scores = {
            resident: score(truth, guess, lessons.activities)
            for resident, truth, guess in zip(
                material.residents, trial.truth, trial.guess, strict=True
            )
            if (truth >= 0).sum() >= LEAST_MINUTES and len(np.unique(truth[truth >= 0])) >= 2
        }
        # A linked person's answers are certain, and not the filter's.
        rows = (trial.truth >= 0) & (trial.confidence < 1)
        right = (trial.guess == trial.truth)[rows]
        calibration = calibrate(trial.confidence[rows], right, network.filter.calibration)
        return choice, scores, None if hidden else calibration

    def _contest(self, model: Model, incumbent: Model, choice: Choice, split: float) -> Outcome:
        """Compare on the latest labels that the incumbent has not learnt."""
        material, tick = self._material, self._meter.tick
        lessons = material.lessons.take(material.lessons.times >= split)
        learnt = set(incumbent.learnt)
        fresh = [label for label in material.labels if _checksum(label) not in learnt]
        for truth, resident in zip(lessons.truth, material.residents, strict=True):
            own = [label for label in fresh if label.resident in {resident, HOUSEHOLD}]
            truth[label_indices(own, lessons.times) < 0] = -1
        if not fresh or ((lessons.truth >= 0) @ lessons.minutes).max() < LEAST_MINUTES:
            # With little that is new to both, their own held-out scores are all there is to go by.
            new, old = (_reported(m.report) for m in (model, incumbent))
            return (
                Outcome(model, new >= old, new, old)
                if _same_test(model, incumbent)
                else Outcome(model)
            )
        lessons = lessons.take(np.flatnonzero((lessons.truth >= 0).any(axis=0)))
        network, _ = self._fitter.fit(self._rows_before(lessons.times[0]), choice)
        trials = [
            run_trial(m, material.history, lessons, tick) for m in (self._model(network), incumbent)
        ]
        new, old = (merit(trials[0].truth, t.guess, len(lessons.activities)) for t in trials)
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

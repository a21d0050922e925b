"""The approaches that the paper compares, and the product, each run over a list of folds."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from ...evaluate.answers import join, only_at
from ...evaluate.folds import Fold, scored_minutes
from ...evaluate.literal.base_station import base_station, run_literal
from ...evaluate.literal.gates import find_active_groups, open_gates
from ...evaluate.literal.readings import area_vectors, sample
from ...evaluate.product import run_product
from ...evaluate.scores import Figures, figures
from ...evaluate.trial import Trial
from . import product
from .ekmeans import thin
from .network import Traffic
from .semi_supervised import SelfTraining, self_train
from .traffic import gated_traffic, periodic_traffic


@dataclass(frozen=True, slots=True)
class Run:
    """An approach's figures, and what it sends in the scored minutes, if asked."""

    figures: Figures
    traffic: Callable[[], list[Traffic]]
    delay_minutes: int = 0
    other_protocols: dict[str, Callable[[], list[Traffic]]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class SemiSupervised:
    """Figures without and with self-training, and the share of hidden labels predicted right."""

    before: Figures
    after: Figures
    recovered: float | None


class Approaches:
    """Runs each approach on the same one-minute vectors. `tick` is called after each fold."""

    def __init__(self, trial: Trial, seed: int, tick: Callable[[], None]) -> None:
        self._trial, self._seed, self._tick = trial, seed, tick
        self.readings = sample(trial)
        self._open = np.ones((len(trial.times), len(trial.home.areas)), bool)

    def _each[T](self, folds: list[Fold], run: Callable[[Fold], T]) -> list[T]:
        found = []
        for fold in folds:
            found.append(run(fold))
            self._tick()
        return found

    def _gated_traffic(self, minutes: Ints, forwarded: Mask) -> list[Traffic]:
        values = self.readings.values[minutes]
        return [
            gated_traffic(values[:, members], schedule)
            for members, schedule in zip(self._trial.members, forwarded.T, strict=True)
        ]

    def _ungated(self, folds: list[Fold], values: Floats) -> Figures:
        trial, is_text = self._trial, self.readings.is_text
        parts = self._each(
            folds,
            lambda fold: base_station(
                area_vectors(trial, values, is_text, fold.train),
                self._open,
                only_at(trial.truth, fold.train),
                fold.test,
                self._seed,
            ),
        )
        return figures(trial, scored_minutes(folds), join(parts))

    def original(self, folds: list[Fold]) -> Run:
        """Forward every vector."""
        minutes = scored_minutes(folds)
        return Run(
            self._ungated(folds, self.readings.values),
            lambda: self._gated_traffic(minutes, self._open[minutes]),
        )

    def ekmeans(self, folds: list[Fold], period: int) -> Run:
        """Drop similar readings within each period."""
        minutes = scored_minutes(folds)
        kept, rebuilt = thin(self.readings.values, period)
        kept_then, rebuilt_then = kept[minutes], rebuilt[minutes]
        return Run(
            replace(self._ungated(folds, rebuilt), reduction=1 - float(kept_then.mean())),
            lambda: [
                periodic_traffic(rebuilt_then[:, members], kept_then[:, members], period)
                for members in self._trial.members
            ],
            period,
        )

    def idek(self, folds: list[Fold]) -> Run:
        """Forward only the vectors of an active group."""
        trial, minutes = self._trial, scored_minutes(folds)
        answers = join(
            self._each(folds, lambda f: run_literal(trial, self.readings, f, self._seed))
        )
        return Run(
            figures(trial, minutes, answers),
            lambda: self._gated_traffic(minutes, answers.forwarded),
        )

    def product(self, folds: list[Fold]) -> Run:
        """Run the product with its default settings."""
        trial, minutes = self._trial, scored_minutes(folds)
        parts = self._each(folds, lambda fold: run_product(trial, fold, Settings(seed=self._seed)))
        answers = join([own for own, _ in parts])
        models = [model for _, model in parts]
        on_change = partial(product.on_change_traffic, trial, folds, models)
        return Run(
            figures(trial, minutes, answers),
            partial(on_change, everything=False),
            other_protocols={
                "Send on change, no gate": partial(on_change, everything=True),
                "Gates at the heads, at least": partial(
                    product.gates_at_heads_traffic, trial, self.readings.changes, folds, models
                ),
            },
        )

    def semi_supervised(self, folds: list[Fold], *, gated: bool) -> SemiSupervised:
        """Self-train on everything, or on what IDEK forwards."""
        trial, readings, seed = self._trial, self.readings, self._seed

        def run(fold: Fold) -> SelfTraining:
            vectors = area_vectors(trial, readings.values, readings.is_text, fold.train)

            def gate(taught: dict[str, Ints]) -> Mask:
                if not gated:
                    return self._open
                return open_gates(vectors, find_active_groups(vectors, taught, seed))

            return self_train(trial, fold, vectors, gate, seed)

        parts, minutes = self._each(folds, run), scored_minutes(folds)
        recovered = np.concatenate([part.recovered for part in parts])
        return SemiSupervised(
            figures(trial, minutes, join([part.before for part in parts])),
            figures(trial, minutes, join([part.after for part in parts])),
            float(recovered.mean()) if len(recovered) else None,
        )

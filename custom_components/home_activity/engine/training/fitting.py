"""Fit one network, gates first, to a sample of minutes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

import numpy as np

from ..classifier.perceptron import Perceptron, fit_perceptron
from ..features.channels import Channel
from ..features.vectors import CLOCK_WIDTH, clock_features
from ..gating.corrkmeans import Grouping, activate, group_area, grow
from ..gating.gates import Gate, Gates
from ..model import Network
from ..parameters import classifier as params
from ..parameters import gating, smoothing, training
from ..progress import Progress
from ..smoothing.filter import raw_probabilities, support_from, support_table
from ..smoothing.fit import fit_filter, memories
from ..supervision.conflicts import contradicted
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints, large_zeros
from ..types.home import AWAY, DAY, OTHER, Home
from .sampling import fill_missing
from .settings import Settings

_CHUNK = 128


@dataclass(frozen=True, slots=True)
class Hyperparameters:
    """The settings that held-out days decide, and whether to be `doubtful` of the labels."""

    match_rate: float = training.MATCH_RATE
    class_weight: float = training.CLASS_WEIGHT
    self_taught: bool = False
    doubtful: bool = False


class Fitter:
    """Holds a sample, and fits networks to the rows before any time."""

    def __init__(
        self,
        home: Home,
        channels: Sequence[Channel],
        x: Floats,
        targets: Targets,
        beliefs: Floats,
        settings: Settings,
        progress: Progress,
    ) -> None:
        self.targets, self._settings, self._progress = targets, settings, progress
        self._means = fill_missing(x, targets.minutes)
        self._cube, self.x = x, x.reshape(len(x), -1)
        area_of = {entity.id: entity.area for entity in home.entities}
        self._areas = np.array([area_of[channel.entity] for channel in channels])
        sizes = Counter(e.area for e in home.entities if e.area in {a.id for a in home.areas})
        self.sizes = {a: sizes[a] / sizes.total() for a in dict.fromkeys(self._areas.tolist())}
        self._width = width = self.x.shape[1]
        self._z = large_zeros((len(x), width + CLOCK_WIDTH + beliefs[0].size))
        zone = ZoneInfo(home.time_zone)
        for row, time in enumerate(targets.times.tolist()):
            self._z[row, width : width + CLOCK_WIDTH] = clock_features(time, zone)
        self._z[:, width + CLOCK_WIDTH :] = beliefs.reshape(len(x), -1)
        self._support = support_from(beliefs, support_table(targets.activities))
        self._groupings: dict[tuple[int, int], list[Grouping]] = {}

    def hide(self, channels: Sequence[int]) -> Floats:
        """Treat some channels as missing, and return what `restore` needs to undo that."""
        saved = self._cube[:, channels]
        self.restore(channels, self._means[channels])
        return saved

    def restore(self, channels: Sequence[int], saved: Floats) -> None:
        """Put back what `hide` took."""
        self._cube[:, channels] = saved
        self._groupings.clear()

    def groupings(self, rows: int, choice: Hyperparameters) -> Sequence[Grouping]:
        """Return each area's groups, as found in the first `rows` rows."""
        if self._settings.groups:
            return self._group(rows, self._settings.groups)
        return grow(lambda k: self._group(rows, k), choice.match_rate)

    def fit(self, rows: int, choice: Hyperparameters) -> tuple[Network, Floats]:
        """Fit to the first `rows` rows. Also return the filter's probabilities for every row."""
        gates = self._gates(rows, choice)
        forward = Gates(gates).forward
        for start in range(0, len(self.x), _CHUNK):
            self._progress.tick()
            part = slice(start, start + _CHUNK)
            self._z[part, : self._width] = forward(self.x[part])[0]
        targets = self.targets.take(slice(rows))
        if choice.doubtful:
            share = np.where(targets.truth >= 0, training.DOUBTED_TRUST, 1).astype(np.float32)
            targets = replace(targets, trust=targets.trust * share)
        else:
            seen = self._z[:rows, : self._width]  # A few examples say little about the time of day.
            dropped = contradicted(seen, targets, self._settings.seed, self._progress)
            targets = targets.without(dropped)
        network, probabilities = self._classify(gates, targets, choice)
        if choice.self_taught:
            return self._classify(gates, targets.with_guesses(probabilities[:rows]), choice)
        return network, probabilities

    def _group(self, rows: int, k: int) -> list[Grouping]:
        if (rows, k) not in self._groupings:
            targets = self.targets.take(slice(rows))
            residents = range(len(targets.codes))
            y = np.any([targets.sure(r) for r in residents], axis=0).astype(np.float32)
            chances = np.mean(
                [targets.sample_weights(r, gating.CLASS_WEIGHT) for r in residents], axis=0
            )
            even = gating.UNLABELLED_SHARE * targets.minutes / targets.minutes.sum()
            chances = (1 - gating.UNLABELLED_SHARE) * chances + even
            rng = np.random.default_rng([self._settings.seed, k])
            found = []
            for area in self.sizes:
                self._progress.tick()
                first, last = np.flatnonzero(self._areas == area)[[0, -1]]
                x = self._cube[:rows, first : last + 1].reshape(rows, -1)
                found.append(group_area(area, x, y, targets.minutes, chances, k, rng))
            self._groupings[rows, k] = found
        return self._groupings[rows, k]

    def _gates(self, rows: int, choice: Hyperparameters) -> tuple[Gate, ...]:
        wanted = ~np.isin(self.targets.activities, [AWAY, OTHER])
        sizes = list(self.sizes.values())
        gates = activate(self.groupings(rows, choice), sizes, wanted, self._settings.open_share)
        if not self._settings.gated:
            return tuple(replace(gate, active=np.ones_like(gate.active)) for gate in gates)
        return tuple(gates)

    def _classify(
        self, gates: tuple[Gate, ...], targets: Targets, choice: Hyperparameters
    ) -> tuple[Network, Floats]:
        rng = np.random.default_rng(self._settings.seed)
        lines = [self._fit_resident(targets, r, choice, rng) for r in range(len(targets.codes))]
        weights, bias = np.stack([w for w, _ in lines], axis=1), np.stack([b for _, b in lines])
        scores = Perceptron(weights, bias).scores(self._z)
        raw = raw_probabilities(scores)
        memory = memories(raw, self.targets.times)
        smoother = fit_filter(
            scores,
            memory,
            self._support,
            targets,
            choice.class_weight * smoothing.CLASS_WEIGHT_SHARE,
            rng,
            self._progress,
        )
        probabilities = np.empty_like(scores)
        for start in range(0, len(probabilities), _CHUNK):
            self._progress.tick()
            part = slice(start, start + _CHUNK)
            probabilities[part] = smoother.probabilities(
                scores[part], raw[part], memory[:, part], self._support[part]
            )
        return Network(self._means, gates, weights, bias, smoother), probabilities

    def _fit_resident(
        self, targets: Targets, resident: int, choice: Hyperparameters, rng: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """Return one resident's perceptron: the mean of five, each blind to every fifth day."""
        chances = targets.sample_weights(resident, choice.class_weight)
        y = targets.sure(resident).astype(np.float32) - ~targets.allowed(resident)
        standard = _standard(
            self._z, rng.choice(len(chances), params.STANDARDISING_ROWS, p=chances), self._width
        )
        fitted = []
        for bag in range(params.BAGS):
            order = _draw(chances, targets, resident, bag, rng)
            fitted.append(
                fit_perceptron(
                    self._z,
                    y,
                    order,
                    rate=params.RATE,
                    batch=params.BATCH,
                    decay=params.DECAY,
                    standard=standard,
                    progress=self._progress,
                )
            )
        weights, bias = (np.mean(part, axis=0) for part in zip(*fitted, strict=True))
        return weights, bias


def _standard(z: Floats, rows: Ints, width: int) -> tuple[Floats, Floats]:
    """Return each column's centre and scale, from a few columns at a time to spare memory."""
    parts = (part[rows] for part in np.array_split(z, 8, axis=1))
    centre, variance = np.hstack([(part.mean(axis=0), part.var(axis=0)) for part in parts])
    scale = np.ones(len(centre), np.float32)
    scale[width:] = params.CLOCK_GAIN
    scale[width + CLOCK_WIDTH :] = params.BELIEF_GAIN
    return centre, scale / np.sqrt((variance @ scale**2 + 1e-3) / params.ROW_ENERGY)


def _draw(
    chances: Floats, targets: Targets, resident: int, bag: int, rng: np.random.Generator
) -> Ints:
    """Draw rows for one bag. Each activity keeps its share, even if seen on one day only."""
    codes = targets.codes[resident] + 1
    kept = chances * np.where(targets.times // DAY % params.BAGS == bag, params.LEFT_OUT_WEIGHT, 1)
    kept *= (np.bincount(codes, chances) / (np.bincount(codes, kept) + 1e-30))[codes]
    return rng.choice(len(kept), params.STEPS * params.BATCH, p=kept / kept.sum())

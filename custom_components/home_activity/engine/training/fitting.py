"""Fit one network to a sample of minutes: the gates, the perceptrons, and their blend."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

import numpy as np

from ..classifier.blend import softmax, usual_blend
from ..classifier.perceptron import Perceptron, fit_perceptron
from ..features.channels import Channel
from ..features.vectors import CLOCK_WIDTH, clock_features
from ..gating.corrkmeans import Grouping, activate, group_area, grow
from ..gating.gates import Gate, Gates
from ..model import Network
from ..parameters import classifier as params
from ..parameters import gating
from ..progress import Progress
from ..supervision.conflicts import contradicted
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints, large_zeros
from ..types.home import AWAY, OTHER, Home
from .blending import fit_blend
from .corrections import count_stays, fit_corrections
from .dataset import Dataset
from .sampling import fill_missing
from .settings import Settings

_CHUNK = 128


class Fitter:
    """Holds a sample, and fits networks to its rows before any time."""

    def __init__(
        self,
        home: Home,
        channels: Sequence[Channel],
        x: Floats,
        dataset: Dataset,
        settings: Settings,
        progress: Progress,
    ) -> None:
        self._dataset, self._settings, self._progress = dataset, settings, progress
        self.targets = dataset.targets
        self._means = fill_missing(x, self.targets.minutes)
        self._cube, self.x = x, x.reshape(len(x), len(channels) * x.shape[2])
        area_of = {entity.id: entity.area for entity in home.entities}
        self._areas = np.array([area_of[channel.entity] for channel in channels])
        sizes = Counter(e.area for e in home.entities if e.area in {a.id for a in home.areas})
        self.sizes = {a: sizes[a] / sizes.total() for a in dict.fromkeys(self._areas.tolist())}
        """Each gated area's share of the entities."""
        self._width, self._zone = self.x.shape[1], ZoneInfo(home.time_zone)
        self._z = large_zeros((len(x), self._width + CLOCK_WIDTH))
        for row, time in enumerate(self.targets.times.tolist()):
            self._z[row, self._width :] = clock_features(time, self._zone)

    def fit(self, rows: int, hidden: Sequence[int] = ()) -> tuple[Network, Sequence[Grouping]]:
        """Fit to the first `rows` rows, as if the `hidden` channels were missing."""
        if not self.sizes:  # Nothing has changed yet, so there is nothing to group.
            heads, activities = len(self.targets.codes), self.targets.activities
            weights = np.zeros((CLOCK_WIDTH, heads, len(activities)), np.float32)
            blend = usual_blend(self._dataset.occupancy, activities, heads, 0)
            return Network(self._means, (), weights, weights[0], blend), ()
        saved = self._cube[:, hidden]
        self._cube[:, hidden] = self._means[list(hidden)]
        targets, settings = self.targets.take(slice(rows)), self._settings
        if settings.groups:
            groupings: Sequence[Grouping] = self._group(targets, settings.groups)
        else:
            groupings = grow(lambda k: self._group(targets, k), settings.match_rate)
        gates = self._gates(groupings)
        forward = Gates(gates).forward
        for start in range(0, rows, _CHUNK):
            self._progress.tick()
            part = slice(start, start + _CHUNK)
            self._z[part, : self._width] = forward(self.x[part])[0]
        self._cube[:, hidden] = saved

        seen = self._z[:rows, : self._width]  # A few examples say little about the time of day.
        targets = targets.without(contradicted(seen, targets, settings.seed, self._progress))
        weights, bias = self._classify(targets)
        scores = Perceptron(weights, bias).scores(self._z[:rows])
        if settings.self_taught:
            weights, bias = self._classify(targets.with_guesses(softmax(params.SHARPNESS * scores)))
            scores = Perceptron(weights, bias).scores(self._z[:rows])
        people, occupancy = self._dataset.people[:rows], self._dataset.occupancy
        blend = fit_blend(occupancy, people, targets)
        if targets.labelled.any():
            zone, labels = (
                self._zone,
                [x for x in self._dataset.labels if x.start <= targets.times[-1]],
            )
            blend = replace(
                blend,
                corrections=fit_corrections(
                    blend, occupancy, scores, people, targets, zone, self._progress
                ),
                stays=count_stays(occupancy, labels, targets.times, people[:, -1], zone),
            )
        return Network(self._means, gates, weights, bias, blend), groupings

    def _group(self, targets: Targets, k: int) -> list[Grouping]:
        heads, rows = range(len(targets.codes)), len(targets.times)
        y = np.any([targets.one_hot(head) for head in heads], axis=0).astype(np.float32)
        chances = np.mean([targets.sample_weights(h, gating.CLASS_WEIGHT) for h in heads], axis=0)
        even = gating.UNLABELLED_SHARE * targets.minutes / targets.minutes.sum()
        chances = (1 - gating.UNLABELLED_SHARE) * chances + even
        rng, found = np.random.default_rng([self._settings.seed, k]), []
        for area in self.sizes:
            self._progress.tick()
            first, last = np.flatnonzero(self._areas == area)[[0, -1]]
            x = self._cube[:rows, first : last + 1].reshape(rows, -1)
            found.append(group_area(area, x, y, targets.minutes, chances, k, rng))
        return found

    def _gates(self, groupings: Sequence[Grouping]) -> tuple[Gate, ...]:
        wanted = ~np.isin(self.targets.activities, [AWAY, OTHER])
        gates = activate(groupings, list(self.sizes.values()), wanted, self._settings.open_share)
        if not self._settings.gated:
            return tuple(replace(gate, active=np.ones_like(gate.active)) for gate in gates)
        return tuple(gates)

    def _classify(self, targets: Targets) -> tuple[Floats, Floats]:
        """Return each head's weights and biases."""
        rng, lines = np.random.default_rng(self._settings.seed), []
        for head, codes in enumerate(targets.codes):
            chances = targets.sample_weights(head, self._settings.class_weight)
            order = rng.choice(len(chances), params.STEPS * params.BATCH, p=chances)
            wanted = targets.one_hot(head)
            y = (2 * wanted.astype(np.float32) - 1) * (codes >= 0)[:, None]
            lines.append(
                fit_perceptron(
                    self._z,
                    y,
                    order,
                    rate=params.RATE,
                    batch=params.BATCH,
                    decay=params.DECAY,
                    standard=_standard(self._z, order[: params.STANDARDISING_ROWS], self._width),
                    progress=self._progress,
                )
            )
        return np.stack([w for w, _ in lines], axis=1), np.stack([b for _, b in lines])


def _standard(z: Floats, rows: Ints, width: int) -> tuple[Floats, Floats]:
    """Return each column's centre and scale, from a few columns at a time to spare memory."""
    parts = (part[rows] for part in np.array_split(z, 8, axis=1))
    centre, variance = np.hstack([(part.mean(axis=0), part.var(axis=0)) for part in parts])
    scale = np.ones(len(centre), np.float32)
    scale[width:] = params.CLOCK_GAIN
    return centre, scale / np.sqrt((variance @ scale**2 + 1e-3) / params.ROW_ENERGY)

"""Fits one network, gates first, to a sample of minutes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

import numpy as np

from ..classifier.perceptron import fit_perceptron
from ..features.channels import Channel
from ..features.vectors import CLOCK_WIDTH, clock_features
from ..gating.corrkmeans import Grouping, activate, group_area, grow
from ..gating.gates import Gate, Gates
from ..model import Network
from ..smoothing.filter import raw_odds
from ..smoothing.fit import fit_filter, memories
from ..supervision.conflicts import doubted
from ..supervision.targets import Lessons
from ..types.arrays import Floats, Ints, large_floats
from ..types.home import AWAY, DAY, OTHER, Home
from .sampling import fill_missing
from .settings import Settings

_CHUNK = 128
_BAGS = 5
_STEPS, _BATCH, _RATE, _DECAY = 1_200, 64, 3.0, 1e-3
_CLOCK_GAIN = 1.5
_ENERGY = 10.0  # The mean squared length of the rows that the perceptron is shown.


@dataclass(frozen=True, slots=True)
class Choice:
    """What held-out days decide."""

    match_rate: float = 1.0
    class_weight: float = 0.5
    self_taught: bool = False


class Fitter:
    """Holds a sample, and fits networks to the rows before any time."""

    def __init__(
        self,
        home: Home,
        channels: Sequence[Channel],
        x: Floats,
        lessons: Lessons,
        settings: Settings,
        tick: Callable[[], None],
    ) -> None:
        self.lessons, self._settings, self._tick = lessons, settings, tick
        self._means = fill_missing(x, lessons.minutes)
        self._cube, self.x = x, x.reshape(len(x), -1)
        area_of = {entity.id: entity.area for entity in home.entities}
        self._areas = np.array([area_of[channel.entity] for channel in channels])
        sizes = Counter(e.area for e in home.entities if e.area in {a.id for a in home.areas})
        self.sizes = {a: sizes[a] / sizes.total() for a in dict.fromkeys(self._areas.tolist())}
        self._z = large_floats(len(x), self.x.shape[1] + CLOCK_WIDTH)
        zone = ZoneInfo(home.time_zone)
        for row, time in enumerate(lessons.times.tolist()):
            self._z[row, -CLOCK_WIDTH:] = clock_features(time, zone)
        self._groupings: dict[tuple[int, int], list[Grouping]] = {}

    def blank(self, channels: Sequence[int]) -> Floats:
        """Treat some channels as missing, and return what `restore` needs to undo that."""
        saved = self._cube[:, channels]
        self.restore(channels, self._means[channels])
        return saved

    def restore(self, channels: Sequence[int], saved: Floats) -> None:
        """Put back what `blank` took."""
        self._cube[:, channels] = saved
        self._groupings.clear()

    def groupings(self, rows: int, choice: Choice) -> Sequence[Grouping]:
        """Return each area's groups, as found in the first `rows` rows."""
        if self._settings.groups:
            return self._group(rows, self._settings.groups)
        return grow(lambda k: self._group(rows, k), choice.match_rate)

    def fit(self, rows: int, choice: Choice) -> tuple[Network, Floats]:
        """Fit to the first `rows` rows. Also return the filter's odds for every row."""
        gates = self._gates(rows, choice)
        forward = Gates(gates).forward
        for start in range(0, len(self.x), _CHUNK):
            self._tick()
            part = slice(start, start + _CHUNK)
            self._z[part, :-CLOCK_WIDTH] = forward(self.x[part])[0]
        lessons = self.lessons.take(slice(rows))
        seen = self._z[:rows, :-CLOCK_WIDTH]  # A few examples say little about the time of day.
        lessons = lessons.without(doubted(seen, lessons, self._settings.seed, self._tick))
        network, odds = self._classify(gates, lessons, choice)
        if choice.self_taught:
            return self._classify(gates, lessons.with_guesses(odds[:rows]), choice)
        return network, odds

    def _group(self, rows: int, k: int) -> list[Grouping]:
        if (rows, k) not in self._groupings:
            lessons = self.lessons.take(slice(rows))
            residents = range(len(lessons.codes))
            targets = np.any([lessons.sure(r) for r in residents], axis=0).astype(np.float32)
            odds = np.mean([lessons.odds(r, 0.5) for r in residents], axis=0)
            # Unlabelled time needs groups too.
            odds = 0.9 * odds + 0.1 * lessons.minutes / lessons.minutes.sum()
            rng = np.random.default_rng([self._settings.seed, k])
            found = []
            for area in self.sizes:
                self._tick()
                first, last = np.flatnonzero(self._areas == area)[[0, -1]]
                x = self._cube[:rows, first : last + 1].reshape(rows, -1)
                found.append(group_area(area, x, targets, lessons.minutes, odds, k, rng))
            self._groupings[rows, k] = found
        return self._groupings[rows, k]

    def _gates(self, rows: int, choice: Choice) -> tuple[Gate, ...]:
        wanted = ~np.isin(self.lessons.activities, [AWAY, OTHER])
        sizes = list(self.sizes.values())
        gates = activate(self.groupings(rows, choice), sizes, wanted, self._settings.open_share)
        if not self._settings.gated:
            return tuple(replace(gate, active=np.ones_like(gate.active)) for gate in gates)
        return tuple(gates)

    def _classify(
        self, gates: tuple[Gate, ...], lessons: Lessons, choice: Choice
    ) -> tuple[Network, Floats]:
        rng = np.random.default_rng(self._settings.seed)
        lines = [self._lines(lessons, r, choice, rng) for r in range(len(lessons.codes))]
        weights, bias = np.stack([w for w, _ in lines], axis=1), np.stack([b for _, b in lines])
        scores = (self._z @ weights.reshape(len(weights), -1)).reshape(-1, *bias.shape) + bias
        raw = raw_odds(scores)
        memory = memories(raw, self.lessons.times)
        steadier = fit_filter(scores, memory, lessons, choice.class_weight / 2, rng, self._tick)
        odds = np.empty_like(scores)
        for start in range(0, len(odds), _CHUNK):
            self._tick()
            part = slice(start, start + _CHUNK)
            odds[part] = steadier.odds(scores[part], raw[part], memory[:, part])
        return Network(self._means, gates, weights, bias, steadier), odds

    def _lines(
        self, lessons: Lessons, resident: int, choice: Choice, rng: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """Return one resident's perceptron: the mean of five, each blind to every fifth day."""
        odds = lessons.odds(resident, choice.class_weight)
        targets = lessons.sure(resident).astype(np.float32) - ~lessons.allowed(resident)
        standard = _standard(self._z, rng.choice(len(odds), 1_000, p=odds))
        fitted = []
        for bag in range(_BAGS):
            order = _draw(odds, lessons, resident, bag, rng)
            fitted.append(
                fit_perceptron(
                    self._z,
                    targets,
                    order,
                    rate=_RATE,
                    batch=_BATCH,
                    decay=_DECAY,
                    standard=standard,
                    tick=self._tick,
                )
            )
        weights, bias = (np.mean(part, axis=0) for part in zip(*fitted, strict=True))
        return weights, bias


def _standard(z: Floats, rows: Ints) -> tuple[Floats, Floats]:
    """Return each column's centre and scale, from a few columns at a time to spare memory."""
    parts = (part[rows] for part in np.array_split(z, 8, axis=1))
    centre, variance = np.hstack([(part.mean(axis=0), part.var(axis=0)) for part in parts])
    scale = np.ones(len(centre), np.float32)
    scale[-CLOCK_WIDTH:] = _CLOCK_GAIN
    return centre, scale / np.sqrt((variance @ scale**2 + 1e-3) / _ENERGY)


def _draw(
    odds: Floats, lessons: Lessons, resident: int, bag: int, rng: np.random.Generator
) -> Ints:
    """Draw rows for one bag. Each activity keeps its share, even if seen on one day only."""
    codes = lessons.codes[resident] + 1
    kept = odds * np.where(lessons.times // DAY % _BAGS == bag, 0.02, 1)
    kept *= (np.bincount(codes, odds) / (np.bincount(codes, kept) + 1e-30))[codes]
    return rng.choice(len(kept), _STEPS * _BATCH, p=kept / kept.sum())

"""What the labels say about each minute, for each resident, and how much each minute counts.

A resident's own label outranks the household's, which outranks a weak one. The last two can be
vague, and then teach only what the minute was not.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..occupancy.model import ACTIVITIES, IS_UP, coarse
from ..parameters import supervision as params
from ..types.arrays import Floats, Ints, Mask, large_zeros
from ..types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, Label
from ..types.timeline import label_indices
from .meanings import shared_meaning, weak_meaning
from .weak import WeakLabels

_BY_RESIDENT = ("codes", "truth", "trust", "lengths", "uncorrected")
_AWAY_RANK, _SLEEPING_RANK, _UNKNOWN_RANK, _OTHER_RANK, _BUSY_RANK = range(5)
_RANKS = {AWAY: _AWAY_RANK, SLEEPING: _SLEEPING_RANK, OTHER: _OTHER_RANK}


@dataclass(frozen=True, slots=True, eq=False)
class Targets:
    """Labels by resident and row. The household may be one more resident.

    `codes` index `meanings`, whose rows mark the activities that a label allows.
    The first `len(activities)` are the activities themselves, and the last, -1, is unknown.
    A row stands for `minutes`, and counts for `trust` of that. `lengths` is its episode's
    minutes. `truth` is the activity where the user gave it for this resident, else -1.
    `uncorrected` is the weak label's code where the user has only briefly corrected it, else -1.
    """

    activities: tuple[str, ...]
    meanings: Mask
    times: Floats
    minutes: Floats
    codes: Ints
    truth: Ints
    trust: Floats
    lengths: Floats
    uncorrected: Ints

    def take(self, rows: Ints | Mask | slice) -> Self:
        """Return only some rows."""
        return replace(
            self,
            times=self.times[rows],
            minutes=self.minutes[rows],
            **{name: getattr(self, name)[:, rows] for name in _BY_RESIDENT},
        )

    def allowed(self, resident: int, rows: Ints | slice = slice(None)) -> Mask:
        """Mark the activities that each row's label allows."""
        found: Mask = self.meanings[self.codes[resident, rows]]
        return found

    def sure(self, resident: int) -> Mask:
        """Mark the activity of each row that has exactly one."""
        found: Mask = self.codes[resident][:, None] == np.arange(len(self.activities))
        return found

    def known(self, resident: int) -> Mask:
        """Mark the activities of which a resident has an example."""
        return np.isin(np.arange(len(self.activities)), self.codes[resident])

    def sample_weights(self, resident: int, class_weight: float, by_episode: bool = True) -> Floats:
        """Return each row's share of a resident's training."""
        codes = self.codes[resident] + 1
        weights = self.minutes * self.trust[resident]
        if by_episode:
            weights = weights * self.lengths[resident] ** -params.EPISODE_WEIGHT
        weights = weights * np.maximum(np.bincount(codes, weights), 1e-9)[codes] ** -class_weight
        found: Floats = (
            weights / weights.sum() if weights.any() else self.minutes / self.minutes.sum()
        )
        return found

    def with_guesses(self, probabilities: Floats) -> Self:
        """Add confident answers, at low weight, where the labels name no one activity."""
        codes, trust = self.codes.copy(), self.trust.copy()
        for resident, own in enumerate(codes):
            possible = probabilities[:, resident] * self.allowed(resident)
            confident = possible.max(axis=1) > params.CONFIDENT_GUESS
            rows = confident & ~self.sure(resident).any(axis=1)
            own[rows], trust[resident, rows] = possible.argmax(axis=1)[rows], params.GUESS_TRUST
        return replace(self, codes=codes, trust=trust)

    def without(self, dropped: Mask) -> Self:
        """Forget the labels that are marked, by resident and row."""
        return replace(
            self, codes=np.where(dropped, -1, self.codes), trust=np.where(dropped, 0, self.trust)
        )

    def without_corrections(self) -> Self:
        """Put the weak labels back where they were only briefly corrected."""
        return replace(self, codes=np.where(self.uncorrected >= 0, self.uncorrected, self.codes))

    def durations(self) -> Floats:
        """Return the mean length of an episode in minutes, by resident and activity."""
        found = []
        for resident, lengths in enumerate(self.lengths):
            minutes = self.sure(resident).T * self.minutes
            found.append(
                (minutes.sum(axis=1) + params.PRIOR_EPISODE_MINUTES) / (minutes @ (1 / lengths) + 1)
            )
        return np.array(found, np.float32)


def make_targets(
    heads: Sequence[str], labels: Sequence[Label], weak: WeakLabels, times: Floats
) -> Targets:
    """Look up the label of each of the `heads` at each of the `times`."""
    builder = _Builder(heads, labels, weak, times)
    for row, head in enumerate(heads):
        if head == HOUSEHOLD and row:
            builder.add_household(row)
        else:
            builder.add_resident(row, head)
    return builder.targets()


class _Builder:
    """Lays each head's labels over one another, from the least trusted to the most."""

    def __init__(
        self, heads: Sequence[str], labels: Sequence[Label], weak: WeakLabels, times: Floats
    ) -> None:
        self._labels, self._weak, self._times = labels, weak, times
        self._several = len(set(heads) - {HOUSEHOLD}) > 1
        self._guessed = weak.activities()
        self._activities = tuple(sorted({x.activity for x in labels} | self._guessed))
        self._meanings = {frozenset({name}): code for code, name in enumerate(self._activities)}
        self._at = weak.rows_at(times).astype(np.int32)
        self._near = np.abs(weak.times[self._at] - times) < MINUTE
        self._minutes = np.minimum(np.diff(times, append=np.inf) / MINUTE, 1)
        shape = len(heads), len(times)
        self._codes, self._truth, self._uncorrected = codes = large_zeros((3, *shape), np.int16)
        self._trust, self._lengths = large_zeros((2, *shape))
        codes[:], self._lengths[:] = -1, 1

    def add_resident(self, row: int, resident: str) -> None:
        own = [x for x in self._labels if x.resident == resident]
        shared = [x for x in self._labels if x.resident == HOUSEHOLD != resident]
        personal = {x.activity for x in own} if self._several else set()
        self._add_weak(row, own + shared, personal)
        # A label for everyone is not about someone who is known to be out, or in bed.
        best = self._weak.best[self._at]
        apart = self._is_sure(row, (AWAY, SLEEPING)) & (best[:, row] != best[:, -1])
        self._add(row, shared, params.HOUSEHOLD_TRUST, personal, ~apart)
        self._add(row, own, 1.0)

    def add_household(self, row: int) -> None:
        """Add the household, after its residents. Their labels count for it, as in `combine`."""
        self._add_weak(row, self._labels, set())
        ranks = [*(_RANKS.get(name, _BUSY_RANK) for name in self._activities), _UNKNOWN_RANK]
        rank = np.array(ranks, np.int8)[self._truth[:row]]
        busiest, top = rank.argmax(axis=0), rank.max(axis=0)
        # Their being out, asleep or idle does not rule out a child's, or a guest's, doing more.
        more = np.select(
            [top == _RANKS[name] for name in _RANKS],
            [self._is_sure(row, ACTIVITIES[coarse(name) + 1 :]) for name in _RANKS],
        )
        rows = np.flatnonzero((top != _UNKNOWN_RANK) & (more == 0))
        for table in (self._codes, self._trust, self._lengths, self._uncorrected):
            table[row, rows] = table[busiest[rows], rows]
        self._add(row, [x for x in self._labels if x.resident == HOUSEHOLD], 1.0)

    def targets(self) -> Targets:
        meanings = [[name in meaning for name in self._activities] for meaning in self._meanings]
        guests = self._weak.guests[self._at] & self._near
        self._codes[:, guests] = self._truth[:, guests] = -1
        self._trust[:, guests], self._uncorrected[:, guests] = 0, -1
        return Targets(
            self._activities,
            np.array([*meanings, [True] * len(self._activities)]),
            self._times,
            self._minutes,
            self._codes,
            self._truth,
            self._trust,
            self._lengths,
            self._uncorrected,
        )

    def _code(self, meaning: frozenset[str]) -> int:
        return self._meanings.setdefault(meaning, len(self._meanings))

    def _is_sure(self, row: int, activities: Sequence[str]) -> Mask:
        """Mark where the weak label is one of some activities, beyond much doubt."""
        best, confidence = self._weak.best[self._at, row], self._weak.confidence[self._at, row]
        wanted = np.isin(best, [ACTIVITIES.index(name) for name in activities])
        found: Mask = wanted & (confidence > params.CERTAIN) & self._near
        return found

    def _missed(self, row: int, given: Sequence[Label]) -> set[str]:
        """Return the waking activities that the weak labels rule out where the user saw them."""
        found = set()
        for bit, name in enumerate(ACTIVITIES[IS_UP + 1 :], IS_UP + 1):
            labels = [x for x in given if x.activity == name and not self._is_brief(x)]
            minutes = self._minutes * (label_indices(labels, self._times) >= 0)
            possible = self._weak.possible[self._at, row] >> bit & 1
            if minutes @ possible < params.LEAST_FOUND * minutes.sum():
                found.add(name)
        return found

    def _add_weak(self, row: int, given: Sequence[Label], personal: set[str]) -> None:
        taught = {x.activity for x in given}
        missed = self._missed(row, given) if personal else set()
        labels = sum(x.activity not in (AWAY, SLEEPING) and not x.source for x in given)
        best = np.where(self._near, self._weak.best[self._at, row], -1)
        rows = best >= 0
        keys = self._weak.possible[self._at, row] * len(ACTIVITIES) + best
        kinds, which = np.unique(keys[rows], return_inverse=True)
        pairs = (divmod(kind, len(ACTIVITIES)) for kind in kinds.tolist())
        meanings = (weak_meaning(code, bits, taught, personal, missed) for bits, code in pairs)
        codes = [self._code(meaning) for meaning in meanings]
        self._codes[row, rows] = np.array(codes, int)[which]
        fading = params.FADING_LABELS / (params.FADING_LABELS + labels)
        self._trust[row, rows] = params.WEAK_TRUST * np.where(best[rows] >= IS_UP, fading, 1)
        episode = np.cumsum(np.diff(best, prepend=np.int8(-2)) != 0, dtype=np.int32)
        self._lengths[row, rows] = np.bincount(episode, self._minutes)[episode[rows]]

    def _add(
        self,
        row: int,
        labels: Sequence[Label],
        trust: float,
        personal: Set[str] = frozenset(),
        where: Mask | bool = True,
    ) -> None:
        which = label_indices(labels, self._times)
        found = which[rows := (which >= 0) & where]
        code = {
            a: self._code(shared_meaning(a, personal)) for a in sorted({x.activity for x in labels})
        }
        codes = np.array([code[x.activity] for x in labels], np.int16)[found]
        before, self._codes[row, rows] = self._codes[row, rows], codes
        self._truth[row, rows] = np.where(codes < len(self._activities), codes, -1)
        corrects = self._corrects(row, rows, labels, found) & (before >= 0)
        self._trust[row, rows] = np.array([trust * x.weight for x in labels], np.float32)[found]
        self._trust[row, rows] *= np.where(corrects, params.CORRECTION_TRUST, 1)
        self._uncorrected[row, rows] = np.where(corrects, before, -1)
        lengths = np.bincount(found, self._minutes[rows]).astype(np.float32)[found]
        self._lengths[row, rows] = np.maximum(lengths, self._lengths[row, rows] * corrects)

    def _corrects(self, row: int, rows: Mask, labels: Sequence[Label], found: Ints) -> Mask:
        """Mark those of the `rows` whose label, as `found`, is a correction of the weak one.

        A correction is drawn from the mistakes, and is only the start of a longer episode.
        """
        brief = np.array([self._is_brief(x) for x in labels], bool)[found]
        kinds = np.array([coarse(x.activity) for x in labels], np.int8)[found]
        weak = self._weak.best[self._at[rows], row]
        denies = np.array([x.activity == OTHER for x in labels], bool)[found] & (weak != IS_UP)
        marked: Mask = brief & (weak >= 0) & (denies | (np.minimum(kinds, weak) < IS_UP))
        return marked

    def _is_brief(self, label: Label) -> bool:
        is_short = label.end - label.start <= params.CORRECTION_TIME
        return is_short and label.weight == 1 and label.activity in self._guessed

"""What the labels say about each minute, for each resident, and how much each minute counts.

A resident's own label outranks the household's, which outranks a weak one. The last two can be
vague. The household's `sleeping` leaves open whether one of them is out, and a weak `bathroom`
whether it was a shower. A vague label teaches only what the minute was not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..parameters import supervision as params
from ..types.arrays import Floats, Ints, Mask
from ..types.home import AWAY, HOUSEHOLD, MINUTE, SLEEPING, Label
from ..types.timeline import label_indices

_BATHROOM = frozenset({"bathroom", "showering", "toileting"})
_RULED = frozenset({AWAY, SLEEPING, "cooking", *_BATHROOM})


@dataclass(frozen=True, slots=True, eq=False)
class Targets:
    """Labels by resident and row.

    `codes` index `meanings[resident]`, whose rows mark the activities that a label allows.
    The first `len(activities)` are the activities themselves, and the last, -1, is unknown.
    A row stands for `minutes`, and counts for `trust` of that. `lengths` is its episode's
    minutes. `truth` is the activity where the user gave it for this resident, else -1.
    """

    activities: tuple[str, ...]
    meanings: Mask
    times: Floats
    minutes: Floats
    codes: Ints
    truth: Ints
    trust: Floats
    lengths: Floats

    def take(self, rows: Ints | Mask | slice) -> Self:
        """Return only some rows."""
        return replace(
            self,
            times=self.times[rows],
            minutes=self.minutes[rows],
            **{n: getattr(self, n)[:, rows] for n in ("codes", "truth", "trust", "lengths")},
        )

    def allowed(self, resident: int, rows: Ints | slice = slice(None)) -> Mask:
        """Mark the activities that each row's label allows."""
        found: Mask = self.meanings[resident][self.codes[resident, rows]]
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
    residents: Sequence[str], labels: Sequence[Label], weak: Sequence[Label], times: Floats
) -> Targets:
    """Look up every resident's label at each of the `times`."""
    activities = tuple(sorted({label.activity for label in (*labels, *weak)}))
    size, code = len(activities), {name: index for index, name in enumerate(activities)}
    meanings = np.ones((len(residents), 3 * size + 1, size), bool)
    meanings[:, :size] = np.eye(size, dtype=bool)
    minutes = np.minimum(np.diff(times, append=np.inf) / MINUTE, 1)
    codes, truth = np.full((2, len(residents), len(times)), -1, np.int16)
    trust, lengths = np.zeros(codes.shape, np.float32), np.ones(codes.shape, np.float32)
    for row, resident in enumerate(residents):
        own = [label for label in labels if label.resident == resident]
        shared = [x for x in labels if x.resident == HOUSEHOLD] if resident != HOUSEHOLD else []
        personal = {label.activity for label in own}
        taught = personal | {label.activity for label in shared}
        others = personal if len(residents) > 1 else set()
        plain = list(range(size))
        shared_codes, weak_codes = plain.copy(), plain.copy()
        for index, name in enumerate(activities):
            for table, offset, meaning in (
                (shared_codes, size, _shared_meaning(name, others)),
                (weak_codes, 2 * size, _weak_meaning(name, taught, others)),
            ):
                if meaning != {name}:
                    table[index] = offset + index
                    meanings[row, offset + index] = [a in meaning for a in activities]
        for layer, table, weight in (
            ([x for x in weak if x.resident == HOUSEHOLD], weak_codes, params.WEAK_TRUST),
            ([x for x in weak if x.resident == resident != HOUSEHOLD], plain, params.WEAK_TRUST),
            (shared, shared_codes, params.HOUSEHOLD_TRUST),
            (own, plain, 1.0),
        ):
            which = label_indices(layer, times)
            found = which[rows := which >= 0]
            codes[row, rows] = np.array([table[code[x.activity]] for x in layer], int)[found]
            trust[row, rows], lengths[row, rows] = weight, np.bincount(found, minutes[rows])[found]
        truth[row] = np.where(
            (trust[row] >= params.HOUSEHOLD_TRUST) & (codes[row] < size), codes[row], -1
        )
    return Targets(activities, meanings, times, minutes, codes, truth, trust, lengths)


def _shared_meaning(activity: str, personal: set[str]) -> set[str]:
    """Return what a resident who taught `personal` may be doing under a household's label."""
    if activity == AWAY or activity not in personal:
        return {activity}
    return personal & {SLEEPING, AWAY} if activity == SLEEPING else personal


def _weak_meaning(activity: str, taught: set[str], personal: set[str]) -> set[str]:
    """Return what a weak label may stand for, given what the user has taught."""
    if activity in _BATHROOM and activity not in taught and taught & _BATHROOM > {"showering"}:
        meaning = taught - (_RULED - _BATHROOM)
        return meaning | personal
    return _shared_meaning(activity, personal)

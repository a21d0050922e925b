"""One table of what each head should say at each sampled minute, and how much that counts."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from ..parameters import supervision as params
from ..types.arrays import Floats, Ints, Mask


@dataclass(frozen=True, slots=True, eq=False)
class Targets:
    """Each row stands for some `minutes`. The other arrays are by head and row."""

    activities: tuple[str, ...]
    times: Floats
    minutes: Floats
    codes: Ints
    """The index of the activity, or -1."""
    labelled: Mask
    """Whether the user gave the activity. If not, the occupancy model did."""
    trust: Floats
    lengths: Floats
    """The minutes of the episode that the row is part of."""

    @property
    def truth(self) -> Ints:
        """The user's labels alone, with -1 elsewhere."""
        return np.where(self.labelled, self.codes, -1)

    def take(self, rows: slice | Ints | Mask) -> Self:
        """Return only some rows."""
        arrays = (getattr(self, field.name)[..., rows] for field in fields(self)[1:])
        return type(self)(self.activities, *arrays)

    def one_hot(self, head: int) -> Mask:
        """Mark each row's activity, by row and activity."""
        found: Mask = self.codes[head][:, None] == np.arange(len(self.activities))
        return found

    def sample_weights(self, head: int, class_weight: float) -> Floats:
        """Return each row's share of a head's training."""
        codes = self.codes[head] + 1
        weights = self.minutes * self.trust[head] * self.lengths[head] ** -params.EPISODE_WEIGHT
        weights = weights * np.maximum(np.bincount(codes, weights), 1e-9)[codes] ** -class_weight
        found: Floats = (
            weights / weights.sum() if weights.any() else self.minutes / self.minutes.sum()
        )
        return found

    def without(self, dropped: Mask) -> Self:
        """Forget the labels that are marked, by head and row."""
        return replace(self, codes=np.where(dropped, -1, self.codes), trust=self.trust * ~dropped)

    def with_guesses(self, chances: Floats) -> Self:
        """Add confident answers, by row, head and activity, at low weight where there is no label."""
        guessed = (self.codes < 0) & (chances.max(axis=2).T > params.CONFIDENT_GUESS)
        return replace(
            self,
            codes=np.where(guessed, chances.argmax(axis=2).T, self.codes),
            trust=np.where(guessed, params.GUESS_TRUST, self.trust),
        )

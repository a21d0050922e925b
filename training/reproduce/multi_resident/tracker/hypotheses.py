"""Guesses at what every resident is doing and where, and how an event moves them on."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask


@dataclass(frozen=True, slots=True)
class Hypotheses:
    """Each row is one account of the events so far.

    By `[row, resident]`: their `pair` and the time at which it `began`, and the `place` and the
    time at which they were last `seen`. A place is a symbol: twice the sensor's number, and one
    more if it turned on. `owner[row, sensor]` is who set it off last. -1 is "none yet".
    """

    pair: Ints
    began: Floats
    place: Ints
    seen: Floats
    owner: Ints

    @classmethod
    def opening(cls, residents: int, sensors: int, time: float) -> Self:
        """Return the one hypothesis that a recording starts with."""
        none, now = np.full((1, residents), -1), np.full((1, residents), time)
        return cls(none, now, none, now, np.full((1, sensors), -1))

    @classmethod
    def stack(cls, parts: list[Self]) -> Self:
        """Join the rows of several."""
        return cls(*(np.vstack([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def take(self, rows: Ints | Mask) -> Self:
        """Return some of the rows."""
        return type(self)(
            self.pair[rows], self.began[rows], self.place[rows], self.seen[rows], self.owner[rows]
        )

    def after(self, tags: Ints, who: Ints, symbol: int, time: float) -> Self:
        """Put an event down to `tags[row, resident]`: a pair, or -1 for someone with no part in it.

        `who` numbers each row's set of residents.
        """
        active, owner = tags >= 0, self.owner.copy()
        owner[:, symbol // 2] = who
        return type(self)(
            np.where(active, tags, self.pair),
            np.where(active & (tags != self.pair), time, self.began),
            np.where(active, symbol, self.place),
            np.where(active, time, self.seen),
            owner,
        )

"""Turns the remembered past of every channel into numbers, `WIDTH` for each.

| Columns | A switch, a text state or a counter         | A number                       |
|---------|---------------------------------------------|--------------------------------|
| 0       | its state                                   | its level                      |
| 1 to 4  | its mean over 1, 5, 20 and 120 minutes      | its rise over those means      |
| 5 to 8  | exp(-age / t) since it last changed         | the same, since its last jump  |
| 9       | how often it has been changing              | how often it has been jumping  |
| 10, 11  | it changed last; that times the quiet since | how far its level is through   |
| 12, 13  | the same, motion sensors left out           | each quarter of its range      |

Motion is left out of the last pair because a cat or the sun can set it off in an empty home.
A channel that is missing, stuck or dead is `nan` throughout.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from ..meaning.states import Kind
from ..types.arrays import Floats, Mask
from ..types.home import DAY
from .channels import Channel

WIDTH = 14
MEAN_TIMES = (60.0, 300.0, 1_200.0, 7_200.0)
AGE_TIMES = (30.0, 180.0, 900.0, 3_600.0)
COUNT_TIME = 300.0
QUIET_TIME = 600.0
NEVER = -1e12

_DECAY = -1 / np.array((COUNT_TIME, *MEAN_TIMES), np.float32)[:, None]
_FADE = -1 / np.array(AGE_TIMES, np.float32)[:, None]
_STEPS = np.arange(4, dtype=np.float32)[:, None]
_FAINTEST = np.float32(-30)  # Beyond this, `exp` spends its time on denormal numbers.


def lively(vectors: Floats, share: Floats) -> Mask:
    """Mark the vectors in which something is more on, or more recent, than it usually is."""
    signs = vectors.reshape(len(vectors), -1, WIDTH)[:, :, (0, 1, 3, 6)].reshape(len(vectors), -1)
    found: Mask = (signs - share @ signs).max(axis=1) > 0.2
    return found


class Spotlight(NamedTuple):
    """The channel that changed last, and when."""

    channel: int
    time: float


class Memory:
    """What is remembered of each channel, a column each in `table`."""

    def __init__(self, channels: Sequence[Channel], presence: Sequence[bool]) -> None:
        self.table = np.zeros((10, len(channels)))
        self.level, self.updated, self.known, self.moved, self.busy_then = self.table[:5]
        self.updated[:] = self.moved[:] = self.busy_then[:] = NEVER
        self.settled = np.full(len(channels), -NEVER)
        self.last: Spotlight | None = None
        self.last_by_hand: Spotlight | None = None
        self.busy = 0
        self._presence = np.array(presence, bool)
        self._patience = np.array([c.patience or np.inf for c in channels])
        numeric = np.array([c.kind is Kind.NUMERIC for c in channels], bool)
        self._plain = (~numeric).astype(np.float32)
        self._gain = np.where(numeric, [-1 / c.swing for c in channels], 1).astype(np.float32)
        self._steady = np.array([not c.drifting for c in channels], np.float32)
        self._stepped = self._steady * numeric
        # Where the level itself can be trusted, it says more than its ups and downs.
        self._damping = 1 - 0.6 * self._stepped

    def shift(self, seconds: float) -> None:
        """Move every remembered time."""
        for times in (self.updated, self.moved, self.settled):
            times += seconds
        self.last, self.last_by_hand = (
            spot and Spotlight(spot.channel, spot.time + seconds)
            for spot in (self.last, self.last_by_hand)
        )

    def frozen(self, now: float) -> Mask:
        """Mark presence that has been on for a day, and daily sensors that have gone silent."""
        stuck = self._presence & (self.level > 0)
        silent = self.busy - self.busy_then > self._patience
        found: Mask = (self.settled < now - DAY) & (stuck | silent)
        return found

    def features(self, now: float) -> Floats:
        """Return the features at `now`, a row for each channel."""
        out = np.zeros((WIDTH, len(self.level)), np.float32)
        age = np.maximum(now - self.updated, 0).astype(np.float32)
        faded = self.table[5:].astype(np.float32) * np.exp(np.maximum(age * _DECAY, _FAINTEST))
        level = self.level.astype(np.float32)
        out[0] = level * self._steady
        out[1:5] = level * self._plain + faded[1:] * self._gain
        np.minimum(np.maximum(out[:5], -1), 1.25, out=out[:5])
        age = np.maximum(now - self.moved, 0).astype(np.float32)
        np.exp(np.maximum(age * _FADE, _FAINTEST), out=out[5:9])
        out[9] = faded[0] / (faded[0] + 4)
        out[1:10] *= self._damping
        out[10:] = np.minimum(np.maximum(len(_STEPS) * level - _STEPS, 0), 1) * self._stepped
        for row, spot in ((10, self.last), (12, self.last_by_hand)):
            if spot:
                out[row, spot.channel] = 1
                out[row + 1, spot.channel] = 1 - exp(min(spot.time - now, 0) / QUIET_TIME)
        out[:, (self.known == 0) | self.frozen(now)] = np.nan
        return out.T

"""Keep the recent past of every channel, and turn it into `WIDTH` numbers for each.

| Columns | A switch, a text state or a counter         | A number                       |
|---------|---------------------------------------------|--------------------------------|
| 0       | its state                                   | its level                      |
| 1 to 4  | its mean over 1, 5, 20 and 120 minutes      | its rise over those means      |
| 5 to 8  | exp(-age / t) since it last changed         | the same, since its last jump  |
| 9       | how often it has been changing              | how often it has been jumping  |
| 10, 11  | it changed last; that times the quiet since | how far its level is through   |
| 12, 13  | the same, motion sensors left out           | each quarter of its range      |

Everything decays exponentially, so a change costs a few scalar operations, and a feature depends
on the history and the moment alone, never on how often it was asked for.

Motion is left out of the last pair because a cat or the sun can set it off in an empty home.
A channel that is missing, stuck or dead is `nan` throughout.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..meaning.states import Kind
from ..parameters import features as params
from ..types.arrays import Floats, Mask
from ..types.home import MINUTE
from .channels import Channel

WIDTH = 14
SUMMARY_COLUMNS = (0, 1, 3, 6)
"""The state, a short and a long mean, and a short age: enough to tell whether a channel is in use."""
NEVER = -1e12

_RATES = -1 / np.array((params.COUNT_TIME, *params.MEAN_TIMES, *params.AGE_TIMES), np.float32)
_SINCE = np.array([1] * (1 + len(params.MEAN_TIMES)) + [0] * len(params.AGE_TIMES))
"""For each of the rates, whether it runs from a channel's last update (1) or its last move (0)."""
_T0, _T1, _T2, _T3 = params.MEAN_TIMES
_D0, _D1, _D2, _D3 = params.IMPULSE_DIVISORS
_FAINTEST = -30  # Beyond this, `exp` spends its time on denormal numbers.


class _LastChange(NamedTuple):
    """The channel that changed last, and when."""

    channel: int
    time: float


class _Constants:
    """What turns a level into features, by column and channel.

    Each is written out in full, as numpy takes longer to broadcast than to do these small sums.
    """

    def __init__(self, channels: Sequence[Channel]) -> None:
        def table(*rows: ArrayLike) -> Floats:
            return np.array([np.broadcast_to(row, len(channels)) for row in rows], np.float32)

        numeric = np.array([c.kind is Kind.NUMERIC for c in channels], bool)
        steady = np.array([not c.drifting for c in channels], np.float32)
        damping = 1 - params.MOVE_DAMPING * (steady * numeric)
        self.rates = table(*_RATES)
        self.faintest, self.zeros = np.full_like(self.rates, _FAINTEST), np.zeros_like(self.rates)
        self.lag_gains = table(*[np.where(numeric, [-1 / c.swing for c in channels], 1)] * 4)
        self.level_gains = table(steady, *[~numeric] * 4, *[0] * 5, *[4] * 4)
        self.offsets = table(*[0] * 10, *range(4))
        self.lowest = table(*[params.LEVEL_LIMITS[0]] * 10, *[0] * 4)
        self.highest = table(*[params.LEVEL_LIMITS[1]] * 10, *[1] * 4)
        self.scales = table(1, *[damping] * 9, *[steady * numeric] * 4)


class ChannelHistory:
    """The recent past of each channel. Every array has a column for each."""

    def __init__(self, channels: Sequence[Channel], presence: Sequence[bool]) -> None:
        self.level, self.known = np.zeros((2, len(channels)))
        self.moved, self._updated = self._times = np.full((2, len(channels)), NEVER)
        self._busy_then, self.lost = np.full((2, len(channels)), NEVER)
        self._settled = np.full(len(channels), -NEVER)
        # The count of changes, and then how far each mean lags behind the level.
        self._fading = np.zeros((1 + len(params.MEAN_TIMES), len(channels)))
        # Indexing a memoryview is several times quicker than indexing its array.
        rows = (self.level, self.known, self._updated, *self._fading)
        self._views = [memoryview(row).cast("B").cast("d") for row in rows]
        self._last: _LastChange | None = None
        self._last_by_hand: _LastChange | None = None
        self._busy, self._busy_minute = 0, NEVER
        self._presence = np.array(presence, bool)
        self._patience = np.array([c.patience or np.inf for c in channels])
        self._constants = _Constants(channels)

    def update(self, at: int, time: float, level: float, moved: bool, impulse: float = 0.0) -> None:
        """Bring a channel's count and means up to `time`, then set its level."""
        levels, known, updated, count, lag0, lag1, lag2, lag3 = self._views
        age = time - updated[at]
        if age < 0:
            age = 0.0
        first = updated[at] <= NEVER / 2
        drop = 0.0 if first else levels[at] - level
        levels[at], known[at], updated[at] = level, 1.0, time
        count[at] = count[at] * exp(-age / params.COUNT_TIME) + moved
        lag0[at] = lag0[at] * exp(-age / _T0) + drop + impulse / _D0
        lag1[at] = lag1[at] * exp(-age / _T1) + drop + impulse / _D1
        lag2[at] = lag2[at] * exp(-age / _T2) + drop + impulse / _D2
        lag3[at] = lag3[at] * exp(-age / _T3) + drop + impulse / _D3
        if moved or drop or first:
            self._busy_then[at], self._settled[at] = self._busy, time
        if moved:
            self.moved[at] = time

    def mark_missing(self, first: int, count: int, time: float) -> None:
        """Do without some neighbouring channels until they are updated."""
        self.known[first : first + count], self.lost[first : first + count] = 0, time

    def mark_movement(self, at: int, time: float, by_hand: bool) -> None:
        """Note that a channel is the last at which someone moved."""
        self._last = _LastChange(at, time)
        if by_hand:
            self._last_by_hand = self._last
        if time // MINUTE != self._busy_minute:
            self._busy_minute = time // MINUTE
            self._busy += 1

    def mark_occupied_since(self, at: int, since: float) -> None:
        """Take a bed or a seat that filled during a gap to have been occupied from `since`."""
        self._fading[1:, at] = 0
        if self._last_by_hand is None or self._last_by_hand.time < since:
            self._last_by_hand = _LastChange(at, since)
        if self._last is None or self._last.time < since:
            self._last = _LastChange(at, since)

    def shift(self, seconds: float) -> None:
        """Move every remembered time."""
        for times in (self._updated, self.moved, self._settled, self.lost):
            times += seconds
        self._last, self._last_by_hand = (
            change and _LastChange(change.channel, change.time + seconds)
            for change in (self._last, self._last_by_hand)
        )

    def frozen(self, now: float) -> Mask:
        """Mark presence that has been on for a day, and daily sensors that have gone silent."""
        found: Mask = self._settled < now - params.FAULT_TIME
        if np.count_nonzero(found):
            stuck = self._presence & (self.level > 0)
            found &= stuck | (self._busy - self._busy_then > self._patience)
        return found

    def missing(self, now: float) -> Mask:
        """Mark the channels that are not known, or are frozen."""
        found: Mask = np.logical_not(self.known) | self.frozen(now)
        return found

    def features(self, now: float) -> Floats:
        """Return the features at `now`, a row for each channel."""
        found = self.last_known_features(now)
        found[self.missing(now)] = np.nan
        return found

    def last_known_features(self, now: float) -> Floats:
        """Return the features as if no channel were missing."""
        fixed = self._constants
        kept = (now - self._times).astype(np.float32).take(_SINCE, axis=0) * fixed.rates
        kept = np.exp(np.maximum(np.minimum(kept, fixed.zeros), fixed.faintest))
        faded = self._fading.astype(np.float32) * kept[:5]
        out: Floats = self.level.astype(np.float32) * fixed.level_gains - fixed.offsets
        out[1:5] += faded[1:] * fixed.lag_gains
        np.minimum(np.maximum(out, fixed.lowest), fixed.highest, out=out)
        out[5:9], count = kept[5:], faded[0]
        out[9] = count / (count + params.HALF_COUNT)
        out *= fixed.scales
        for row, change in ((10, self._last), (12, self._last_by_hand)):
            if change:
                out[row, change.channel] = 1
                out[row + 1, change.channel] = 1 - exp(
                    min(change.time - now, 0) / params.QUIET_TIME
                )
        return out.T

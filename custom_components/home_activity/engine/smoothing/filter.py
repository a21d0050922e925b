"""The filter: turns the perceptrons' scores into steady answers. It looks only backwards.

Each minute, a resident's odds are a softmax over a learnt mix of their own scores, of fading
memories of them, and of the other residents' scores. The answer changes once a rival has led
for long enough: at once to or from a brief activity, and slowly between two that last hours.
"""

from dataclasses import dataclass
from math import exp, log

import numpy as np

from ..types.arrays import Floats

MEMORY_MINUTES = np.array([3.0, 15.0], np.float32)
_KEEP = np.exp(-1 / MEMORY_MINUTES)[:, None, None]
_SHARPNESS = 2.0
_LEAK = 0.9
_CLEAR_LEAD = 0.7  # A lead this large is followed at once, whatever the activities.


@dataclass(frozen=True, slots=True, eq=False)
class Filter:
    """What the filter has learnt, by resident.

    `gains[resident]` weighs an activity's own score and its memories. `mixing[resident]` takes
    everyone's present odds, then the resident's short memory, to each activity. `durations`
    is each activity's usual length in minutes. `calibration` is the slope and the offset, in
    log-odds, that made confidence honest on held-out days.
    """

    gains: Floats
    bias: Floats
    mixing: Floats
    durations: Floats
    calibration: tuple[float, float] = (0.7, -0.1)

    def odds(self, scores: Floats, raw: Floats, memory: Floats) -> Floats:
        """Return each activity's probability, by row, resident and activity."""
        logits = self.bias + np.einsum("knra,rk->nra", own_signals(scores, memory), self.gains)
        context = shared_signals(raw, memory).transpose(1, 0, 2)
        return softmax(logits + (context @ self.mixing).transpose(1, 0, 2))

    def confidence(self, odds: float) -> float:
        """Return the share of answers given at these odds that are right."""
        slope, offset = self.calibration
        return 1 / (1 + exp(-slope * log((odds + 1e-4) / (1 - odds + 1e-4)) - offset))

    def settle(
        self, resident: int, odds: list[float], current: int, lead: float
    ) -> tuple[int, float]:
        """Return the activity to report, and how far a rival has got in taking over from it."""
        best = odds.index(max(odds))
        if current in {-1, best} or (gap := odds[best] - odds[current]) > _CLEAR_LEAD:
            return best, 0.0
        lead = _LEAK * lead + gap
        shorter = min(self.durations[resident, best], self.durations[resident, current])
        return (best, 0.0) if lead > 0.2 + min(shorter / 28, 3) else (current, lead)


def softmax(logits: Floats) -> Floats:
    """Turn the last axis into probabilities."""
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    found: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return found


def raw_odds(scores: Floats) -> Floats:
    """Return probabilities from the perceptrons' scores alone."""
    return softmax(_SHARPNESS * scores)


def remember(memory: Floats, raw: Floats, minutes: float = 1) -> Floats:
    """Return the memories, by memory, resident and activity, after `minutes` of these odds."""
    faded: Floats = raw + (memory - raw) * (_KEEP if minutes == 1 else _KEEP**minutes)
    return faded


def own_signals(scores: Floats, memory: Floats) -> Floats:
    """Stack what speaks for each activity by itself, by signal, row, resident and activity."""
    return np.concatenate([np.minimum(np.maximum(scores, -3), 3)[None], memory])


def shared_signals(raw: Floats, memory: Floats) -> Floats:
    """Join what bears on all of a resident's activities, by row, resident and signal."""
    rows, residents, _ = raw.shape
    everyone = raw.reshape(rows, 1, -1).repeat(residents, axis=1)
    return np.concatenate([everyone, memory[0]], axis=2)

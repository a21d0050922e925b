"""The filter: turns the perceptrons' scores into steady answers. It looks only backwards.

Each minute, a resident's probabilities are a softmax over a learnt mix of their own scores, of
fading memories of them, of the other residents' scores, and of the occupancy model's belief that
they are out, asleep or up. The answer changes once a rival has led for long enough: at once to
or from a brief activity, and slowly between two that last hours.
`away` and `sleeping` wait for minutes of evidence, as automations act on them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

import numpy as np

from ..occupancy.model import ACTIVITIES, IS_UP, coarse
from ..parameters import smoothing as params
from ..types.arrays import Floats

MEMORY_MINUTES = np.array(params.MEMORY_MINUTES, np.float32)
_KEEP = np.exp(-1 / MEMORY_MINUTES)[:, None, None]


@dataclass(frozen=True, slots=True, eq=False)
class Filter:
    """What the filter has learnt, by resident.

    `gains[resident]` weighs an activity's own score, its memories and the belief in it.
    `mixing[resident]` takes everyone's probabilities, then the resident's memories, to each
    activity. `durations` is each activity's usual length in minutes. `calibration` is the slope
    and the offset, in logits, that made confidence honest on held-out days. `cautions[resident]`
    is the evidence that an activity needs before it is said, where saying it wrongly does harm.
    """

    gains: Floats
    bias: Floats
    mixing: Floats
    durations: Floats
    calibration: tuple[float, float] = params.USUAL_CALIBRATION
    cautions: tuple[tuple[float, ...], ...] = ()

    def probabilities(self, scores: Floats, raw: Floats, memory: Floats, support: Floats) -> Floats:
        """Return each activity's probability, by row, resident and activity."""
        logits = self.bias + np.einsum(
            "knra,rk->nra", own_signals(scores, memory, support), self.gains
        )
        context = shared_signals(raw, memory).transpose(1, 0, 2)
        return softmax(logits + (context @ self.mixing).transpose(1, 0, 2))

    def confidence(self, probability: float) -> float:
        """Return the share of answers given at this probability that are right."""
        slope, offset = self.calibration
        return 1 / (1 + exp(-slope * log((probability + 1e-4) / (1 - probability + 1e-4)) - offset))

    def settle(
        self, resident: int, probabilities: list[float], current: int, lead: float
    ) -> tuple[int, float]:
        """Return the activity to report, and how far a rival has got in taking over from it."""
        best = probabilities.index(max(probabilities))
        if current in {-1, best}:
            return best, 0.0
        if self.cautions and self.cautions[resident][best]:
            return _wait(self.cautions[resident], probabilities, best, current, lead)
        lead = max(lead, 0)
        if (gap := probabilities[best] - probabilities[current]) > params.CLEAR_LEAD:
            return best, 0.0
        lead = params.LEAD_KEPT * lead + gap
        shorter = min(self.durations[resident, best], self.durations[resident, current])
        needed = params.LEAST_LEAD + min(shorter / params.MINUTES_PER_LEAD, params.MOST_EXTRA_LEAD)
        return (best, 0.0) if lead > needed else (current, lead)


def _wait(
    cautions: Sequence[float], probabilities: list[float], best: int, current: int, lead: float
) -> tuple[int, float]:
    """Gather evidence for an activity that needs caution. It is kept as a negative `lead`."""
    chance = probabilities[best]
    odds = (chance + params.LEAST_ODDS) / (1 - chance + params.LEAST_ODDS)
    evidence = max(max(-lead, 0) + log(odds) / cautions[best], 0)
    if evidence > 1:
        return best, 0.0
    # Meanwhile, whoever has left the bathroom is no longer in it.
    plain = [0 if own else p for p, own in zip(probabilities, cautions, strict=True)]
    if not cautions[current] and max(plain) > params.CLEARLY_LIKELIER * plain[current]:
        current = plain.index(max(plain))
    return current, -evidence


def softmax(logits: Floats) -> Floats:
    """Turn the last axis into probabilities."""
    powers = np.exp(logits - np.maximum.reduce(logits, axis=-1, keepdims=True))
    found: Floats = powers / np.add.reduce(powers, axis=-1, keepdims=True)
    return found


def raw_probabilities(scores: Floats) -> Floats:
    """Return probabilities from the perceptrons' scores alone."""
    return softmax(params.SHARPNESS * scores)


def remember(memory: Floats, raw: Floats, minutes: float = 1) -> Floats:
    """Return the memories, by memory, resident and activity, after `minutes` of `raw`."""
    faded: Floats = raw + (memory - raw) * (_KEEP if minutes == 1 else _KEEP**minutes)
    return faded


def support_table(activities: Sequence[str]) -> Floats:
    """Return how much each of the occupancy model's activities speaks for each of a model's."""

    def share(believed: str, activity: str) -> float:
        if believed == activity or not coarse(believed) == coarse(activity) == IS_UP:
            return believed == activity
        return params.AWAKE_SUPPORT if activity in ACTIVITIES else 1

    return np.array([[share(one, name) for name in activities] for one in ACTIVITIES], np.float32)


def support_from(beliefs: Floats, table: Floats) -> Floats:
    """Return the logarithm of the belief in each activity, by row, resident and activity."""
    found: Floats = np.log(beliefs @ table + params.LEAST_BELIEF)
    return found


def own_signals(scores: Floats, memory: Floats, support: Floats) -> Floats:
    """Stack what speaks for each activity by itself, by signal, row, resident and activity."""
    limited = np.minimum(np.maximum(scores, -params.SCORE_LIMIT), params.SCORE_LIMIT)
    return np.concatenate([limited[None], memory, support[None]])


def shared_signals(raw: Floats, memory: Floats) -> Floats:
    """Join what bears on all of a resident's activities, by row, resident and signal."""
    _, rows, residents, size = memory.shape
    found = np.empty((rows, residents, raw.shape[1] + len(memory), size), raw.dtype)
    found[:, :, : raw.shape[1]] = raw[:, None]
    found[:, :, raw.shape[1] :] = memory.transpose(1, 2, 0, 3)
    return found.reshape(rows, residents, -1)

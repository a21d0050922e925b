"""Each activity's probability over the next 24 hours.

The first hours come from a Markov chain that starts at the present activity, and whose
transitions depend on the time of day. It fades into what is usual at each time of such a day.
"""

from dataclasses import dataclass

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Floats, Ints
from ..types.home import AWAY, MINUTE
from .diary import DAY_MINUTES, UNKNOWN, Diary, runs, wall_times, weekdays, weekends

STEP_MINUTES = 15
STEPS = DAY_MINUTES // STEP_MINUTES

_APART = np.abs(np.arange(STEPS)[:, None] - np.arange(STEPS))
_BLUR = np.exp(-0.5 * (np.minimum(_APART, STEPS - _APART) * STEP_MINUTES / params.CLOCK_BLUR) ** 2)
_TINY = 1e-6


@dataclass(frozen=True, slots=True)
class Forecast:
    """A row of `probabilities` for each quarter of an hour from `start`, a column an activity."""

    start: float
    activities: tuple[str, ...]
    probabilities: Floats

    def time(self, step: int) -> float:
        """Return when a row starts."""
        return self.start + step * STEP_MINUTES * MINUTE

    def by_activity(self) -> list[dict[str, float]]:
        """Return the rows, rounded, with each probability under its activity."""
        rows = self.probabilities.round(3).tolist()
        return [dict(zip(self.activities, row, strict=True)) for row in rows]


def forecast(diary: Diary, doing: str | None = None) -> Forecast | None:
    """Return the forecast from the present quarter of an hour on, once a day is known.

    It starts from what is being done now, which by default is the diary's last minute.
    """
    if doing:
        diary = diary.ending_in(doing)
    ordinary = diary.without(diary.trips(params.SHORTEST_HOLIDAY))
    if ordinary.known.sum() < DAY_MINUTES:
        return None
    start = diary.now - diary.now % (STEP_MINUTES * MINUTE)
    ahead = wall_times(start, DAY_MINUTES, diary.zone)[::STEP_MINUTES]
    days, slots = ahead // DAY_MINUTES, ahead % DAY_MINUTES // STEP_MINUTES
    past_days, spent, moves = _count(ordinary)
    recency = 0.5 ** ((days[0] - past_days) / params.HALF_LIFE_DAYS)
    likeness = min(params.DAY_LIKENESS, key=lambda one: _error(one, past_days, spent))
    weights = _alike(likeness, days, past_days) * recency
    probabilities = _usual(weights, spent)[np.arange(STEPS), slots]

    lead = (np.arange(STEPS)[:, None] + 0.5) * STEP_MINUTES
    present = np.eye(len(diary.activities))[diary.codes[-1]]
    if diary.trips()[-1]:
        # The longer a trip has lasted, the longer it is likely to go on.
        first, last = runs(diary.doing(AWAY))[-1]
        probabilities += np.exp(-lead / (last - first)) * (present - probabilities)
    elif diary.codes[-1] != UNKNOWN:
        chain = _chain(present, np.tensordot(weights[0], moves, 1), slots)
        probabilities += np.exp(-lead / params.CHAIN_FADE) * (chain - probabilities)
    return Forecast(start, diary.activities, probabilities)


def _count(diary: Diary) -> tuple[Ints, Floats, Floats]:
    """Return the days, and by day and step the minutes of each activity and what followed them."""
    days, day = np.unique(diary.wall // DAY_MINUTES, return_inverse=True)
    kinds, codes, known = len(diary.activities), diary.codes, diary.known
    cell = (day * STEPS + diary.wall % DAY_MINUTES // STEP_MINUTES) * kinds + codes
    shape = (len(days), STEPS, kinds)
    spent = np.bincount(cell[known], minlength=np.prod(shape)).reshape(shape)
    pairs = (cell[:-STEP_MINUTES] * kinds + codes[STEP_MINUTES:])[
        known[:-STEP_MINUTES] & known[STEP_MINUTES:]
    ]
    moves = np.bincount(pairs, minlength=spent.size * kinds).reshape(*shape, kinds)
    return days, spent / STEP_MINUTES, moves / STEP_MINUTES


def _alike(likeness: tuple[float, float], days: Ints, others: Ints) -> Floats:
    """Return how much each of the `others` says about each of the `days`."""
    same_part = weekends(days)[:, None] == weekends(others)
    same_day = weekdays(days)[:, None] == weekdays(others)
    return np.where(same_day, 1.0, np.where(same_part, *likeness))


def _usual(weights: Floats, spent: Floats) -> Floats:
    """Return each activity's share of each step, for each row of weights of the past days."""
    counts = np.tensordot(weights, _BLUR @ spent, 1) + _TINY * spent.mean(axis=(0, 1))
    shares: Floats = counts / counts.sum(axis=-1, keepdims=True)
    return shares


def _error(likeness: tuple[float, float], days: Ints, spent: Floats) -> float:
    """Return the Brier score, less a constant, of telling each past day from the others."""
    usual = _usual(_alike(likeness, days, days) * (1 - np.eye(len(days))), spent)
    return float((usual * (usual * spent.sum(axis=-1, keepdims=True) - 2 * spent)).sum())


def _chain(present: Floats, moves: Floats, slots: Ints) -> Floats:
    """Return each step's probabilities, going on from the `present` ones."""
    any_time = moves.sum(axis=0) + _TINY * np.eye(len(present))
    any_time /= any_time.sum(axis=1, keepdims=True)
    transitions = np.tensordot(_BLUR, moves, 1) + params.ANY_TIME_WEIGHT * any_time
    transitions /= transitions.sum(axis=2, keepdims=True)
    edges = [present]
    for slot in slots:
        edges.append(edges[-1] @ transitions[slot])
    middles: Floats = (np.array(edges[:-1]) + edges[1:]) / 2
    return middles

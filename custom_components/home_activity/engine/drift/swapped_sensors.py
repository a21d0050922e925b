"""Notice sensors that have changed places, from how each is used.

A sensor's habit is a few histograms over its uses: the time of day, how long it stays on, how
long the use lasts, and the areas where something else changed before, during and after it. Two
sensors in different areas were swapped when each one's recent uses are far likelier under the
other's old habit than under its own. A change of routine seldom does that to both at once.
"""

from bisect import bisect
from dataclasses import dataclass
from datetime import datetime
from itertools import combinations
from zoneinfo import ZoneInfo

import numpy as np

from ..parameters import drift as params
from ..types.arrays import Floats, Ints
from ..types.home import DAY, History, Home
from .sensor_uses import Use, find_uses

_OWN_WIDTH = params.USE_DAY_PARTS + 2 * (len(params.USE_LENGTHS) + 1)


@dataclass(frozen=True, slots=True)
class _Habit:
    """Counts of a sensor's uses: by its `own` traits, and by the `company` of each area."""

    area: int
    uses: int
    own: Floats
    company: Floats


def swapped_areas(home: Home, history: History, now: float) -> set[str]:
    """Return the areas between which sensors were swapped in about the last week."""
    uses, zone, size = find_uses(home, history, now), ZoneInfo(home.time_zone), len(home.areas)
    first = min((own[0].start for own in uses), default=now)
    found = set()
    for split in (now - days * DAY for days in params.SWAP_AGES):
        if split - first < params.FEWEST_EARLIER_DAYS * DAY:
            continue
        habits = []
        for own in uses:
            before = [use for use in own if use.start < split]
            since = own[len(before) :]
            if len(before) >= params.FEWEST_USES_BEFORE and len(since) >= params.FEWEST_USES_SINCE:
                habits.append((_habit(before, size, zone), _habit(since, size, zone)))
        for (old_a, new_a), (old_b, new_b) in combinations(habits, 2):
            if old_a.area != old_b.area and _swapped(old_a, new_a, old_b, new_b):
                found |= {home.areas[old_a.area].id, home.areas[old_b.area].id}
    return found


def _habit(uses: list[Use], areas: int, zone: ZoneInfo) -> _Habit:
    own, company = np.zeros(_OWN_WIDTH), np.zeros((4, areas + 1))
    for use in uses:
        own[datetime.fromtimestamp(use.start, zone).hour * params.USE_DAY_PARTS // 24] += 1
        own[params.USE_DAY_PARTS + bisect(params.USE_LENGTHS, use.on_for)] += 1
        own[-1 - bisect(params.USE_LENGTHS, use.end - use.start)] += 1
        company[0, use.before] += 1
        company[1, use.after] += 1
        company[2, list(use.during)] += 1
    company[3] = len(uses) - company[2]
    return _Habit(uses[0].area, len(uses), own, company)


def _swapped(old_a: _Habit, new_a: _Habit, old_b: _Habit, new_b: _Habit) -> bool:
    same = np.arange(old_a.company.shape[1])
    crossed = same.copy()
    crossed[[old_a.area, old_b.area]] = old_b.area, old_a.area
    # If their neighbours moved with them, the two areas have changed names as well.
    for names in (same, crossed):
        ratios = [
            _evidence(new_a, old_a, old_b, same, names),
            _evidence(new_b, old_b, old_a, same, names),
        ]
        if min(ratios) > params.EVIDENCE_EACH and sum(ratios) > params.EVIDENCE_BOTH:
            return True
    return False


def _evidence(new: _Habit, old: _Habit, other: _Habit, same: Ints, names: Ints) -> float:
    """Return the log-likelihood ratio for the `new` uses being the `other` sensor's."""
    seen = _likelihood(new, other, names) - _likelihood(new, old, same)
    expected = _likelihood(other, other, same) - _likelihood(other, old, names)
    return (
        seen * min(new.uses, params.MOST_USES_COUNTED)
        if seen > params.SWAP_LIKENESS * expected
        else 0.0
    )


def _likelihood(uses: _Habit, habit: _Habit, names: Ints) -> float:
    """Return the mean log-likelihood of some uses under a habit, its areas renamed."""
    own = uses.own @ np.log(habit.own / habit.uses + params.EMPTY_BIN_SHARE)
    company = uses.company * np.log(habit.company[:, names] / habit.uses + params.EMPTY_BIN_SHARE)
    return float(own + company.sum()) / uses.uses

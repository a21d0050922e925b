"""Notice sensors that have changed places, from how each is used.

A sensor's habit is a few histograms over its uses: the time of day, how long it stays on,
how long the use lasts, and the area of the sensor that fired before and after it. Two sensors
in different areas were swapped when each one's recent uses are far likelier under the other's
old habit than under its own. A change of routine seldom does that to both at once.
"""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import combinations
from zoneinfo import ZoneInfo

import numpy as np

from .arrays import Floats, Ints
from .home import DAY, HOUR, MINUTE, History, Home
from .states import is_on, marks_movement

_PAUSE = 3 * MINUTE
_COMPANY = 5 * MINUTE
_LENGTHS = (3, 30, 5 * MINUTE, HOUR)
_DAY_PARTS = 6
_OWN_WIDTH = _DAY_PARTS + 2 * (len(_LENGTHS) + 1)
_FEWEST_BEFORE, _FEWEST_SINCE, _MOST_COUNTED = 6, 3, 20
_FEWEST_DAYS = 4
_EACH, _BOTH = 2.0, 15.0
"""The log-likelihood ratios needed of each sensor, and of the two together."""

_LIKENESS = 0.4
"""How much of the ratio that a true swap would give each sensor must show.

A faulty sensor is unlike its old self too, but it is not much like any other.
"""


@dataclass(slots=True)
class _Use:
    """One burst of a sensor's changes. `before` and `after` are areas, or -1 for none."""

    start: float
    end: float
    before: int
    after: int = -1
    on_for: float = 0.0


@dataclass(frozen=True, slots=True)
class _Habit:
    """Counts of a sensor's uses: by its `own` traits, and by the `company` of each area."""

    area: int
    uses: int
    own: Floats
    company: Floats


def swapped_areas(home: Home, history: History, splits: list[float], now: float) -> set[str]:
    """Return the areas between which sensors were swapped at about one of the `splits`."""
    areas = {area.id: index for index, area in enumerate(home.areas)}
    uses, zone = _uses(home, areas, history, now), ZoneInfo(home.time_zone)
    first = min((own[0].start for own in uses.values()), default=now)
    found = set()
    for split in splits:
        if split - first < _FEWEST_DAYS * DAY:
            continue
        habits = []
        for (area, _), all_uses in uses.items():
            before = [use for use in all_uses if use.start < split]
            since = all_uses[len(before) :]
            if len(before) >= _FEWEST_BEFORE and len(since) >= _FEWEST_SINCE:
                habits.append([_habit(area, part, len(areas), zone) for part in (before, since)])
        for (old_a, new_a), (old_b, new_b) in combinations(habits, 2):
            if old_a.area != old_b.area and _swapped(old_a, new_a, old_b, new_b):
                found |= {home.areas[old_a.area].id, home.areas[old_b.area].id}
    return found


def _uses(
    home: Home, areas: dict[str, int], history: History, now: float
) -> dict[tuple[int, str], list[_Use]]:
    sensors = {e.id: e for e in home.entities if e.area in areas and marks_movement(e)}
    uses: dict[tuple[int, str], list[_Use]] = defaultdict(list)
    states: dict[str, tuple[bool | None, float]] = {}
    last: tuple[str, _Use] | None = None
    for time, key, state in history:
        if time > now:
            break
        if key not in sensors:
            continue
        on, area = is_on(sensors[key], state), areas[sensors[key].area]
        was, since = states.get(key, (None, time))
        if on == was:
            continue
        states[key] = on, time
        if on is None or was is None:
            continue
        own = uses[area, key]
        near = last if last and last[0] != key and time - last[1].end <= _COMPANY else None
        if near:
            near[1].after = area
        if not own or (on and time - own[-1].end > _PAUSE):
            own.append(_Use(time, time, areas[sensors[near[0]].area] if near else -1))
        use = own[-1]
        use.end, use.after = time, -1
        use.on_for = max(use.on_for, 0.0 if on else time - since)
        last = key, use
    return uses


def _habit(area: int, uses: list[_Use], areas: int, zone: ZoneInfo) -> _Habit:
    own, company = np.zeros(_OWN_WIDTH), np.zeros((2, areas + 1))
    for use in uses:
        own[datetime.fromtimestamp(use.start, zone).hour * _DAY_PARTS // 24] += 1
        own[_DAY_PARTS + bisect(_LENGTHS, use.on_for)] += 1
        own[-1 - bisect(_LENGTHS, use.end - use.start)] += 1
        company[0, use.before] += 1
        company[1, use.after] += 1
    return _Habit(area, len(uses), own, company)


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
        if min(ratios) > _EACH and sum(ratios) > _BOTH:
            return True
    return False


def _evidence(new: _Habit, old: _Habit, other: _Habit, same: Ints, names: Ints) -> float:
    """Return the log-likelihood ratio for the `new` uses being the `other` sensor's."""
    seen = _likelihood(new, other, names) - _likelihood(new, old, same)
    expected = _likelihood(other, other, same) - _likelihood(other, old, names)
    # Uses are not independent, so only so many count.
    return seen * min(new.uses, _MOST_COUNTED) if seen > _LIKENESS * expected else 0.0


def _likelihood(uses: _Habit, habit: _Habit, names: Ints) -> float:
    """Return the mean log-likelihood of some uses under a habit, its areas renamed."""
    own = uses.own @ np.log(habit.own / habit.uses + 0.03)
    company = uses.company * np.log(habit.company[:, names] / habit.uses + 0.03)
    return float(own + company.sum()) / uses.uses

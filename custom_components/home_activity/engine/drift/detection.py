"""Notice that the last few days are unlike those before them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from ..model import Model
from ..parameters import drift as params
from ..parameters.drift import HISTORY_DAYS, RECENT_DAYS
from ..recogniser import Recogniser
from ..types.arrays import Floats
from ..types.home import DAY, HOUR, MINUTE, History
from .swapped_sensors import swapped_areas

__all__ = ["HISTORY_DAYS", "Drift", "daily_figures", "detect_drift", "has_shifted"]


@dataclass(frozen=True, slots=True)
class Drift:
    """What has changed. With `needs_user`, `areas` are those whose sensors were swapped.

    Retraining follows any other change, but only the user can put a sensor in its true area.
    """

    changed: bool
    areas: tuple[str, ...]
    needs_user: bool


def detect_drift(model: Model, history: History, now: float) -> Drift:
    """Compare the last `RECENT_DAYS` with the days before, back to `HISTORY_DAYS` ago."""
    swapped = swapped_areas(model.home, history, now)
    distances, hours = daily_figures(model, history, now)
    areas = swapped or {area for area, days in distances.items() if _further(days)}
    changed = bool(areas) or any(map(has_shifted, hours.values()))
    return Drift(changed, tuple(sorted(areas)), needs_user=bool(swapped))


def daily_figures(
    model: Model, history: History, now: float
) -> tuple[dict[str, Floats], dict[tuple[str, str], Floats]]:
    """Return, newest day first, each area's distance and each activity's hours by time of day.

    Days that were mostly a gap are left out, and everything is if a recent day was one.
    """
    recogniser, zone = Recogniser(model), ZoneInfo(model.home.time_zone)
    distances: dict[str, Floats] = defaultdict(lambda: np.zeros((HISTORY_DAYS, 2)))
    hours: dict[tuple[str, str], Floats] = defaultdict(
        lambda: np.zeros((HISTORY_DAYS, params.DAY_PARTS))
    )
    seen = np.zeros(HISTORY_DAYS)
    for decision in recogniser.replay(history, now, now - HISTORY_DAYS * DAY):
        age = int((now - decision.time) // DAY)
        answers = {key: decision.answers[key].activity for key in model.residents}
        if age >= HISTORY_DAYS or None in answers.values():
            continue
        seen[age] += MINUTE
        part = datetime.fromtimestamp(decision.time, zone).hour * params.DAY_PARTS // 24
        for resident, activity in answers.items():
            hours[resident, str(activity)][age, part] += MINUTE / HOUR
        if decision.time % params.DISTANCE_EVERY == 0:
            for area, distance in recogniser.distances(decision.time).items():
                distances[area][age] += distance, 1
    whole = seen > params.WHOLE_DAY_SHARE * DAY
    if not whole[:RECENT_DAYS].all() or whole[RECENT_DAYS:].sum() < params.FEWEST_EARLIER_DAYS:
        return {}, {}
    means = {area: sums[whole, 0] / sums[whole, 1].clip(min=1) for area, sums in distances.items()}
    return means, {key: days[whole] for key, days in hours.items()}


def _further(distances: Floats) -> bool:
    """Say whether an area's vectors have, on most recent days, strayed from its centroids."""
    recent, earlier = np.median(distances[:RECENT_DAYS]), distances[RECENT_DAYS:]
    return bool(recent > max(earlier.max(), params.FURTHER * max(float(np.median(earlier)), 1.0)))


def has_shifted(hours: Floats) -> bool:
    """Say whether an activity's times or lengths are, day after day, like no earlier day's."""
    apart = np.abs(hours[:, None] - hours[None, RECENT_DAYS:]).sum(axis=2)
    # Against the nearest earlier day, so that a weekend is not news.
    recent = apart[:RECENT_DAYS].min(axis=1)
    usual = np.sort(apart[RECENT_DAYS:], axis=1)[:, 1]
    return bool(
        recent.min() > max(params.HOURS_MOVED, params.TIMES_USUAL * float(np.median(usual)))
    )

"""A simulated two-person home. It is for demonstrations and tests, and shows nothing about accuracy."""

from datetime import datetime, timedelta
from itertools import groupby, pairwise
from random import Random
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.home_activity.engine.types.home import DAY, HOUR, Change, Home, Label

from .house import AREAS, ENTITIES, RESIDENTS
from .plans import Plan, plan_day
from .scenario import Scenario
from .signals import TICK, respond


def simulate(start: float, days: int, seed: int = 0, time_zone: str = "UTC") -> Scenario:
    """Live `days` days from `start`. The same arguments give the same scenario."""
    zone, end = ZoneInfo(time_zone), start + days * DAY
    plans = _plans(datetime.fromtimestamp(start, zone), days, zone, Random(seed))
    times = np.arange(start, end, TICK, dtype=float)
    doing = np.array(
        [
            np.array([activity for _, activity in plan])[
                np.searchsorted([begin for begin, _ in plan], times, "right") - 1
            ]
            for plan in plans
        ]
    )
    clock = [datetime.fromtimestamp(time, zone) for time in times[:: HOUR // TICK]]
    on_the_hour = np.array([time.hour + time.minute / 60 for time in clock]).repeat(HOUR // TICK)
    hours = (on_the_hour + (times - start) % HOUR / HOUR) % 24

    rng = np.random.default_rng(seed)
    changes: list[Change] = []
    for entity, states in respond(doing, hours, rng).items():
        ticks = np.flatnonzero(states[1:] != states[:-1]) + 1
        moments = (times[ticks] + rng.uniform(0, TICK / 2, len(ticks))).round(3)
        changes.append((start, entity, str(states[0])))
        changes += zip(moments.tolist(), [entity] * len(ticks), states[ticks].tolist(), strict=True)

    labels = [
        Label(max(begin, start), min(finish, end), activity, resident.id)
        for resident, plan in zip(RESIDENTS, plans, strict=True)
        for (begin, activity), (finish, _) in pairwise(plan)
        if begin < end and finish > start
    ]
    home = Home(ENTITIES, AREAS, RESIDENTS, time_zone)
    return Scenario(home, sorted(changes), sorted(labels, key=lambda label: label.start))


def _plans(start: datetime, days: int, zone: ZoneInfo, rng: Random) -> list[Plan]:
    """Plan from the day before to the day after, with repeats of an activity joined."""
    both = [plan_day(start.date() + timedelta(day), zone, rng) for day in range(-1, days + 2)]
    return [
        [next(run) for _, run in groupby((s for day in own for s in day), key=lambda s: s[1])]
        for own in zip(*both, strict=True)
    ]

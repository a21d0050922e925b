"""Which visits are alike, and how to put what they have in common to the user."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

import numpy as np

from ..features.vectors import clock_features
from ..meaning.roles import Role
from ..meaning.sensors import Sensor
from ..parameters import questions as params
from ..types.arrays import Floats, Ints, large_zeros
from ..types.home import DAY, HOUR, MINUTE, Home
from .visits import QUIET, Visits

type PartOfDay = Literal["morning", "afternoon", "evening", "night", "day"]

_PARTS: tuple[tuple[int, PartOfDay], ...] = (
    (5, "night"),
    (12, "morning"),
    (17, "afternoon"),
    (23, "evening"),
    (24, "night"),
)
"""The hour at which each part of the day ends."""
_UNTELLING = (Role.MOTION, Role.LIGHT, Role.WHEREABOUTS)
_NAMED_SENSORS = 3


@dataclass(frozen=True, slots=True)
class Habit:
    """Such as "most evenings, after eating: 15 minutes in the kitchen, with the dishwasher".

    `part_of_day` is "day" if it keeps to none. If it is `quiet`, no sensor is in use, and `area`
    is where the last one was. `sensors` are ids of entities, and `after` is an activity or empty.
    """

    frequency: Literal["most", "some"]
    part_of_day: PartOfDay
    minutes: int
    area: str
    quiet: bool = False
    sensors: tuple[str, ...] = ()
    after: str = ""


def squared_distances(home: Home, visits: Visits, rows: Ints) -> Floats:
    """Return how far some visits are from every visit. Two places are infinitely far apart."""
    x = _vectors(home, visits)
    squares = (x**2).sum(axis=1)
    found: Floats = np.matmul(x[rows], x.T, out=large_zeros((len(rows), len(x))))
    found *= -2
    found += squares
    found += squares[rows, None]
    found[visits.places[rows, None] != visits.places] = np.inf
    return found


def _vectors(home: Home, visits: Visits) -> Floats:
    zone, areas = ZoneInfo(home.time_zone), np.arange(len(home.areas))
    middles = ((visits.starts + visits.ends) / 2).tolist()
    clock = np.fromiter((clock_features(time, zone)[:2] for time in middles), (float, 2))
    here = visits.areas[:, None] == visits.sensor_areas
    here |= np.array([one.role is Role.WHEREABOUTS for one in visits.sensors], bool)
    route = np.where(visits.places == QUIET, params.QUIET_ROUTE_GAIN, params.ROUTE_GAIN)[:, None]
    columns = [
        np.sqrt(visits.use) * np.where(here, 1, params.ELSEWHERE_GAIN),
        params.LENGTH_GAIN * np.log((visits.ends - visits.starts) / MINUTE)[:, None],
        params.CLOCK_GAIN * clock,
        *(route * (side[:, None] == areas) for side in (visits.before, visits.after)),
    ]
    return np.hstack(columns, dtype=np.float32)


def usual_sensors(visits: Visits, rows: Ints) -> list[Sensor]:
    """Return the sensors of the visits' own area that most of them use, the most used first."""
    shares = (visits.use[rows] > 0).mean(axis=0) * (visits.sensor_areas == visits.areas[rows[0]])
    order = np.argsort(-shares, kind="stable")
    return [visits.sensors[column] for column in order if shares[column] >= params.USUAL]


def describe_habit(
    home: Home, visits: Visits, rows: Ints, alike: Ints, earlier: Sequence[str]
) -> Habit:
    """Describe the visits in `rows`, of which the first is the example.

    `alike` are all of its kind, labelled ones too. `earlier` is the activity before each row.
    """
    zone, example = ZoneInfo(home.time_zone), rows[0]
    middles = (visits.starts + visits.ends) / 2
    part: PartOfDay = _usual([_part_of_day(middles[row], zone) for row in rows]) or "day"
    days = {
        # A night belongs to the day that it ends.
        datetime.fromtimestamp(middles[row] + HOUR, zone).date()
        for row in alike
        if part in ("day", _part_of_day(middles[row], zone))
    }
    often = len(days) >= max(params.USUAL * (visits.ends[-1] - visits.starts[0]) / DAY, 2)
    minutes = float(np.median(visits.ends[rows] - visits.starts[rows])) / MINUTE
    quiet = bool(visits.places[example] == QUIET)
    telling = [one.entity.id for one in usual_sensors(visits, rows) if one.role not in _UNTELLING]
    return Habit(
        "most" if often else "some",
        part,
        _rounded(minutes),
        home.areas[visits.before[example] if quiet else visits.areas[example]].id,
        quiet,
        tuple(telling[:_NAMED_SENSORS]),
        _usual(earlier) or "",
    )


def _part_of_day(time: float, zone: ZoneInfo) -> PartOfDay:
    hour = datetime.fromtimestamp(time, zone).hour
    return next(part for end, part in _PARTS if hour < end)


def _usual[T](values: Sequence[T]) -> T | None:
    [(value, count)] = Counter(values).most_common(1)
    return value if count >= params.USUAL * len(values) else None


def _rounded(minutes: float) -> int:
    """Round a length as a person would."""
    unit = 1 if minutes < 10 else 5 if minutes < 60 else 30
    return round(minutes / unit) * unit

"""What was labelled, what was recognised and which gates were open, day by day."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.home_activity.engine.types.arrays import Ints, Mask

from .answers import Answers
from .trial import Trial

type Stretches = dict[str, list[tuple[int, int]]]
"""By activity or area: from and up to which minute of the day, on the wall clock."""


@dataclass(frozen=True, slots=True)
class Day:
    """One scored day. The first two are by resident."""

    date: str
    labelled: dict[str, Stretches]
    recognised: dict[str, Stretches]
    open: Stretches


@dataclass(frozen=True, slots=True)
class Gate:
    """The share of time that an area's gate was open: in all, and by resident and activity."""

    area: str
    entities: int
    open: float
    open_during: dict[str, dict[str, float]]


def stretches(clock: Ints, mask: Mask) -> list[tuple[int, int]]:
    """Join marked minutes, up to where the clock is put forward or back."""
    marked = clock[mask]
    breaks = [0, *(np.flatnonzero(np.diff(marked) != 1) + 1), len(marked)]
    return [(int(marked[a]), int(marked[b - 1]) + 1) for a, b in pairwise(breaks) if a < b]


def days(trial: Trial, minutes: Ints, answers: Answers) -> list[Day]:
    """Lay out the answers given at `minutes`."""
    zone = ZoneInfo(trial.home.time_zone)
    local = (datetime.fromtimestamp(time, zone) for time in trial.times[minutes].tolist())
    wall = np.array([moment.hour * 60 + moment.minute for moment in local])

    def by_activity(codes: Ints, today: Mask) -> Stretches:
        return {
            trial.activities[code]: stretches(wall, today & (codes == code))
            for code in np.unique(codes[today & (codes >= 0)])
        }

    found = []
    for index in np.unique(trial.day[minutes]):
        today = trial.day[minutes] == index
        found.append(
            Day(
                trial.dates[index].isoformat(),
                {name: by_activity(codes[minutes], today) for name, codes in trial.truth.items()},
                {name: by_activity(codes, today) for name, codes in answers.guesses.items()},
                {
                    area.name: stretches(wall, today & answers.forwarded[:, column])
                    for column, area in enumerate(trial.home.areas)
                },
            )
        )
    return found


def gates(trial: Trial, minutes: Ints, forwarded: Mask) -> list[Gate]:
    """Hold each gate's schedule at `minutes` against the labels."""
    truth = {name: codes[minutes] for name, codes in trial.truth.items()}
    return [
        Gate(
            area.name,
            len(members),
            float(schedule.mean()),
            {
                name: {
                    trial.activities[code]: float(schedule[codes == code].mean())
                    for code in np.unique(codes[codes >= 0])
                }
                for name, codes in truth.items()
            },
        )
        for area, members, schedule in zip(
            trial.home.areas, trial.members, forwarded.T, strict=True
        )
    ]

"""A routine in figures: hours of each activity a day, and the long sleeps."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import mean
from typing import Protocol
from zoneinfo import ZoneInfo

from ..parameters import routine as params
from ..types.home import HOUR, MINUTE, SLEEPING


class Stretch(Protocol):
    """A recognised episode, or a label."""

    @property
    def start(self) -> float:
        """When it began."""

    @property
    def end(self) -> float:
        """When it was over."""

    @property
    def activity(self) -> str | None:
        """What was done, if that is known."""


@dataclass(frozen=True, slots=True)
class Night:
    """A long sleep that ended on a local `day`."""

    day: date
    bed: float
    wake: float


@dataclass(frozen=True, slots=True)
class Week:
    """The mean hours a day of each activity, over so many whole `days` from a `monday` on."""

    monday: date
    days: int
    hours: dict[str, float]


def hours_per_day(episodes: Iterable[Stretch], time_zone: str) -> dict[date, dict[str, float]]:
    """Return the hours that really passed, so a day adds up to 23 or 25 when the clocks change."""
    zone = ZoneInfo(time_zone)
    days: dict[date, dict[str, float]] = defaultdict(dict)
    for episode in episodes:
        start = episode.start
        day = datetime.fromtimestamp(start, zone).date()
        while episode.activity and start < episode.end:
            following = day + timedelta(days=1)
            end = min(episode.end, datetime.combine(following, time(), zone).timestamp())
            if end > start:
                hours = days[day]
                hours[episode.activity] = hours.get(episode.activity, 0.0) + (end - start) / HOUR
            day, start = following, max(start, end)
    return dict(sorted(days.items()))


def weekly_means(hours: Mapping[date, Mapping[str, float]]) -> list[Week]:
    """Return the weeks of these days. A day seen in part would count its night and no evening."""
    weeks: dict[date, list[Mapping[str, float]]] = defaultdict(list)
    for day, spent in sorted(hours.items()):
        if sum(spent.values()) >= params.WHOLE_DAY_HOURS:
            weeks[day - timedelta(days=day.weekday())].append(spent)
    return [
        Week(
            monday,
            len(days),
            {one: mean(day.get(one, 0.0) for day in days) for spent in days for one in spent},
        )
        for monday, days in weeks.items()
    ]


def nights(episodes: Iterable[Stretch], time_zone: str) -> list[Night]:
    """Return the sleeps that are more than a nap, short wakings included. A day may have two.

    A sleep that the record starts or ends in is left out: its true times are not known.
    """
    zone = ZoneInfo(time_zone)
    known = sorted((one for one in episodes if one.activity), key=lambda one: one.start)
    sleeps: list[list[float]] = []
    for episode in known:
        if episode.activity != SLEEPING:
            continue
        if sleeps and episode.start - sleeps[-1][1] <= params.LONGEST_WAKING * MINUTE:
            sleeps[-1][1] = episode.end
        else:
            sleeps.append([episode.start, episode.end])
    return [
        Night(datetime.fromtimestamp(wake, zone).date(), bed, wake)
        for bed, wake in sleeps
        if wake - bed >= params.SHORTEST_NIGHT * MINUTE
        and known[0].start < bed
        and wake < known[-1].end
    ]

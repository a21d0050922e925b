"""A labelled home laid out minute by minute, which is what every method is scored on."""

import math
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.home_activity.engine.limits import check_limit
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask
from custom_components.home_activity.engine.types.home import (
    BUILT_IN_ACTIVITIES,
    MINUTE,
    Entity,
    History,
    Home,
    Label,
)
from custom_components.home_activity.engine.types.timeline import minutes

from ..errors import InputError
from ..readers import Source
from .holdout import HistoryFrom, labels_outside
from .truth import label_codes

MAX_ENTITY_MINUTES = 20_000_000
"""The random forest holds every feature of every minute, which at this size is about 1 GB."""


@dataclass(frozen=True)
class Trial:
    """Every minute of the days that have labels.

    `day` is each minute's index in `dates`. `truth[resident]` is its index in `activities`,
    or -1. `left_out` names the entities that labels were made from.
    """

    home: Home
    history: History
    labels: list[Label]
    times: Floats
    dates: list[date]
    day: Ints
    activities: tuple[str, ...]
    truth: dict[str, Ints]
    left_out: tuple[str, ...] = ()

    @cached_property
    def inputs(self) -> list[Entity]:
        """The entities that have a cluster head."""
        areas = {area.id for area in self.home.areas}
        return [entity for entity in self.home.entities if entity.area in areas]

    @cached_property
    def members(self) -> list[Ints]:
        """Each area's entities, as indices in `inputs`."""
        where = np.array([entity.area for entity in self.inputs])
        return [np.flatnonzero(where == area.id) for area in self.home.areas]

    @cached_property
    def labelled(self) -> Mask:
        """The minutes at which anyone has a label."""
        found: Mask = np.any([codes >= 0 for codes in self.truth.values()], axis=0)
        return found

    def reduction(self, forwarded: Mask) -> float:
        """Return the share of entity-minutes behind closed gates, given `[minute, area]`."""
        sizes = [len(members) for members in self.members]
        return 1 - float(np.average(forwarded.mean(axis=0), weights=sizes))


def midnight(day: date, zone: str) -> float:
    """Return the moment at which a local day begins."""
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


def lay_out(source: Source, last_days: int | None = None) -> Trial:
    """Return the trial of a source's labelled days, or of the last few of them."""
    if not source.labels:
        raise InputError("There are no labels to score against. Name a file with --labels.")
    zone, start, end = source.home.time_zone, source.history.start, source.history.end
    if start is None or end is None:
        raise InputError("The history is empty.")
    end += MINUTE
    dates = _labelled_dates(source.labels, start, end, ZoneInfo(zone))
    if not dates:
        raise InputError("No label falls within the history. Check the dates and --time-zone.")
    history: History = source.history
    labels = source.labels
    if last_days and last_days < len(dates):
        # The product reads history and labels itself, and must get no more than the baselines.
        dates = dates[-last_days:]
        start = midnight(dates[0], zone)
        history, labels = HistoryFrom(history, start), labels_outside(labels, [(-math.inf, start)])

    left_out = {label.source for label in labels}
    home = _without(source.home, left_out)
    most = MAX_ENTITY_MINUTES // (1_440 * max(len(home.entities), 1))
    if len(dates) > most:
        raise InputError(
            f"Too many labelled days for {len(home.entities):,} entities: {len(dates):,}, and the "
            f"limit is {most:,}. Use --days {most}, or fewer entities with --entities."
        )
    by_day = [
        minutes(max(midnight(day, zone), start), min(midnight(day + timedelta(1), zone), end))
        for day in dates
    ]
    times = np.concatenate(by_day)
    named = sorted({label.activity for label in labels})
    check_limit("activities", len(named))
    # The product may also answer with a built-in activity that nobody labelled.
    activities = tuple(dict.fromkeys([*named, *BUILT_IN_ACTIVITIES]))
    residents = sorted({label.resident for label in labels})
    trial = Trial(
        home,
        history,
        labels,
        times,
        dates,
        np.repeat(np.arange(len(dates)), [len(found) for found in by_day]),
        activities,
        {name: label_codes(labels, name, times, activities) for name in residents},
        tuple(entity.entity_id for entity in source.home.entities if entity.id in left_out),
    )
    if not trial.inputs:
        raise InputError("No entity is in an area, apart from those that the labels came from.")
    return trial


def _labelled_dates(labels: list[Label], start: float, end: float, zone: ZoneInfo) -> list[date]:
    """Return the local days on which a label covers a whole minute's start within the history."""
    days: set[int] = set()
    for label in labels:
        first = math.ceil(max(label.start, start) / MINUTE) * MINUTE
        last = math.ceil(min(label.end, end) / MINUTE) * MINUTE - MINUTE
        if first <= last:
            low, high = (datetime.fromtimestamp(at, zone).toordinal() for at in (first, last))
            days.update(range(low, high + 1))
    return [date.fromordinal(day) for day in sorted(days)]


def _without(home: Home, entities: set[str]) -> Home:
    """Drop the entities that labels were made from, as they would give the answer away."""
    return replace(
        home,
        entities=tuple(entity for entity in home.entities if entity.id not in entities),
        residents=tuple(
            replace(resident, person="") if resident.person in entities else resident
            for resident in home.residents
        ),
    )

"""Replay a flat's later days, and say by its truth which runs of an automation were wrong."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from custom_components.home_activity.engine.decoder.caution import Caution
from custom_components.home_activity.engine.preview.lights import WAIT
from custom_components.home_activity.engine.preview.recipes import Event, Kind, Recipe, What
from custom_components.home_activity.engine.preview.week import Week, WeekReplay, motion_sensors
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.subjects import Part, Subject
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.arrays import Mask
from custom_components.home_activity.engine.types.home import HOUR, MINUTE

from ..fit_waiting.flats import Flat

_LEARNT_SHARE = 0.4


class Verdict(NamedTuple):
    """Whether an event was wrong, and the seconds for which it had been due."""

    event: Event
    is_wrong: bool
    delay: float


def replay(flat: Flat) -> Week:
    """Train on a flat's first days with no labels, and replay the later ones."""
    history, (first, last) = flat.history(), flat.times[[0, -1]].tolist()
    split = first + _LEARNT_SHARE * (last - first)
    model = train(flat.home, history, until=split).model
    return WeekReplay(model, Caution(), history, split, last).advance(last, Progress())


def recipes_of(week: Week) -> list[Recipe]:
    """Return the lights of each room that has a motion sensor, the night, and leaving."""
    lights = (
        Recipe(Kind.LIGHTS, Subject(Part.AREA, area), duration=WAIT, motion=tuple(sensors))
        for area, sensors in motion_sensors(week.model.home).items()
    )
    return [*(x for x in lights if x.subject in week.shown), Recipe(Kind.NIGHT), Recipe(Kind.AWAY)]


def verdicts(flat: Flat, recipe: Recipe, events: list[Event]) -> Iterator[Verdict]:
    """Judge the events whose truth is mostly known.

    Lights went off wrongly if someone was then awake in the dark for a minute. A night or a morning
    is judged by most of the next hour, and leaving by most of the next minute.
    """
    up = flat.awake[recipe.area] if recipe.area else _anywhere(flat.awake)
    asleep, known = _anywhere(flat.asleep) & ~up, flat.known | up
    against = {
        What.OFF: (up, MINUTE),
        What.NIGHT: (~asleep, HOUR),
        What.MORNING: (asleep, HOUR),
        What.AWAY: (up | asleep, MINUTE),
    }
    before = 0
    for event in events:
        marks, seconds = against.get(event.what, (up, 0))
        first, last = np.searchsorted(flat.times, [event.time, event.time + seconds]).tolist()
        if 2 * known[first:last].sum() > last - first:
            share = marks[first:last][known[first:last]].mean()
            is_dark = share == 1 and event.until - event.time >= MINUTE
            too_early = np.flatnonzero(marks[before:first] | ~known[before:first])
            due = flat.times[before + too_early.max(initial=0)]
            is_wrong = is_dark if event.what is What.OFF else share > 0.5
            yield Verdict(event, bool(is_wrong), max(event.time - float(due), 0))
        before = first


def _anywhere(by_area: dict[str, Mask]) -> Mask:
    found: Mask = np.logical_or.reduce(list(by_area.values()))
    return found

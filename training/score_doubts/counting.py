"""Compare the runs that hindsight doubts with those that a flat's truth shows to be wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from custom_components.home_activity.engine.decoder.caution import Caution
from custom_components.home_activity.engine.preview.doubts import Doubts
from custom_components.home_activity.engine.preview.lights import WAIT
from custom_components.home_activity.engine.preview.recipes import (
    Event,
    Kind,
    Recipe,
    What,
    events_of,
    lit,
    switchings,
)
from custom_components.home_activity.engine.preview.week import Week, WeekReplay, motion_sensors
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.subjects import Part, Subject
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.arrays import Mask
from custom_components.home_activity.engine.types.home import HOUR, MINUTE

from ..fit_waiting.flats import Flat

TIMER = 5 * MINUTE
_LEARNT_SHARE = 0.4

type Counts = dict[str, Counter[str]]
"""For each kind of run, how many there are in `all`, `wrong`, `marked`, and `both` of those."""


def count(flat: Flat) -> Counts:
    """Train on a flat's first days with no labels, and judge the runs of the later ones."""
    history, (first, last) = flat.history(), flat.times[[0, -1]].tolist()
    split = first + _LEARNT_SHARE * (last - first)
    model = train(flat.home, history, until=split).model
    week = WeekReplay(model, Caution(), history, split, last, settings=()).advance(last, Progress())
    counts: Counts = defaultdict(Counter)
    for name, wrong, marked in (*_lights(flat, week), *_modes(flat, week)):
        if wrong is not None:
            counts[name].update(all=1, wrong=wrong, marked=marked, both=wrong and marked)
    return counts


def _lights(flat: Flat, week: Week) -> Iterator[tuple[str, bool | None, bool]]:
    """Take lights to have gone off wrongly if someone was then awake in the dark for a minute."""
    for area, sensors in motion_sensors(flat.home).items():
        recipe = Recipe(Kind.LIGHTS, Subject(Part.AREA, area), duration=WAIT, motion=tuple(sensors))
        if recipe.subject not in week.shown:
            continue
        doubts, awake = Doubts(week, recipe), flat.awake[area]
        for name, timer in (("lights off", None), ("timer off", TIMER)):
            for event in switchings(week, lit(week, recipe, timer)):
                if event.what is What.OFF:
                    share = _share(flat, awake, flat.known | awake, event, MINUTE)
                    is_dark = event.until - event.time >= MINUTE
                    wrong = None if share is None else share == 1 and is_dark
                    yield name, wrong, bool(doubts.of(event))


def _modes(flat: Flat, week: Week) -> Iterator[tuple[str, bool | None, bool]]:
    """Judge a night or a morning by most of the next hour, and leaving by the next minute."""
    up = np.logical_or.reduce(list(flat.awake.values()))
    asleep, known = np.logical_or.reduce(list(flat.asleep.values())) & ~up, flat.known | up
    mistakes = {
        What.NIGHT: (~asleep, HOUR),
        What.MORNING: (asleep, HOUR),
        What.AWAY: (up | asleep, MINUTE),
    }
    for recipe in (Recipe(Kind.NIGHT), Recipe(Kind.AWAY)):
        doubts = Doubts(week, recipe)
        for event in events_of(week, recipe):
            if event.what in mistakes:
                marks, seconds = mistakes[event.what]
                share = _share(flat, marks, known, event, seconds)
                yield event.what, None if share is None else share > 0.5, bool(doubts.of(event))


def _share(flat: Flat, marks: Mask, known: Mask, event: Event, seconds: float) -> float | None:
    """Return the share of the time after an event that is marked, unless most of it is unknown."""
    part = slice(*np.searchsorted(flat.times, [event.time, event.time + seconds]))
    is_known = 2 * known[part].sum() > len(known[part])
    return float(marks[part][known[part]].mean()) if is_known else None

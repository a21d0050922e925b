"""Count a flat's wrong runs: against hindsight's doubts, and at each step of caution."""

from collections import Counter, defaultdict
from dataclasses import replace

from custom_components.home_activity.engine.decoder.caution import STEPS
from custom_components.home_activity.engine.preview.doubts import Doubts
from custom_components.home_activity.engine.preview.recipes import (
    Kind,
    What,
    events_of,
    lit,
    switchings,
)
from custom_components.home_activity.engine.preview.week import Week
from custom_components.home_activity.engine.types.home import MINUTE

from ..fit_waiting.flats import Flat
from .truth import recipes_of, verdicts

TIMER = 5 * MINUTE

type Counts[Key] = defaultdict[Key, Counter[str]]


def count_doubts(flat: Flat, week: Week) -> Counts[str]:
    """Return for each kind of run how many there are in `all`, `wrong`, `marked`, and `both`."""
    counts: Counts[str] = defaultdict(Counter)
    for recipe in recipes_of(week):
        doubts, runs = Doubts(week, recipe), {"": events_of(week, recipe)}
        if recipe.kind is Kind.LIGHTS:
            runs = {"lights ": runs[""], "timer ": switchings(week, lit(week, recipe, TIMER))}
        for whose, events in runs.items():
            for event, wrong, _ in verdicts(flat, recipe, events):
                marked = bool(doubts.of(event))
                own = counts[whose + event.what]
                own.update(all=1, wrong=wrong, marked=marked, both=wrong and marked)
    return counts


def count_steps(flat: Flat, week: Week) -> Counts[tuple[str, str]]:
    """Return by recipe and step the `wrong` runs, the `right` ones, and the `delay` of those."""
    counts: Counts[tuple[str, str]] = defaultdict(Counter)
    for recipe in recipes_of(week):
        for step in STEPS:
            own, events = counts[recipe.kind, step], events_of(week, replace(recipe, step=step))
            for event, wrong, delay in verdicts(flat, recipe, events):
                if event.what is not What.MORNING:
                    own.update(wrong=wrong, right=not wrong, delay=0 if wrong else round(delay))
    return counts

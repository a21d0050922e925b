"""All that is told of one recipe's week."""

from collections.abc import Sequence
from typing import NamedTuple

from ..subjects import Part, Subject
from ..types.home import HOUSEHOLD, Label
from .doubts import Doubt, Doubts
from .recipes import Event, Kind, Recipe, What, events_of, lit, run_of, switchings
from .track import Spell
from .week import Week


class Burning(NamedTuple):
    """How one way of switching lights did."""

    seconds: float
    off_on_someone: int
    """An estimate."""


class Outcome(NamedTuple):
    """Each event with the doubt about it, and the `activity` of the room, resident or household."""

    events: list[tuple[Event, Doubt | None]]
    activity: list[Spell]
    lights: Burning | None = None
    timer: Burning | None = None


def try_recipe(week: Week, recipe: Recipe, labels: Sequence[Label], timer: float) -> Outcome | None:
    """Return a recipe's week, if it has one. Lights are set beside a `timer` of some seconds."""
    if recipe.subject not in week.shown or not week.motion.keys() >= {*recipe.motion}:
        return None
    doubts, subject = Doubts(week, recipe, labels), recipe.subject
    shown = Subject(Part.PERSON, HOUSEHOLD) if subject.part is Part.MODE else subject
    outcome = Outcome(
        [(event, doubts.of(event)) for event in events_of(week, recipe)],
        list(run_of(week, recipe)[shown].spells(week.start)),
    )
    if recipe.kind is not Kind.LIGHTS:
        return outcome

    def burning(spells: list[Spell]) -> Burning:
        offs = (event for event in switchings(week, spells) if event.what is What.OFF)
        return Burning(
            sum(max(spell.end - max(spell.start, week.start), 0) for spell in spells),
            sum(doubts.of(event) is not None for event in offs),
        )

    return outcome._replace(
        lights=burning(lit(week, recipe)), timer=burning(lit(week, recipe, timer))
    )

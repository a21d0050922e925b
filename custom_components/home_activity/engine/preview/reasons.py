"""The reasons for one run of an automation, from the states that were known then."""

from collections.abc import Collection, Container

from ..explaining.explain import Explanation
from ..explaining.facts import Reason, describe
from ..explaining.readings import Readings
from ..explaining.reasons import Scene, reasons
from ..parameters.explain import MOST_REASONS
from ..subjects import Part, Subject
from ..types.answers import EMPTY
from ..types.home import HOUSEHOLD
from .recipes import Recipe, run_of
from .week import Week


def reasons_at(
    week: Week,
    recipe: Recipe,
    time: float,
    readings: Readings,
    whose: Collection[str],
    allowed: Container[str],
) -> list[Reason]:
    """Return why a recipe's sensor showed what it did. `whose` and `allowed` are as in a `Scene`.

    A room is empty as it has been still, and as the household is elsewhere.
    """
    run = run_of(week, recipe)
    answer = run[recipe.subject].at(time)
    if recipe.subject.part is Part.MODE or answer.activity == EMPTY:
        answer = run[Subject(Part.PERSON, HOUSEHOLD)].at(time)
    areas = {
        key: track.at(time).activity for (part, key), track in run.items() if part is Part.AREA
    }
    found = reasons(Scene(readings, time, whose, allowed, areas), Explanation(answer, (), (), {}))
    own = (one for one in readings.known() if one.entity.id in recipe.motion)
    if (last := max(own, key=lambda one: one.last_use(time), default=None)) and last.began > 0:
        found = [describe(last, time), *(x for x in found if x.entity not in recipe.motion)]
    return found[:MOST_REASONS]

"""Bring what is going on, and where, in line with answers that differ from the model's."""

from collections.abc import Iterable, Mapping

from ..engine.meaning.roles import ROOMS_OF
from ..engine.types.answers import EMPTY, Answer, Decision
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING

# The kinds of room that an activity is tied to, the usual one first. The rest are done anywhere.
_ROOMS = {
    **{
        name: ROOMS_OF[name]
        for name in ("cooking", "washing_dishes", "bathroom", "showering", "toileting")
    },
    SLEEPING: (*ROOMS_OF[SLEEPING], "living_room"),
}


def reconcile(
    decision: Decision, shown: Mapping[str, Answer], kinds: Mapping[str, str]
) -> tuple[set[str], dict[str, str]]:
    """Return the ongoing activities and each area's, if the answers are those `shown`.

    `kinds` has the kind of each room.
    """
    household = shown.get(HOUSEHOLD)
    guessed, doing = _activities(decision.answers.values()), _activities(shown.values())
    if household and household.activity == AWAY:
        return set(), dict.fromkeys(decision.areas, EMPTY)
    withdrawn, added = guessed - doing, doing - guessed
    if household and household.activity == SLEEPING and household.confidence == 1:
        withdrawn = {*decision.ongoing, *decision.areas.values()} - {SLEEPING, EMPTY}
    elif decision.others and decision.others.activity != _activity(decision.answers, HOUSEHOLD):
        withdrawn -= {decision.others.activity}

    areas = dict(decision.areas)
    vacated = [area for area, activity in areas.items() if activity in withdrawn]
    # Whoever is up and about may well be in the room where their activity was mistaken.
    awake = any(
        answer.activity not in {None, AWAY, SLEEPING, _activity(decision.answers, one)}
        for one, answer in shown.items()
        if one != HOUSEHOLD or len(shown) == 1
    )
    areas |= dict.fromkeys(vacated, OTHER if awake else EMPTY)
    for activity in sorted(added - {OTHER, *areas.values()}):
        if area := _place(activity, areas, vacated, kinds):
            areas[area] = activity
    return (set(decision.ongoing) - withdrawn | doing) - {OTHER}, areas


def _activities(answers: Iterable[Answer]) -> set[str]:
    return {answer.activity for answer in answers if answer.activity} - {AWAY}


def _activity(answers: Mapping[str, Answer], who: str) -> str | None:
    return answers[who].activity if who in answers else None


def _place(
    activity: str, areas: Mapping[str, str], vacated: list[str], kinds: Mapping[str, str]
) -> str | None:
    """Return where an activity is done: where another was mistaken for it, or in its one room."""
    free = [area for area, doing in areas.items() if doing in {EMPTY, OTHER}]
    mistaken, rooms = [area for area in vacated if area in free], _ROOMS.get(activity, ())
    for kind in rooms:
        if fitting := [area for area in mistaken if kinds.get(area) == kind]:
            return fitting[0]
    usual = [area for area in areas if rooms and kinds.get(area) == rooms[0]]
    if len(usual) == 1 and (usual[0] in free or activity == SLEEPING):
        return usual[0]
    return mistaken[0] if mistaken and not usual else None

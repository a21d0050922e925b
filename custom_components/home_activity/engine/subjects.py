"""The things that a sensor shows or an automation follows, each read from a snapshot."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from .types.answers import AT_HOME, EMPTY, Answer, Snapshot
from .types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING

NOBODY = "_nobody"
"""What a subject about anyone says while it is off. No activity's id can start like this."""

OCCUPIED = "occupied"
"""What a place says while someone is in it, to an automation that asks no more than that."""


class Part(StrEnum):
    """A part of a snapshot."""

    PERSON = auto()
    AREA = auto()
    FLOOR = auto()
    ANYONE = auto()
    ANYONE_HOME = auto()
    MODE = auto()


class Subject(NamedTuple):
    """A part, and the id of its resident, area, floor or activity."""

    part: Part
    id: str = ""


def answer_of(snapshot: Snapshot, subject: Subject) -> Answer | None:
    """Return what a snapshot says of a subject, or `None` if it does not cover the subject."""
    match subject.part:
        case Part.PERSON:
            return snapshot.answers.get(subject.id)
        case Part.AREA:
            return snapshot.areas.get(subject.id)
        case Part.FLOOR:
            return snapshot.floors.get(subject.id)
        case Part.MODE:
            return snapshot.mode
    if (household := snapshot.answers.get(HOUSEHOLD)) is None:
        return None
    if subject.part is Part.ANYONE:
        nobody = Answer(household.activity and NOBODY, household.confidence, 0.0)
        return snapshot.ongoing.get(subject.id, nobody)
    doing = {answer.activity for answer in snapshot.answers.values()}
    state = AT_HOME if doing - {None, AWAY} else household.activity and NOBODY
    return Answer(state, household.confidence, snapshot.home_since)


def wanted_answer(
    snapshot: Snapshot, subject: Subject, wants: Callable[[str | None], bool], rooms: list[str]
) -> Answer | None:
    """Return the answer for an automation that `wants` some activities.

    A floor is empty or asleep only as a whole, and is doing whatever any of its `rooms` does.
    """
    if subject.part is Part.FLOOR:
        found = (snapshot.areas[area] for area in rooms if area in snapshot.areas)
        if awake := [x for x in found if x.activity not in (EMPTY, SLEEPING) and wants(x.activity)]:
            return min(awake, key=lambda answer: (answer.activity == OTHER, answer.since))
    return answer_of(snapshot, subject)


def occupancy_answer(snapshot: Snapshot, subject: Subject, rooms: list[str]) -> Answer | None:
    """Return whether an area, or a floor with these `rooms`, is `OCCUPIED` or `EMPTY`."""
    answer = answer_of(snapshot, subject)
    if answer is None or answer.activity in (None, EMPTY):
        return answer
    areas = rooms if subject.part is Part.FLOOR else [subject.id]
    chance = max((snapshot.occupied.get(area, 0.0) for area in areas), default=0.0)
    return Answer(OCCUPIED, chance, answer.since)

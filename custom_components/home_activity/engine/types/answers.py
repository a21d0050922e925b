"""What the engine says about one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .home import AWAY, OTHER, SLEEPING

EMPTY = "empty"
"""What an area is when nobody is in it."""

AT_HOME, NIGHT, HOLIDAY = "home", "night", "holiday"
MODES = (AT_HOME, NIGHT, AWAY, HOLIDAY)


@dataclass(frozen=True, slots=True)
class Answer:
    """An activity or a mode, or `None` when nothing can be seen.

    A person's `area` is the room that they are in, if that is known.
    """

    activity: str | None
    confidence: float
    since: float
    area: str | None = None


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole home at one moment. Nothing may change it once it is made."""

    time: float
    answers: dict[str, Answer] = field(default_factory=dict)
    """For each resident and for `HOUSEHOLD`."""
    areas: dict[str, Answer] = field(default_factory=dict)
    """What is being done in each area of which that can be told, or `EMPTY`."""
    floors: dict[str, Answer] = field(default_factory=dict)
    """The same for each floor, as the household's answer sums up the residents'."""
    ongoing: dict[str, Answer] = field(default_factory=dict)
    """Each activity that someone is doing, without `away` and `other`."""
    mode: Answer | None = None
    forwarded: tuple[str, ...] = ()
    """The areas whose gate is open."""
    told: dict[str, str] = field(default_factory=dict)
    """For each answer that is the user's own word, whom that word was said of."""
    sleepers: tuple[str, ...] = ()
    """The areas in which someone sleeps, be it beside someone who is up."""
    occupied: dict[str, float] = field(default_factory=dict)
    """The chance that someone is in each area."""
    home_since: float = 0.0
    """When the household last came home, or left."""


type Ailment = Literal["unavailable", "stuck", "silent"]
"""What has been wrong with an entity for a day or more."""


def combine(answers: Iterable[Answer]) -> Answer:
    """Return the answer that sums up some people's, or some rooms'.

    That is the surest waking activity, a named one before `other`. With nobody up it is sleeping,
    and with nobody in it is away or empty. It is neither while someone cannot be seen.
    """
    everyone = list(answers)
    seen = [answer for answer in everyone if answer.activity is not None]
    if awake := [answer for answer in seen if answer.activity not in {AWAY, EMPTY, SLEEPING}]:
        return max(awake, key=lambda answer: (answer.activity != OTHER, answer.confidence))
    since = max(answer.since for answer in everyone)
    if len(seen) < len(everyone):
        return Answer(None, 0.0, since)
    asleep = any(answer.activity == SLEEPING for answer in seen)
    least = min(answer.confidence for answer in seen)
    return Answer(SLEEPING if asleep else seen[0].activity, least, since)

"""What the engine says about one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .home import AWAY, OTHER, SLEEPING

EMPTY = "empty"
"""What an area is when nobody is in it."""


@dataclass(frozen=True, slots=True)
class Answer:
    """One resident's activity, or `None` when nothing can be seen.

    It is `tracked` when it is `away` and the person's tracker says so too.
    """

    activity: str | None
    confidence: float
    since: float
    tracked: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    """An answer for each resident and for `HOUSEHOLD`, and the areas whose gate is open.

    `ongoing` is every activity that someone is doing, without `away` and `other`. `areas` has
    what is being done in each area that has a sensor for it, or `EMPTY`. `others` answers for
    everyone at home, children and guests too, where the residents' answers do not cover them.
    """

    time: float
    answers: dict[str, Answer]
    forwarded: tuple[str, ...]
    ongoing: tuple[str, ...] = ()
    areas: dict[str, str] = field(default_factory=dict)
    others: Answer | None = None

    def household(self, residents: Iterable[Answer]) -> Answer:
        """Return the household's answer, if these were the residents'."""
        return combine([*residents, self.others] if self.others else residents)


type Ailment = Literal["unavailable", "stuck", "silent"]
"""What has been wrong with an entity for a day or more."""


def combine(answers: Iterable[Answer]) -> Answer:
    """Return the household's answer.

    It is away when all are away, asleep when all at home sleep, and else doing the surest
    waking activity, a named one before `other`. It is not away while someone cannot be seen.
    """
    everyone = list(answers)
    seen = [answer for answer in everyone if answer.activity is not None]
    if awake := [answer for answer in seen if answer.activity not in {AWAY, SLEEPING}]:
        return max(awake, key=lambda answer: (answer.activity != OTHER, answer.confidence))
    since = max(answer.since for answer in everyone)
    if len(seen) < len(everyone):
        return Answer(None, 0.0, since)
    activity = AWAY if all(answer.activity == AWAY for answer in seen) else SLEEPING
    tracked = activity == AWAY and any(answer.tracked for answer in seen)
    return Answer(activity, min(answer.confidence for answer in seen), since, tracked)

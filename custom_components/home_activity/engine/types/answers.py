"""What the engine says about one moment."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Answer:
    """One resident's activity, or `None` when nothing can be seen."""

    activity: str | None
    confidence: float
    since: float


@dataclass(frozen=True, slots=True)
class Decision:
    """An answer for each resident and for `HOUSEHOLD`, and the areas whose gate is open."""

    time: float
    answers: dict[str, Answer]
    forwarded: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    """An entity's pull on the answer, and the state that it has had for `seconds`."""

    entity: str
    state: str
    seconds: float
    weight: float
    text: str


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why an answer was given. Every list has its strongest first."""

    resident: str
    answer: Answer
    runners_up: tuple[tuple[str, float], ...]
    forwarded: tuple[str, ...]
    supporting: tuple[Evidence, ...]
    opposing: tuple[Evidence, ...]


type Ailment = Literal["unavailable", "stuck", "silent"]
"""What has been wrong with an entity for a day or more."""

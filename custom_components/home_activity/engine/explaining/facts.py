"""What a person would say of one entity, as data that can be put into any language."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..meaning.classes import OPENINGS
from ..meaning.roles import Role
from ..meaning.states import Kind, number
from ..meaning.traits import senses_presence
from .readings import Reading

SELECTS = ("input_select", "select")
"""These are never on or off. What counts is the option."""


class Fact(StrEnum):
    """The kinds of thing that a reason can say."""

    ON = auto()
    OPEN = auto()
    OCCUPIED = auto()
    CHARGING = auto()
    MOVING = auto()
    MOVED = auto()
    USED = auto()
    CLOSED = auto()
    READS = auto()
    RISING = auto()
    STATE = auto()
    OUT = auto()
    LEFT = auto()
    """An outer door closed, and nothing has moved since."""
    STILL = auto()
    STILL_ELSEWHERE = auto()
    """Nothing has moved outside the bedrooms."""


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact about an entity, which has held for or happened `seconds` ago, or `at_least` so long.

    `value` is the number or the text that the entity shows. A reason against has a negative weight.
    """

    fact: Fact
    entity: str
    seconds: float
    at_least: bool = False
    value: float | str | None = None
    weight: float = 1.0


def lasting(fact: Fact, reading: Reading, now: float, value: float | str | None = None) -> Reason:
    """Return a fact that has held since the reading last changed."""
    seconds = max(now - reading.since, 0.0)
    return Reason(fact, reading.entity.id, seconds, not reading.seen_to_change, value)


def past(fact: Fact, reading: Reading, now: float) -> Reason:
    """Return a fact about the reading's last use."""
    return Reason(fact, reading.entity.id, max(now - reading.ended, 0.0))


def describe(reading: Reading, now: float) -> Reason:
    """Say how an entity is being used, or else when it last was."""
    entity, role = reading.entity, reading.role
    opens = entity.device_class in OPENINGS or entity.domain in ("cover", "valve")
    if role is Role.WHEREABOUTS or entity.domain in SELECTS:
        return lasting(Fact.STATE, reading, now, reading.state)
    if role is Role.MOTION and reading.kind is not Kind.NUMERIC:
        if not reading.in_use:
            return past(Fact.MOVED, reading, now)
        if entity.device_class not in ("occupancy", "presence"):
            unseen = reading.spell == reading.since and not reading.seen_to_change
            return Reason(Fact.MOVING, entity.id, max(now - reading.spell, 0.0), unseen)
    if not reading.in_use:
        return past(Fact.CLOSED if opens else Fact.USED, reading, now)
    if reading.kind is Kind.NUMERIC:
        fact = Fact.RISING if role in (Role.STEAM, Role.MOTION) else Fact.READS
        return lasting(fact, reading, now, number(reading.state))
    if role is Role.CHARGING:
        return lasting(Fact.CHARGING, reading, now)
    if senses_presence(entity) or role in (Role.BED, Role.SEAT):
        return lasting(Fact.OCCUPIED, reading, now)
    return lasting(Fact.OPEN if opens else Fact.ON, reading, now)

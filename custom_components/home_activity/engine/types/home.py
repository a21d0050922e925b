"""A home as the engine sees it. Every time is in seconds since the Unix epoch."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..limits import check_limit

HOUSEHOLD = ""
"""The resident id that stands for the whole household."""

PEOPLE = "_people"
"""The cluster head of the persons who are no resident's. No area's id can start like this."""

MINUTE, HOUR, DAY = 60, 3_600, 86_400

AWAY, SLEEPING, OTHER = "away", "sleeping", "other"
BUILT_IN_ACTIVITIES = (
    AWAY,
    SLEEPING,
    "cooking",
    "eating",
    "washing_dishes",
    "bathroom",
    "showering",
    "toileting",
    "working",
    "watching_tv",
    "relaxing",
    OTHER,
)

type Change = tuple[float, str, str]
"""When it happened, the `Entity.id`, and the new state as Home Assistant spells it."""

type History = Iterable[Change]
"""Changes in time order. It is read several times, so it is never a bare generator.

A gap in the record is an `unavailable` change for every entity.
"""


@dataclass(frozen=True, slots=True)
class Entity:
    """One input. Its `id` survives a rename, and its numbers are always in `unit`.

    `role` is the user's choice: a role's name in lower case, or "none". If empty, it is guessed.
    `device` is any id that one device's entities share. `members` are a group's, by `id`, in
    whichever area they are. A resident's own entity has that resident's `area`, and `room` is
    the id of the area in which it stands, if any. For any other entity, `room` is empty.
    """

    id: str
    entity_id: str
    area: str
    name: str = ""
    device_class: str = ""
    unit: str = ""
    state_class: str = ""
    role: str = ""
    device: str = ""
    integration: str = ""
    icon: str = ""
    members: tuple[str, ...] = ()
    room: str = ""

    @property
    def place(self) -> str:
        """The id of the area in which it stands."""
        return self.room or self.area

    @property
    def domain(self) -> str:
        """The part of the entity id before the dot."""
        return self.entity_id.partition(".")[0]

    @property
    def title(self) -> str:
        """What a user calls it."""
        return self.name or self.entity_id.partition(".")[2].replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Area:
    """A cluster head: a room, or the entities that belong to one `resident`.

    `kind` is the user's choice: one kind of room, or several joined by `|`, the main one first.
    If empty, it is guessed. `floor` is Home Assistant's id of the area's floor, if it has one.
    """

    id: str
    name: str
    kind: str = ""
    icon: str = ""
    resident: str = HOUSEHOLD
    floor: str = ""

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds that the user chose."""
        return tuple(filter(None, self.kind.split("|")))


@dataclass(frozen=True, slots=True)
class Resident:
    """Someone who lives here. `person` is the `Entity.id` that says if they are home."""

    id: str
    name: str
    person: str = ""


@dataclass(frozen=True, slots=True)
class Home:
    """Everything about a home but its history.

    An entity whose area is not among `areas` is no input to the classifier, but
    can still inform the occupancy model: a person, or a robot vacuum.
    """

    entities: tuple[Entity, ...]
    areas: tuple[Area, ...]
    residents: tuple[Resident, ...] = ()
    time_zone: str = "UTC"

    def __post_init__(self) -> None:
        check_limit("entities", len(self.entities))
        check_limit("areas", len(self.areas))
        check_limit("residents", len(self.residents))


@dataclass(frozen=True, slots=True)
class Label:
    """What someone did from `start` up to `end`. Of two that overlap, the later in a list wins.

    `source` is the `Entity.id` of the linked entity that the label came from, if any.
    `weight` is how much it counts in training, against 1 for an ordinary label.
    `given` is when the user last gave it, or 0 if that is not known.
    `area` is the id of the room in which it was done, if the user said so.
    """

    start: float
    end: float
    activity: str
    resident: str = HOUSEHOLD
    source: str = ""
    weight: float = 1.0
    given: float = 0.0
    area: str = ""

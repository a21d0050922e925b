"""What the occupancy model knows about one home. It is stored with the trained model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from ..meaning.roles import Role
from ..parameters import habits as params
from ..types.arrays import Floats
from ..types.home import HOUSEHOLD


class State(StrEnum):
    """What someone is doing in a room."""

    PASSING = auto()
    STILL = auto()
    RESTING = auto()
    LOUNGING = auto()
    """Hours on a sofa with hardly a move. It is taken for sleep only if labels say so."""
    ASLEEP = auto()
    ASLEEP_WITH_PET = auto()
    """Asleep, while a pet moves about the other rooms."""
    COOKING = auto()
    WASHING = auto()
    BATHING = auto()
    SHOWERING = auto()
    WORKING = auto()
    WATCHING = auto()


IN_BED = (State.ASLEEP, State.ASLEEP_WITH_PET)
LYING = (State.RESTING, State.LOUNGING, *IN_BED)


class Situation(StrEnum):
    """What a sensor is faced with. A sensor has rates for each situation."""

    PASSING = auto()
    STILL = auto()
    RESTING = auto()
    ASLEEP = auto()
    COOKING = auto()
    WASHING = auto()
    SHOWERING = auto()
    WORKING = auto()
    WATCHING = auto()
    ELSEWHERE = auto()
    """Someone is up in another room."""
    QUIET = auto()
    """Everyone lies still in other rooms."""
    AWAY = auto()
    PET = auto()
    """Nobody is home, and a pet is about."""
    VACANT = auto()
    """The sensor's own room is empty, whatever goes on in the others."""

    @property
    def row(self) -> int:
        """The situation's place in a signal's rates."""
        return _ROWS[self]


_ROWS = {situation: row for row, situation in enumerate(Situation)}


def situation_in(state: State) -> Situation:
    """Return what a room's own sensors are faced with. Lounging looks just like a rest."""
    alike = {State.LOUNGING: Situation.RESTING, State.BATHING: Situation.STILL}
    return Situation.ASLEEP if state in IN_BED else alike.get(state) or Situation(state)


CONTEXTS = 4
OFF, RECENT, ON, LONG = range(CONTEXTS)
"""How a signal stood when a minute began."""

OUTCOMES = 3
IDLE, ACTIVE, OVERTAKEN = range(OUTCOMES)
"""What a signal did in that minute. It is overtaken if another room's sensor started after it."""

BLIND = CONTEXTS * OUTCOMES
"""The symbol for a minute that tells nothing. The others are `context * OUTCOMES + outcome`."""

PHONE_ROLES = ("charging", "focus", "sleep", "screen")
"""Signals that tell of their owner, and of no room."""

PRESENCE_ROLES = ("motion", "seat")
"""Signals that a body sets off. A fault can set them off too."""

SHUT_IN = "shut_in"
"""The role of the signal that is on while a room's door has stayed shut on someone."""

DOORWAY = "doorway"
"""The role of a motion sensor that sees people come in, and little of what they do then."""

ROLES = frozenset({SHUT_IN, DOORWAY, *(role.name.lower() for role in Role)})
"""The roles that a signal can have."""

NO_MOVEMENT = ("light", "tv", SHUT_IN, *PHONE_ROLES)
"""Signals that can start with nobody moving."""


@dataclass(frozen=True, slots=True, eq=False)
class Signal:
    """One piece of evidence, which is on while any of its `entities` is.

    `rates[situation, context, outcome]` is the chance of each outcome. A signal with a `resident`
    tells of that resident alone.
    """

    entities: tuple[str, ...]
    role: str
    area: str
    resident: str
    pulse: bool
    """Whether the signal only ever starts, like a door that is opened or closed."""
    rates: Floats
    hold: float = 0.0
    """The seconds for which the signal stays on by itself."""
    weight: float = 1.0
    """Below 1 where other signals in the room say much the same."""
    inverted: bool = False
    """Whether the signal is on while its entity is off."""
    optional: bool = False
    """Whether the room can be used for anything without starting the signal."""
    left_on: bool = False
    """Whether the signal is on through most nights."""
    defines: Situation | None = None
    """The situation that cannot do without the signal."""

    @property
    def overtaken_in(self) -> range:
        """The contexts in which another room can overtake the signal.

        A bed or a radar that stays on is no less in use because someone moves elsewhere.
        """
        return range(LONG if self.role == "motion" else 0 if self.role in NO_MOVEMENT else ON)


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    """A place where someone can be. People come in by the first of its `states`."""

    area: str
    uses: tuple[str, ...]
    states: tuple[State, ...]
    watched: bool
    """Whether a sensor sees people come and go."""
    way_out: bool
    """Whether the room is watched and has an outer door."""
    sleep: Floats
    """How usual it is to sleep here in each hour of the day, from 0 to 1."""
    sensed: bool = True
    """False for a room that only a room tracker can show to be in use."""
    resident: str = HOUSEHOLD
    """The owner, if this is only the unknown place of a resident's own bed or desk."""
    has_bed: bool = False
    nights: float = 0.0
    """The share of the household's nights that is spent here."""


@dataclass(frozen=True, slots=True, eq=False)
class Occupancy:
    """The signals and rooms of a home, and what has been learnt about its habits."""

    signals: tuple[Signal, ...]
    rooms: tuple[Room, ...]
    doors: tuple[str, ...]
    """The entities of the outer doors."""
    sleep: Floats
    """How usual it is to sleep in each hour of the day, from 0 to 1."""
    pet: float
    """The chance in a minute that something starts to move about the empty home."""
    night_pet: float = params.PET_ENTRY
    """The same while everyone sleeps."""
    moves: Floats | None = None
    """How much commoner than expected each change of the household's state has been."""
    room_moves: Floats | None = None
    """The same within each room."""
    next_rooms: Floats | None = None
    """How often each room was the next to move, by the room that moved before a stillness."""
    other_exits: bool = False
    """Whether people often leave by none of the `doors`."""
    company: float = params.USUAL_COMPANY
    """The chance that more than one person lives here."""
    thresholds: tuple[tuple[str, float], ...] = ()
    """For each plug whose levels were learnt, the power above which its appliance is in use."""

    @property
    def entities(self) -> tuple[str, ...]:
        """The ids of the entities that the signals read."""
        return tuple(dict.fromkeys(key for signal in self.signals for key in signal.entities))

    @property
    def sees_sleep(self) -> bool:
        """Whether a sensor sees people in bed, or in the room that has the bed."""
        watched = any(room.watched and room.has_bed for room in self.rooms)
        return watched or any(signal.role == "bed" for signal in self.signals)

    def renamed(
        self, entities: Mapping[str, str], areas: Mapping[str, str], residents: Mapping[str, str]
    ) -> Self:
        """Return the same model with the ids in each mapping replaced."""

        def placed[T: (Signal, Room)](item: T) -> T:
            area, resident = item.area, item.resident
            return replace(
                item, area=areas.get(area, area), resident=residents.get(resident, resident)
            )

        def named(keys: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(entities.get(key, key) for key in keys)

        return replace(
            self,
            signals=tuple(replace(placed(s), entities=named(s.entities)) for s in self.signals),
            rooms=tuple(map(placed, self.rooms)),
            doors=named(self.doors),
            thresholds=tuple((entities.get(key, key), watts) for key, watts in self.thresholds),
        )

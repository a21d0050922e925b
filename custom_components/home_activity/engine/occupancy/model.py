"""What the occupancy model knows about one home. It is stored with the trained model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from ..types.arrays import Floats
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING

ACTIVITIES = (AWAY, SLEEPING, OTHER, "cooking", "bathroom", "showering", "working", "watching_tv")
"""What it can tell without labels. Everything after the first two is done awake."""


IS_OUT, IS_ASLEEP, IS_UP = range(3)
"""The coarse kinds of activity, numbered as the first three of `ACTIVITIES`."""


def coarse(activity: str) -> int:
    """Return whether an activity, be it one that the user added, is done out, asleep or up."""
    return {AWAY: IS_OUT, SLEEPING: IS_ASLEEP}.get(activity, IS_UP)


class State(StrEnum):
    """What is going on in one room."""

    PASSING = auto()
    STILL = auto()
    RESTING = auto()
    NAPPING = auto()
    ASLEEP = auto()
    COOKING = auto()
    WASHING = auto()
    BATHING = auto()
    SHOWERING = auto()
    WORKING = auto()
    WATCHING = auto()


ACTIVITY_OF = dict.fromkeys(State, OTHER) | {
    State.NAPPING: SLEEPING,
    State.ASLEEP: SLEEPING,
    State.COOKING: "cooking",
    State.WASHING: "bathroom",
    State.BATHING: "bathroom",
    State.SHOWERING: "showering",
    State.WORKING: "working",
    State.WATCHING: "watching_tv",
}


class Situation(StrEnum):
    """What a sensor is faced with. It has rates for each."""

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
    """Everyone is asleep in other rooms."""
    AWAY = auto()
    PET = auto()
    """Nobody is home, and a pet is about."""
    VACANT = auto()
    """Its own room is empty, whatever goes on in the others."""

    @property
    def row(self) -> int:
        """Its place in a signal's rates."""
        return list(Situation).index(self)


def situation_in(state: State) -> Situation:
    """Return what a room's own sensors are faced with. A nap looks just like a rest."""
    alike = {State.NAPPING: Situation.RESTING, State.BATHING: Situation.STILL}
    return alike.get(state) or Situation(state)


CONTEXTS = 4
OFF, RECENT, ON, LONG = range(CONTEXTS)
"""How a signal stood when a minute began."""

OUTCOMES = 3
IDLE, ACTIVE, OVERTAKEN = range(OUTCOMES)
"""What it did in that minute. It is overtaken if another room's sensor started after it."""

BLIND = CONTEXTS * OUTCOMES
"""The symbol for a minute that tells nothing. The others are `context * OUTCOMES + outcome`."""


@dataclass(frozen=True, slots=True, eq=False)
class Signal:
    """One piece of evidence, which is on while any of its `entities` is.

    A `pulse` only ever starts, like a door that is opened or closed. `hold` is the seconds that it
    stays on by itself. `weight` is below 1 where others in its room say much the same.
    `rates[situation, context, outcome]` is the chance of each outcome. An `inverted` one is on
    while its entity is off. A room can be used for anything without starting an `optional` one.
    One that is `left_on` is on through most nights. A situation that it `defines` needs it.
    """

    entities: tuple[str, ...]
    role: str
    area: str
    resident: str
    pulse: bool
    rates: Floats
    hold: float = 0.0
    weight: float = 1.0
    inverted: bool = False
    optional: bool = False
    left_on: bool = False
    defines: Situation | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    """An area with signals. One comes in by the first of its `states`.

    `sleep[hour]` is how usual it is to sleep there, from 0 to 1. It is `watched` if a sensor
    sees people come and go, and a `way_out` if it is watched and has an outer door too.
    """

    area: str
    kind: str
    states: tuple[State, ...]
    sleep: Floats
    watched: bool
    way_out: bool
    resident: str = HOUSEHOLD


@dataclass(frozen=True, slots=True, eq=False)
class Occupancy:
    """The signals and rooms of a home, and what has been learnt about its habits.

    `doors` are the outer doors, and there are `other_exits` if people often leave by none of them.
    `sleep` is as in `Room`, for the household.
    `pet` is the chance in a minute that something starts to move about the empty home.
    `moves` and `room_moves` say how much commoner than expected each change of state has been,
    for the household and within each room.
    """

    signals: tuple[Signal, ...]
    rooms: tuple[Room, ...]
    doors: tuple[str, ...]
    sleep: Floats
    pet: float
    moves: Floats | None = None
    room_moves: Floats | None = None
    other_exits: bool = False

    @property
    def entities(self) -> tuple[str, ...]:
        """The ids of the entities that its signals read."""
        return tuple(dict.fromkeys(key for signal in self.signals for key in signal.entities))

    @property
    def sees_sleep(self) -> bool:
        """Whether a sensor sees people in bed, or in the room that has it."""
        watched = any(room.watched and State.ASLEEP in room.states for room in self.rooms)
        return watched or any(signal.role == "bed" for signal in self.signals)

    def renamed(
        self, entities: Mapping[str, str], areas: Mapping[str, str], residents: Mapping[str, str]
    ) -> Self:
        """Return it with the ids in each mapping replaced."""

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
        )

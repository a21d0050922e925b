"""What the persons, their phones and the guests switch say about who is in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from ..meaning.reader import StateReader
from ..meaning.roles import Role
from ..meaning.rooms import area_named
from ..meaning.sensors import Sensor
from ..parameters import habits as params
from ..types.home import HOUSEHOLD, MINUTE, Home
from .doors import OuterDoors
from .model import Room
from .signals import NEVER, LiveSignal

READINGS = tuple(params.TRACKERS)
JUST_CAME, HOME, UNKNOWN, JUST_LEFT, LOST, OUT = range(len(READINGS))

NOWHERE = 255
"""In place of a room's index."""

_ROLES = (Role.PERSON, Role.GUESTS, Role.WIFI, Role.WHEREABOUTS)


def named_people(home: Home, sensors: Sequence[Sensor]) -> list[str]:
    """Return the residents' ids, and then the entity ids of the persons who are no resident's."""
    others = (s.entity for s in sensors if s.role is Role.PERSON and s.resident == HOUSEHOLD)
    by_name = sorted(others, key=lambda entity: entity.entity_id)[: params.MOST_OTHER_PERSONS]
    return [*(resident.id for resident in home.residents), *(entity.id for entity in by_name)]


def household_reading(readings: bytes, guests: bool) -> int:
    """Return what all the trackers say together: the first of `READINGS` that any has."""
    return HOME if guests else min(readings, default=UNKNOWN)


@dataclass(slots=True)
class _Person:
    """What one person's trackers last said, and when that changed."""

    trackers: dict[str, bool | None] = field(default_factory=dict)
    is_in: bool | None = None
    in_a_zone: bool = False
    changed: float = NEVER
    by_a_door: bool = True
    room: int = NOWHERE
    moved: float = NEVER
    network: str = ""
    home_network: str = ""
    seats: list[tuple[LiveSignal, int]] = field(default_factory=list)
    """The person's own desks and seats, each with its room."""


class Trackers:
    """Follows the trackers of the `named` people."""

    def __init__(
        self,
        home: Home,
        sensors: Sequence[Sensor],
        rooms: Sequence[Room],
        doors: OuterDoors,
        signals: Sequence[LiveSignal],
    ) -> None:
        self.named = named_people(home, sensors)
        self.sensors = {s.entity.id: s for s in sensors if s.role in _ROLES}
        self.guests = False
        self._area_named: Callable[[str], str] = lru_cache(partial(area_named, home))
        self._readers = {key: StateReader(sensor) for key, sensor in self.sensors.items()}
        self._rooms = {room.area: index for index, room in enumerate(rooms)}
        self._people, self._doors = {key: _Person() for key in self.named}, doors
        for signal in signals:
            stored = signal.stored
            if (
                stored.resident in self._people
                and stored.role in ("desk", "seat")
                and stored.area in self._rooms
            ):
                self._people[stored.resident].seats.append((signal, self._rooms[stored.area]))

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in the state of one of the `sensors`."""
        sensor, on = self.sensors[entity], self._readers[entity].read(time, state)
        person = self._people.get(sensor.resident or entity)
        if sensor.role is Role.GUESTS:
            self.guests = bool(on)
        elif person is None:
            return
        elif sensor.role is Role.WIFI:
            person.network = state if on else ""
        elif sensor.role is Role.WHEREABOUTS:
            room = self._rooms.get(self._area_named(state), NOWHERE)
            if room != person.room:
                person.room, person.moved = room, time
        else:
            person.trackers[entity], person.in_a_zone = on, state not in ("not_home", "off")
            said = set(person.trackers.values())
            is_in = True if True in said else False if said == {False} else None
            if is_in != person.is_in:
                # The first state after a gap is no arrival, and no departure.
                person.changed = NEVER if person.is_in is None else time
                person.home_network = person.network if person.is_in else ""
                person.is_in, person.by_a_door = is_in, self._doors.may_have_let_out(time)

    def columns(self, now: float) -> tuple[bytes, bytes, bytes]:
        """Return the last three fields of the row of the minute that would end at `now`."""
        readings, rooms, ages = bytearray(), bytearray(), bytearray()
        for person in self._people.values():
            readings.append(reading := self._reading(person, now))
            # Some room trackers keep their last room for ever.
            room, moved = NOWHERE if reading in (JUST_LEFT, OUT) else person.room, person.moved
            for seat, at in person.seats:
                if room == NOWHERE and seat.on and reading not in (JUST_LEFT, OUT):
                    room, moved = at, seat.started
            rooms.append(room)
            ages.append(0 if _in_this_minute(moved, now) else 1 + (now - moved > params.FRESH_ROOM))
        return bytes(readings), bytes(rooms), bytes(ages)

    def shift(self, seconds: float) -> None:
        """Move every remembered time."""
        for person in self._people.values():
            person.changed += seconds
            person.moved += seconds

    def _reading(self, person: _Person, now: float) -> int:
        if person.is_in is None:
            return UNKNOWN
        is_new = _in_this_minute(person.changed, now)
        if person.is_in:
            return JUST_CAME if is_new else HOME
        if person.by_a_door and is_new:
            return JUST_LEFT
        on_home_network = person.network and person.network == person.home_network
        in_a_room = person.room != NOWHERE and person.moved > person.changed > NEVER
        # A phone that the router has lost is out too, but nobody went through a door with it.
        went = person.by_a_door or person.in_a_zone or self._doors.used > person.changed > NEVER
        return OUT if went and not (on_home_network or in_a_room) else LOST


def _in_this_minute(time: float, now: float) -> bool:
    """Say whether a time lies in the minute that ends at or after `now`."""
    return time > now - (now % MINUTE or MINUTE)

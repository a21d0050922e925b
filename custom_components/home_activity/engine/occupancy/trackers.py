"""What the persons, their phones and the guests switch say about who is in."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from ..meaning.reader import StateReader
from ..meaning.roles import Role
from ..meaning.rooms import area_named, room_kinds
from ..meaning.sensors import Sensor
from ..parameters import occupancy as params
from ..types.home import HOUSEHOLD, Home
from .model import Room

READINGS = tuple(params.TRACKERS)
UNKNOWN, HOME, JUST_LEFT, OUT, CONNECTED = range(len(READINGS))
NOWHERE = 255
"""In place of a room's index."""

_ROLES = (Role.PERSON, Role.GUESTS, Role.WIFI, Role.WHEREABOUTS)


class Trackers:
    """Follows the trackers. `columns` is all that they say in the present minute.

    It holds whether there are guests, the household's reading, and then each resident's reading
    and room.
    """

    def __init__(
        self, home: Home, sensors: Sequence[Sensor], residents: Sequence[str], rooms: Sequence[Room]
    ) -> None:
        self._area_named: Callable[[str], str] = lru_cache(partial(area_named, home))
        self.sensors = {s.entity.id: s for s in sensors if s.role in _ROLES}
        self._readers = {key: StateReader(sensor) for key, sensor in self.sensors.items()}
        self._kinds = room_kinds(home.entities, home.areas)
        self._residents = residents
        self._rooms = {room.area: index for index, room in enumerate(rooms)}
        self._on: dict[str, bool | None] = dict.fromkeys(self.sensors)
        self._states: dict[str, str] = {}
        self._home_networks: dict[str, str] = {}
        self._left: set[str] = set()
        self.stranger_is_home = False
        self.columns = self._summarise()

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in the state of one of its `sensors`."""
        sensor, before = self.sensors[entity], self._on[entity]
        self._on[entity], self._states[entity] = self._readers[entity].read(time, state), state
        if sensor.role is Role.PERSON and before and self._on[entity] is False:
            self._left.add(entity)
            for key in self._of(Role.WIFI, sensor.resident):
                self._home_networks[key] = self._states[key] if self._on[key] else ""
        self.columns = self._summarise()

    def in_bedroom(self, state: str) -> bool | None:
        """Say whether a room tracker's state names a bedroom, or `None` if it names no room."""
        return self._kinds[area] == "bedroom" if (area := self._area_named(state)) else None

    def end_minute(self) -> None:
        """Start a new minute."""
        if self._left:
            self._left.clear()
            self.columns = self._summarise()

    def _of(self, role: Role, resident: str | None = None) -> list[str]:
        return [
            key
            for key, sensor in self.sensors.items()
            if sensor.role is role and resident in (None, sensor.resident)
        ]

    def _summarise(self) -> bytes:
        guests = any(self._on[key] for key in self._of(Role.GUESTS))
        self.stranger_is_home = guests or self._reading(self._of(Role.PERSON, HOUSEHOLD)) == HOME
        columns = [guests, HOME if guests else self._reading(self._of(Role.PERSON))]
        for resident in self._residents:
            reading = self._reading(self._of(Role.PERSON, resident))
            columns += [reading, self._rooms.get(self._area(resident), NOWHERE)]
        return bytes(columns)

    def _reading(self, persons: Sequence[str]) -> int:
        states = {self._on[key] for key in persons}
        if True in states:
            return HOME
        if states != {False}:
            return UNKNOWN
        if self._left.intersection(persons):
            return JUST_LEFT
        owners = {self.sensors[key].resident for key in persons}
        return CONNECTED if any(map(self._is_connected, owners)) else OUT

    def _is_connected(self, resident: str) -> bool:
        return bool(self._area(resident)) or any(
            self._on[key] and self._states[key] == self._home_networks.get(key)
            for key in self._of(Role.WIFI, resident)
        )

    def _area(self, resident: str) -> str:
        states = (self._states.get(key, "") for key in self._of(Role.WHEREABOUTS, resident))
        return next(filter(None, map(self._area_named, states)), "")

"""A home's entities with their roles and rooms."""

from dataclasses import dataclass, replace

from ..types.home import HOUSEHOLD, Entity, Home
from .roles import Role, role_of
from .rooms import guess_kind
from .states import Kind, kind_of
from .witnesses import witnesses


@dataclass(frozen=True, slots=True)
class Sensor:
    """An entity with a role, the kind of room it is in, and whose own it is.

    Sensors with the same `witness` are one device, or a group and its members.
    """

    entity: Entity
    role: Role
    room_kind: str
    resident: str = HOUSEHOLD
    witness: str = ""


def sensors_of(home: Home) -> list[Sensor]:
    """Return the entities that have a role."""
    rooms = {area.id: guess_kind(area, home.entities) for area in home.areas}
    owners = {area.id: area.resident for area in home.areas}
    persons = {resident.person: resident.id for resident in home.residents}
    sensors = []
    for entity in home.entities:
        room = rooms.get(entity.area, "other")
        owner = persons.get(entity.id, owners.get(entity.area, HOUSEHOLD))
        if entity.role == "guests":
            sensors.append(Sensor(entity, Role.GUESTS, "other"))
        elif entity.id in persons or entity.domain == "person":
            sensors.append(Sensor(entity, Role.PERSON, "other", owner))
        elif entity.domain == "vacuum":
            sensors.append(Sensor(entity, Role.VACUUM, "other"))
        elif entity.area in rooms and (role := role_of(entity, room, own=bool(owner))):
            sensors.append(Sensor(entity, role, room, owner))
    if all(sensor.role in (Role.PERSON, Role.VACUUM) for sensor in sensors):
        # With nothing better, whatever is switched on in a room is a sign of life there.
        switched = (e for e in home.entities if e.area in rooms and kind_of(e) is Kind.BINARY)
        sensors += [Sensor(entity, Role.LIGHT, rooms[entity.area]) for entity in switched]
    names = witnesses(home)
    return [replace(sensor, witness=names[sensor.entity.id]) for sensor in sensors]

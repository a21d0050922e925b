"""A home's entities with their roles and rooms."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from ..types.home import HOUSEHOLD, Area, Entity, Home
from .relevance import unrelated_entities
from .roles import Role, role_of
from .rooms import Uses, room_uses
from .states import Kind, kind_of
from .witnesses import witnesses

_ANYWHERE = (Role.PERSON, Role.VACUUM, Role.GUESTS)
"""Roles that need no area."""

_NO_ROOM = ("other",)
_MOST_USEFUL = (*_ANYWHERE, Role.EXIT, Role.BED, Role.MOTION)


@dataclass(frozen=True, slots=True)
class Sensor:
    """An entity with a role, the main kind of the room in which it stands, and whose own it is.

    Sensors with the same `witness` are one device, or a group and its members.
    `uses` are all the kinds of its room.
    """

    entity: Entity
    role: Role
    room_kind: str
    resident: str = HOUSEHOLD
    witness: str = ""
    uses: Uses = _NO_ROOM

    @property
    def momentary(self) -> bool:
        """Whether each change of its state is one use, with no end."""
        return kind_of(self.entity) is Kind.EVENT


def sensors_of(home: Home) -> list[Sensor]:
    """Return the entities that have a role."""
    rooms = room_uses(home.entities, home.areas)
    owners = {area.id: area.resident for area in home.areas}
    persons = {resident.person: resident.id for resident in home.residents}
    roles = roles_of(home)
    if all(role in _ANYWHERE for role in roles.values()):
        # With nothing better, whatever is switched on in a room is a sign of life there.
        unrelated = unrelated_entities(home.entities, home.areas)
        for entity in home.entities:
            indoors = "outdoor" not in rooms.get(entity.area, ("outdoor",))
            is_free = not entity.role and entity.id not in unrelated
            if indoors and is_free and kind_of(entity) is Kind.BINARY:
                roles.setdefault(entity.id, Role.LIGHT)
    names = witnesses(home)
    return [
        Sensor(
            entity,
            role,
            uses[0],
            persons.get(entity.id, owners.get(entity.area, HOUSEHOLD)),
            names[entity.id],
            uses,
        )
        for entity in home.entities
        if (role := roles.get(entity.id))
        for uses in [_NO_ROOM if role in _ANYWHERE else rooms.get(entity.place, _NO_ROOM)]
    ]


def roles_of(home: Home) -> dict[str, Role]:
    """Return the role of each entity that has one, by its id."""
    roles = _roles(home.entities, home.areas, unrelated_entities(home.entities, home.areas))
    tracked = {resident.id for resident in home.residents if resident.person}
    summed_up = {area.id for area in home.areas if area.resident in tracked}
    for entity in home.entities:
        # A person already weighs up their trackers.
        is_guess = entity.domain == "device_tracker" and not entity.role
        if is_guess and entity.area in summed_up and roles.get(entity.id) is Role.PERSON:
            del roles[entity.id]
    return roles | {resident.person: Role.PERSON for resident in home.residents if resident.person}


def by_usefulness(entities: Sequence[Entity], areas: Sequence[Area]) -> list[Entity]:
    """Return entities with the most telling first. Equals come from each area in turn, in order."""
    unrelated = unrelated_entities(entities, areas)
    roles = _roles(entities, areas, unrelated)

    def rank(entity: Entity) -> int:
        role = roles.get(entity.id)
        tests = (
            role in _MOST_USEFUL,
            role not in (None, Role.LIGHT),
            role is Role.LIGHT,
            entity.id not in unrelated and kind_of(entity) is not Kind.NUMERIC,
            entity.id not in unrelated,
            True,
        )
        return tests.index(True)

    turns: dict[tuple[int, str], int] = {}
    order = {}
    for entity in entities:
        key = rank(entity), entity.area
        turns[key] = turns.get(key, 0) + 1
        order[entity.id] = key[0], turns[key]
    return sorted(entities, key=lambda entity: order[entity.id])


def _roles(
    entities: Sequence[Entity], areas: Sequence[Area], unrelated: Container[str]
) -> dict[str, Role]:
    rooms = room_uses(entities, areas)
    owned = {area.id for area in areas if area.resident}
    roles = {}
    for entity in entities:
        if entity.id not in unrelated:
            role = role_of(entity, rooms.get(entity.place, _NO_ROOM), own=entity.area in owned)
            if role and (role in _ANYWHERE or entity.area in rooms):
                roles[entity.id] = role
    return roles

"""Guess what each area is used for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..types.home import Area, Entity, Home
from .cameras import is_camera
from .classes import PRESENCE, class_of, thing_name
from .devices import is_contact
from .furniture import furnished_as, furnished_for
from .room_names import AREA_KINDS, combined, kind_beyond, kind_named, kinds_named
from .states import MISSING
from .vocabulary import places, things
from .words import any_of, first_match, icon_words, name_of, plain, unaccented

__all__ = [
    "AREA_KINDS",
    "Uses",
    "area_named",
    "guess_kind",
    "is_vehicle",
    "room_kinds",
    "room_uses",
]

type Uses = tuple[str, ...]
"""A room's kinds, the main one first. There is at least one."""

_OF_EVERY_HOME = ("living_room", "bedroom", "kitchen")
_LIVED_IN = frozenset({*_OF_EVERY_HOME, "dining_room", "office"})
_SIDE = any_of("front back rear side of the house")


def room_uses(entities: Iterable[Entity], areas: Iterable[Area]) -> dict[str, Uses]:
    """Return each area's kinds by its id: those that the user chose, or else a guess.

    The guess starts from the area alone. The area then gains uses that no other room has.
    """
    areas, inside = list(areas), defaultdict[str, list[Entity]](list)
    for entity in entities:
        inside[entity.place].append(entity)
    alone = {area.id: _uses_alone(area, inside[area.id]) for area in areas}
    lived_in = [area for area in areas if _is_lived_in(area, alone[area.id], inside[area.id])]
    uses = dict(alone)
    for area in lived_in:
        if not area.kind:
            elsewhere = {
                kind for other in lived_in if other is not area for kind in alone[other.id]
            }
            uses[area.id] = _uses_in_home(area, alone[area.id], elsewhere, inside)
    return uses


def room_kinds(entities: Iterable[Entity], areas: Iterable[Area]) -> dict[str, str]:
    """Return the main kind of each area, by its id."""
    return {area: uses[0] for area, uses in room_uses(entities, areas).items()}


def guess_kind(area: Area, entities: Iterable[Entity]) -> str:
    """Return an area's main kind, with no regard to the rest of the home."""
    return _uses_alone(area, [entity for entity in entities if entity.place == area.id])[0]


def is_vehicle(area: Area) -> bool:
    """Say whether an area stands for a car, and the user has not said that it is a room."""
    if area.resident or area.kind not in ("", "outdoor", "other"):
        return False
    named = places.VEHICLE.search(plain(area.name)) or icon_words(area.icon).startswith("car ")
    is_someones = _is_someones_room(plain(area.name))
    return bool(named or area.icon == "mdi:car") and not (kind_named(area.name) or is_someones)


def _uses_alone(area: Area, inside: Sequence[Entity]) -> Uses:
    """Return the kinds that the user chose, else what the name, icon or entities suggest."""
    if area.kinds or area.resident:
        return area.kinds or ("other",)
    name = plain(area.name)
    if _names_a_way_in(name):
        return (_side_of_the_door(inside),)
    if kinds := kinds_named(area.name):
        return kinds
    if is_vehicle(area):
        return ("outdoor",)
    if kind := first_match(places.ICONS, icon_words(area.icon)):
        return (kind,)
    if places.NO_ROOM.search(name):
        return ("other",)
    return (furnished_as(inside) or ("bedroom" if _is_someones_room(name) else "other"),)


def _is_lived_in(area: Area, uses: Uses, inside: Sequence[Entity]) -> bool:
    """Say whether people stay in an area. One of no known kind needs a sensor or a lamp."""
    if uses != ("other",):
        return not _LIVED_IN.isdisjoint(uses)
    own = [entity for entity in inside if not entity.members and entity.integration != "group"]
    lit = any(one.domain == "light" for one in own) and not places.NO_ROOM.search(plain(area.name))
    return not area.resident and (lit or any(map(_sees_the_room, own)))


def _uses_in_home(
    area: Area, uses: Uses, elsewhere: set[str], inside: Mapping[str, Sequence[Entity]]
) -> Uses:
    """Add the uses that an area is furnished for, or that a home must have somewhere.

    `elsewhere` are the uses of the other rooms that are lived in.
    """
    here = inside[area.id]
    wanted = {*_OF_EVERY_HOME, "dining_room"}.difference(uses, elsewhere)
    gained = [kind for kind in furnished_for(here) if kind in wanted] if wanted else []
    is_studio = places.STUDIO.search(plain(area.name)) and wanted >= {"living_room", "bedroom"}
    if (is_studio or not elsewhere) and any(map(_sees_the_room, here)):
        unseen = wanted - _rooms_without_an_area(area, inside)
        if is_studio and "bedroom" in unseen:
            uses = ()
        gained = [*(kind for kind in _OF_EVERY_HOME if kind in unseen), *gained]
    return combined([*uses, *gained])


def _sees_the_room(entity: Entity) -> bool:
    return entity.role == "motion" or class_of(entity) in PRESENCE


def _rooms_without_an_area(area: Area, inside: Mapping[str, Sequence[Entity]]) -> set[str]:
    """Return the kinds of room that a door, or an entity outside an area, is named after."""
    return {
        kind_beyond(name_of(entity))
        for place, entities in inside.items()
        for entity in entities
        if place and (place != area.id or _is_a_rooms_door(entity))
    }


def _is_a_rooms_door(entity: Entity) -> bool:
    name = thing_name(entity)
    furniture = (things.STORE, things.FRIDGE, things.COOKER, things.WASHER, things.WINDOW)
    is_door = things.DOOR.search(name) and not any(word.search(name) for word in furniture)
    return bool(is_door) and is_contact(entity)


def _names_a_way_in(name: str) -> bool:
    """Say whether an area is named after an outer door or a side of the house, and no room."""
    if name and not _SIDE.sub("", name).strip():
        return bool({"front", "back", "rear", "side"} & set(name.split()))
    return bool(things.EXIT.search(name)) and not kind_named(name)


def _side_of_the_door(entities: Sequence[Entity]) -> str:
    indoors = any(map(is_contact, entities)) and not is_camera(entities)
    return "hall" if indoors else "outdoor"


def _is_someones_room(name: str) -> bool:
    return bool(places.OWN_ROOM.search(name)) and not places.ANY_ROOM.search(name)


def area_named(home: Home, text: str) -> str:
    """Return the id of the area that a room tracker's state names, or nothing.

    Bermuda gives an area's name, and ESPresense whatever its node is called. A state that is no
    area's name or id still counts if it names a kind of room of which the home has just one.
    """
    rooms, wanted = [area for area in home.areas if not area.resident], _squeezed(text)
    if not wanted or text in MISSING:
        return ""
    for names in ([area.name for area in rooms], [area.id for area in rooms]):
        for area, name in zip(rooms, names, strict=True):
            if _squeezed(name) == wanted:
                return area.id
    if not (kind := kind_named(text)):
        return ""
    uses = room_uses(home.entities, home.areas)
    alike = [area.id for area in rooms if kind in uses[area.id]]
    return alike[0] if len(alike) == 1 else ""


def _squeezed(text: str) -> str:
    """Keep only letters and digits, so that "Kid's room" and `kids_room` are the same."""
    return "".join(filter(str.isalnum, unaccented(text)))

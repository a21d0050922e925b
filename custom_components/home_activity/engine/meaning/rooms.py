"""Guess what kind of room an area is."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..parameters import meaning as params
from ..types.home import Area, Entity, Home
from .cameras import is_camera
from .classes import thing_name
from .devices import devices, is_contact
from .states import MISSING
from .vocabulary import places, things, unrelated
from .words import any_of, first_match, icon_words, name_of, plain, remembered, unaccented

AREA_KINDS = (
    "kitchen",
    "bathroom",
    "toilet",
    "bedroom",
    "living_room",
    "dining_room",
    "office",
    "hall",
    "utility",
    "outdoor",
    "other",
)

_FURNITURE = (
    (things.COOKER, "kitchen"),
    (things.FRIDGE, "kitchen"),
    (things.KETTLE, "kitchen"),
    (things.SHOWER, "bathroom"),
    (things.BED, "bedroom"),
    (things.DESK, "office"),
    (things.SEAT, "living_room"),
    (things.TV, "living_room"),
    (things.EXIT, "hall"),
)
_CIRCUIT = any_of("circuit breaker clamp fuse channel phase")
_SIDE = any_of("front back rear side of the house")


def guess_kind(area: Area, entities: Iterable[Entity]) -> str:
    """Return the kind the user chose, else what the name, the icon or the entities suggest."""
    if area.kind or area.resident:
        return area.kind or "other"
    name = plain(area.name)
    inside = [entity for entity in entities if entity.area == area.id]
    if _names_a_way_in(name):
        return _side_of_the_door(inside)
    if kind := kind_named(area.name):
        return kind
    if is_vehicle(area):
        return "outdoor"
    if kind := first_match(places.ICONS, icon_words(area.icon)):
        return kind
    if places.NO_ROOM.search(name):
        return "other"
    return _furnished_as(inside) or ("bedroom" if _is_someones_room(name) else "other")


def room_kinds(entities: Iterable[Entity], areas: Iterable[Area]) -> dict[str, str]:
    """Return the kind of each area, by its id."""
    inside: dict[str, list[Entity]] = {}
    for entity in entities:
        inside.setdefault(entity.area, []).append(entity)
    return {area.id: guess_kind(area, inside.get(area.id, ())) for area in areas}


@remembered
def kind_named(text: str) -> str:
    """Return the kind of room that a text names, or nothing."""
    name = plain(text)
    if kind := first_match(places.PHRASES, name) or first_match(places.PARTS, name):
        return kind
    found = [(hit, kind) for kind, word in places.MAIN.items() if (hit := word.search(name))]
    if found:
        # "Spisestue" is a dining room, although any other "stue" is a living room.
        return min(reversed(found), key=lambda pair: pair[0].start())[1]
    return first_match(places.SURROUNDINGS, name)


def is_vehicle(area: Area) -> bool:
    """Say whether an area stands for a car, and the user has not said that it is a room."""
    if area.resident or area.kind not in ("", "outdoor", "other"):
        return False
    named = places.VEHICLE.search(plain(area.name)) or icon_words(area.icon).startswith("car ")
    is_someones = _is_someones_room(plain(area.name))
    return bool(named or area.icon == "mdi:car") and not (kind_named(area.name) or is_someones)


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


def _furnished_as(entities: Sequence[Entity]) -> str:
    """Return the kind of room that most of the devices suggest, if several do."""
    votes = Counter(
        vote for device in devices(entities) if (vote := next(filter(None, map(_vote, device)), ""))
    )
    for kind, count in votes.most_common(1):
        if count >= params.FEWEST_ROOM_VOTES and 2 * count > votes.total():
            return kind
    return ""


@remembered
def _vote(entity: Entity) -> str:
    name = name_of(entity)
    if _CIRCUIT.search(name) or unrelated.CAR_PART.search(name) or unrelated.VEHICLE.search(name):
        return ""
    thing = thing_name(entity)
    return kind_named(name) or next((kind for word, kind in _FURNITURE if word.search(thing)), "")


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
    kind = kind_named(text)
    alike = [area.id for area in rooms if kind and guess_kind(area, home.entities) == kind]
    return alike[0] if len(alike) == 1 else ""


def _squeezed(text: str) -> str:
    """Keep only letters and digits, so that "Kid's room" and `kids_room` are the same."""
    return "".join(filter(str.isalnum, unaccented(text)))

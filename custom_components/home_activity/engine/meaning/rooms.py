"""Guess what kind of room an area is."""

import re
from collections import Counter
from collections.abc import Iterable

from ..types.home import Area, Entity, Home
from . import words
from .states import MISSING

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
    (words.COOKER, "kitchen"),
    (words.FRIDGE, "kitchen"),
    (words.SHOWER, "bathroom"),
    (words.BED, "bedroom"),
    (words.DESK, "office"),
    (words.SEAT, "living_room"),
    (words.TV, "living_room"),
    (words.EXIT, "hall"),
)


def guess_kind(area: Area, entities: Iterable[Entity]) -> str:
    """Return the kind the user chose, else what the name, the icon or the entities suggest."""
    if area.kind or area.resident:
        return area.kind or "other"
    if kind := kind_named(area.name) or _first(words.ICONS, words.plain(area.icon)):
        return kind
    votes: Counter[str] = Counter()
    for entity in entities:
        if entity.area == area.id:
            name = name_of(entity)
            furniture = (kind for word, kind in _FURNITURE if word.search(name))
            if vote := next(furniture, "") or kind_named(name):
                votes[vote] += 1
    return max(AREA_KINDS, key=lambda kind: votes[kind]) if votes else "other"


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
    return "".join(filter(str.isalnum, words.unaccented(text)))


def kind_named(text: str) -> str:
    """Return the kind of room that a text names, or nothing."""
    return _first(words.ROOMS, words.plain(text))


def name_of(entity: Entity) -> str:
    """Return the words of both an entity's names: either may be the telling one."""
    return words.plain(f"{entity.name} {entity.entity_id.partition('.')[2]}")


def _first(patterns: dict[str, re.Pattern[str]], text: str) -> str:
    return next((kind for kind, pattern in patterns.items() if pattern.search(text)), "")

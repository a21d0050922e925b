"""The kinds of room that a name stands for."""

from collections.abc import Iterable

from .vocabulary import places, things
from .words import first_match, plain, remembered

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

_ALONE = ("outdoor", "other")


def combined(kinds: Iterable[str]) -> tuple[str, ...]:
    """Return each kind once. A room with a use is neither `outdoor` nor `other`."""
    found = tuple(dict.fromkeys(kinds))
    return tuple(kind for kind in found if kind not in _ALONE) or found[:1]


def kind_named(text: str) -> str:
    """Return the first kind of room that a text names, or nothing."""
    return next(iter(_kinds_of_one_room(plain(text))), "")


def kind_beyond(door: str) -> str:
    """Return the kind of room, other than a hall, that the words of a door's name lead to."""
    return kind_named(places.PARTS["hall"].sub("", things.DOOR_ENDING.sub("", door)))


@remembered
def kinds_named(name: str) -> tuple[str, ...]:
    """Return the uses that an area's name gives it, in the order in which they are named."""
    parts = places.AND.split(name.casefold())
    # In "Wohn- und Esszimmer", the first part is no word.
    whole = [kinds for kinds, word in places.COMBINED.items() if word.search(plain(name))]
    found = [_kinds_of_one_room(plain(part)) for part in parts]
    found = [*whole, *found] if not found[0] else [*found, *whole]
    return combined(kind for kinds in found for kind in kinds) or _kinds_of_one_room(plain(name))


@remembered
def _kinds_of_one_room(name: str) -> tuple[str, ...]:
    if kind := first_match(places.PHRASES, name) or first_match(places.PARTS, name):
        return (kind,)
    for kinds, word in places.COMBINED.items():
        if word.search(name):
            return kinds
    # "Spisestue" is a dining room, although any other "stue" is a living room.
    starts = {hit.start(): kind for kind, word in places.MAIN.items() if (hit := word.search(name))}
    if starts:
        return tuple(starts[start] for start in sorted(starts))
    return (kind,) if (kind := first_match(places.SURROUNDINGS, name)) else ()

"""Which entities are one device, or one group."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from ..types.home import Entity
from .classes import OPENINGS, class_of
from .vocabulary import readings
from .words import any_of, id_words, remembered

_FILLER = any_of("has any all target still detected detection zone sensor state is \\d+")
_READINGS = (
    readings.MOTION,
    readings.OCCUPANCY,
    readings.CONTACT,
    readings.PERSON_SEEN,
    readings.FACE_SEEN,
    readings.OTHER_SEEN,
    *readings.MEASURES.values(),
    _FILLER,
)
_HARDWARE = ("radar", "mmwave", "pir")
_ENDING = re.compile(rf"(?: ?(?:{'|'.join(word.pattern for word in _READINGS)}))$")


@remembered
def stem(entity: Entity) -> str:
    """Return an entity id's words, less those at the end that say what it reads."""
    words = id_words(entity)
    while not words.endswith(_HARDWARE) and (shorter := _ENDING.sub("", words)) != words:
        words = shorter
    return words


def devices(entities: Iterable[Entity]) -> list[list[Entity]]:
    """Group entities by their device or, where they have none, by area and stem."""
    groups = defaultdict[tuple[str, ...], list[Entity]](list)
    for entity in entities:
        key = (entity.device,) if entity.device else (entity.area, stem(entity) or entity.id)
        groups[key].append(entity)
    return list(groups.values())


def nested_members(group: str, members_of: Callable[[str], Iterable[str]]) -> set[str]:
    """Return a group's members, and the members of every group among them."""
    found, waiting = {group}, [group]
    while waiting:
        new = set(members_of(waiting.pop())) - found
        found |= new
        waiting += new
    return found - {group}


def is_contact(entity: Entity) -> bool:
    """Say whether an entity is a lock, or tells that a door or a window is open."""
    if entity.domain == "cover":
        return class_of(entity) in ("garage", "door")
    return entity.domain == "lock" or class_of(entity) in OPENINGS

"""Which entities are one device, and what kind of device that is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..types.home import Entity
from .classes import OPENINGS, class_of
from .vocabulary import integrations, readings, things
from .words import any_of, id_words, name_of, remembered

_FILLER = any_of("has any all target still detected detection zone sensor state is \\d+")
_READINGS = (
    readings.MOTION,
    readings.OCCUPANCY,
    readings.CONTACT,
    readings.PERSON_SEEN,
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


def is_contact(entity: Entity) -> bool:
    """Say whether an entity is a lock, or tells that a door or a window is open."""
    if entity.domain == "cover":
        return class_of(entity) in ("garage", "door")
    return entity.domain == "lock" or class_of(entity) in OPENINGS


def is_camera(device: Sequence[Entity]) -> bool:
    """Say whether a device's entities are a camera's or a video doorbell's."""
    return any(map(_is_of_a_camera, device))


@remembered
def _is_of_a_camera(entity: Entity) -> bool:
    if entity.domain == "camera" or entity.device_class == "doorbell":
        return True
    if entity.domain not in ("binary_sensor", "event") or is_contact(entity):
        return False
    signs = (things.CAMERA, things.BELL, readings.PERSON_SEEN, readings.OTHER_SEEN)
    name = name_of(entity)
    return entity.integration in integrations.CAMERA or any(word.search(name) for word in signs)

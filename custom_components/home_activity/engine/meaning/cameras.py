"""Which devices are cameras, and which of a camera's detections are of people."""

import re
from collections.abc import Sequence

from ..types.home import Entity
from .classes import PRESENCE, class_of
from .devices import is_contact
from .vocabulary import integrations, readings, things
from .words import any_of, name_of, remembered

_ANYTHING = any_of("all_occupancy")
_ENDING = r"(?: (?:occupancy|motion|detected|detection|\d+))*(?:,|$)"
_OTHER_OBJECT = re.compile(readings.OTHER_SEEN.pattern + _ENDING)
_PERSON = re.compile(f"(?:{readings.PERSON_SEEN.pattern}|{readings.FACE_SEEN.pattern}){_ENDING}")


def is_camera(device: Sequence[Entity]) -> bool:
    """Say whether a device's entities are a camera's or a video doorbell's."""
    return any(map(_is_of_a_camera, device))


def sees_people(entity: Entity) -> bool:
    """Say whether an entity is the detection of a person or a face."""
    return _detects(entity) and bool(_PERSON.search(name_of(entity)))


def sees_other_objects(entity: Entity) -> bool:
    """Say whether an entity is the detection of an animal, a parcel or any other object."""
    if not _detects(entity) or sees_people(entity):
        return False
    if entity.integration == integrations.OBJECT_DETECTOR and class_of(entity) == "occupancy":
        return True
    return bool(_OTHER_OBJECT.search(name_of(entity)))


def cruder_detections(device: Sequence[Entity]) -> list[Entity]:
    """Return a camera's other detections, if it has one for people.

    A cat, a lamp or a television sets off its plain motion, which would drown the person's.
    With no device id, `lounge_motion` may be another sensor than `lounge_person`, and stays.
    """
    if not any(map(sees_people, device)):
        return []
    return [
        one
        for one in device
        if class_of(one) in PRESENCE and not sees_people(one)
        if one.integration in integrations.CAMERA
        or things.CAMERA.search(name_of(one))
        or _ANYTHING.search(name_of(one))
    ]


def _detects(entity: Entity) -> bool:
    return entity.domain in ("binary_sensor", "event") and class_of(entity) in ("", *PRESENCE)


@remembered
def _is_of_a_camera(entity: Entity) -> bool:
    if entity.domain == "camera" or entity.device_class == "doorbell":
        return True
    if entity.domain not in ("binary_sensor", "event") or is_contact(entity):
        return False
    signs = (things.CAMERA, things.BELL, readings.PERSON_SEEN, readings.OTHER_SEEN)
    name = name_of(entity)
    return entity.integration in integrations.CAMERA or any(word.search(name) for word in signs)

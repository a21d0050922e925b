"""Which entities say the same thing, and so count as one piece of evidence."""

import re
from collections.abc import Iterable

from ..types.home import Entity, Home
from .traits import senses_presence
from .words import plain

_READING = re.compile(
    r"(?:_(?:presence|occupancy|occupied|motion|moving|still|has|any|target|detected|zone|sensor"
    r"|\d+))+$"
)


def witnesses(home: Home) -> dict[str, str]:
    """Return a name for each entity, shared by one device's entities or a group and its members.

    Only entities of one area share it: an alarm panel is one device with a sensor in each room.
    """
    entities = {entity.id: entity for entity in home.entities}
    rooms = {area.id: plain(area.name) for area in home.areas}
    parents = {key: key for key in entities}

    def root(key: str) -> str:
        while parents[key] != key:
            key = parents[key]
        return key

    def join(keys: Iterable[str]) -> None:
        first, *others = sorted({root(key) for key in keys}, key=lambda k: entities[k].entity_id)
        parents.update(dict.fromkeys(others, first))

    devices: dict[tuple[str, str], str] = {}
    for entity in home.entities:
        if device := entity.device or _device_in_id(entity, rooms.get(entity.area, "")):
            join((entity.id, devices.setdefault((entity.area, device), entity.id)))
        members = (entities[key] for key in entity.members if key in entities)
        join((entity.id, *(member.id for member in members if member.area == entity.area)))
    return {key: entities[root(key)].entity_id for key in entities}


def _device_in_id(entity: Entity, room: str) -> str:
    """Return the device that a presence sensor's id begins with, where that is more than a room."""
    if not senses_presence(entity):
        return ""
    stem = _READING.sub("", entity.entity_id.partition(".")[2])
    return stem if set(plain(stem).split()) - set(room.split()) else ""

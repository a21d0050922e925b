"""Which entities say the same thing, and so count as one piece of evidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..types.home import Entity, Home
from .classes import PRESENCE, class_of
from .devices import stem
from .words import any_of, id_words, plain

_GROUP = any_of("all any group grouped combined lights lamps sensors alle gruppe groupe groep")


def witnesses(home: Home) -> dict[str, str]:
    """Return a name for each entity, shared by one device's entities or a group and its members.

    Only entities of one area share it: an alarm panel is one device with a sensor in each room.
    """
    entities = {entity.id: entity for entity in home.entities}
    parents = {key: key for key in entities}

    def root(key: str) -> str:
        while parents[key] != key:
            key = parents[key]
        return key

    def join(keys: Iterable[str]) -> None:
        first, *others = sorted({root(key) for key in keys}, key=lambda k: entities[k].entity_id)
        parents.update(dict.fromkeys(others, first))

    inside = defaultdict[str, list[Entity]](list)
    for entity in home.entities:
        inside[entity.area].append(entity)
    rooms = {area.id: plain(area.name) for area in home.areas}
    for area, neighbours in inside.items():
        for alike in _alike(neighbours, rooms.get(area, "")):
            join(entity.id for entity in alike)
    return {key: entities[root(key)].entity_id for key in entities}


def _alike(entities: Sequence[Entity], room: str) -> Iterator[list[Entity]]:
    """Yield the sets of one area's entities that are a device, or a group and its members."""
    devices = defaultdict[str, list[Entity]](list)
    for entity in entities:
        if device := entity.device or _device_in_id(entity, room):
            devices[device].append(entity)
        if entity.members:
            yield [entity, *(other for other in entities if other.id in entity.members)]
        elif not entity.device and _seems_a_group(entity, room):
            yield [other for other in entities if _sort(other) == _sort(entity)]
    yield from devices.values()


def _sort(entity: Entity) -> str:
    """Return what a group and its members have in common, or nothing if none is looked for."""
    if entity.domain == "light":
        return "light"
    senses = entity.domain in ("binary_sensor", "event") and class_of(entity) in PRESENCE
    return "presence" if senses else ""


def _seems_a_group(entity: Entity, room: str) -> bool:
    """Say whether it is a group, or is called after a room and several things: `hall_lights`."""
    name = id_words(entity)
    if _sort(entity) and entity.integration == "group":
        return True
    if not _sort(entity) or not _GROUP.search(name):
        return False
    rest = replace(entity, entity_id=f"{entity.domain}.{_GROUP.sub('', name)}")
    return set(stem(rest).split()) <= set(room.split())


def _device_in_id(entity: Entity, room: str) -> str:
    """Return the device that a presence sensor's id begins with.

    Where that is only the room's name, a number tells two devices apart.
    """
    if _sort(entity) != "presence":
        return ""
    name = stem(entity)
    if set(name.split()) - set(room.split()):
        return name
    return " ".join(["room", *filter(str.isdigit, id_words(entity).split())])

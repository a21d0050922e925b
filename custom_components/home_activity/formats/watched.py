"""The entities in the archive, and up to when the recorder may supply the history of each."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from ..engine.types.home import Entity
from .decode import decode
from .files import parse_document, parsing, write_document
from .paths import WATCHED
from .units import convertible

VERSION = 1

_READ_ONLY_DOMAINS = frozenset(
    {"binary_sensor", "device_tracker", "event", "person", "schedule", "sensor"}
)

# Two integrations often class the very same sensor differently.
_SIMILAR_CLASSES = ({"motion", "occupancy", "presence"}, {"door", "opening", "window"})


@dataclass(frozen=True, slots=True)
class ArchivedEntity:
    """An entity as it was last seen, when it was first watched, and when last if no longer.

    `predecessors` are the entities whose history it has inherited, oldest first: each one's id,
    and the time up to which its states stand for this entity's.
    """

    entity: Entity
    since: float
    until: float | None = None
    predecessors: tuple[tuple[str, float], ...] = ()

    def source_at(self, time: float) -> str:
        """Return the id under which the archive has this entity's state at a time."""
        return next((key for key, until in self.predecessors if time < until), self.entity.id)


def read_watched(folder: Path) -> dict[str, ArchivedEntity]:
    """Return every entity that an archive has watched, by id."""
    path = folder / WATCHED
    if not path.exists():
        return {}
    with parsing(path):
        rows = parse_document(path.read_bytes(), VERSION, path)["entities"]
        return {each.entity.id: each for each in decode(list[ArchivedEntity], rows)}


def write_watched(folder: Path, watched: Mapping[str, ArchivedEntity]) -> None:
    """Store the list of watched entities."""
    write_document(folder / WATCHED, VERSION, entities=[asdict(each) for each in watched.values()])


def can_replace(old: Entity, new: Entity) -> bool:
    """Say whether two entities are of one kind, so that the new can take the old one's history."""
    classes = {old.device_class, new.device_class}
    if old.entity_id == new.entity_id:
        classes.discard("")
    return (
        old.domain == new.domain
        and (len(classes) <= 1 or any(classes <= similar for similar in _SIMILAR_CLASSES))
        and convertible(old.unit, new.unit)
    )


def recorder_limit(watched: Mapping[str, ArchivedEntity], entity: Entity) -> float:
    """Return the time before which the recorder's rows for an entity can be trusted.

    The recorder cannot tell what people did from what an automation did because of our
    output. So it is never read for time that was watched, and for an input that an
    automation can switch, not for any time since the integration first ran. An entity
    without an area is no input: the user has linked it, so all of its history is used.
    The past of an entity that replaced another is that one's, and the archive has it.
    """
    if entity.id in watched and watched[entity.id].predecessors:
        return -math.inf
    if entity.area and entity.domain not in _READ_ONLY_DOMAINS:
        return min((each.since for each in watched.values()), default=math.inf)
    return watched[entity.id].since if entity.id in watched else math.inf

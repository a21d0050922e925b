"""Which doors lead out of the home."""

from ..types.home import Entity
from .classes import OPENINGS, class_of, thing_name
from .room_names import kind_beyond
from .rooms import Uses
from .vocabulary import things
from .words import name_of


def is_exit(entity: Entity, uses: Uses) -> bool:
    """Say whether an entity in a room of these uses is an outer door's contact, lock or opener."""
    kind, name = class_of(entity), thing_name(entity)
    others = (things.STORE, things.FRIDGE, things.WASHER, things.COOKER, things.OUTBUILDING)
    if any(word.search(name) for word in (*others, things.WINDOW, things.LID)):
        return False
    if (entity.domain, kind) in (("cover", "garage"), ("binary_sensor", "garage_door")):
        return True
    if entity.domain != "lock" and (entity.domain != "binary_sensor" or kind not in OPENINGS):
        return False
    if kind == "window":
        return False
    leads_to = kind_beyond(name_of(entity))
    if things.EXIT.search(name):
        return leads_to not in ("bedroom", "bathroom", "toilet", "office")
    if entity.domain == "lock":
        on_a_door = uses != ("bedroom",) and bool(things.DOOR.search(name))
        return "hall" in uses or "outdoor" in uses or on_a_door
    is_door = kind == "door" or bool(things.DOOR.search(name))
    return is_door and (leads_to == "outdoor" or ("hall" in uses and not leads_to))

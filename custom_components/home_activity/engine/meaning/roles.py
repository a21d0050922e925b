"""What each entity says about the people at home, going by its class, name and room."""

from enum import Enum, auto

from ..types.home import OTHER, SLEEPING, Entity
from . import words
from .rooms import name_of
from .traits import OPENINGS, PRESENCE


class Role(Enum):
    """What it means when an entity is on, or changes."""

    PERSON = auto()
    VACUUM = auto()
    WHEREABOUTS = auto()
    EXIT = auto()
    DOOR = auto()
    BED = auto()
    SEAT = auto()
    DESK = auto()
    TV = auto()
    COOKER = auto()
    FOOD = auto()
    SHOWER = auto()
    STEAM = auto()
    BASIN = auto()
    HANDLED = auto()
    MOTION = auto()
    LIGHT = auto()
    CHARGING = auto()
    FOCUS = auto()
    WIFI = auto()
    ART_MODE = auto()
    GUESTS = auto()


BY_HAND = (Role.DOOR, Role.COOKER, Role.FOOD, Role.SHOWER, Role.BASIN, Role.HANDLED)
"""What a pet, a robot or an automation does not set off."""

RESTING = (Role.BED, Role.SEAT)
WASHROOMS = ("bathroom", "toilet")
_TELLING = ("", "vibration", "running", "power", "heat", *OPENINGS, *PRESENCE)


ROOMS_OF = {
    SLEEPING: ("bedroom",),
    "cooking": ("kitchen",),
    "bathroom": WASHROOMS,
    "showering": ("bathroom",),
    "working": ("office",),
    "watching_tv": ("living_room",),
    OTHER: ("living_room", "dining_room", "hall", "utility", "other", "bedroom"),
}
"""The kinds of room in which each activity is usually done."""


def role_of(entity: Entity, room: str, *, own: bool = False) -> Role | None:
    """Return an entity's role in a kind of room, or `None` if it says nothing about people."""
    # A motion sensor in the "shower room" is in no shower, nor one in the "TV room" a television.
    name = words.ROOM_PHRASE.sub("", name_of(entity))
    if words.PET.search(name) or words.BELL.search(name):
        return None
    if entity.domain in ("binary_sensor", "lock") and _is_exit(entity, name, room):
        return Role.EXIT
    if room == "outdoor":
        return None
    match entity.domain:
        case "binary_sensor" if entity.device_class in _TELLING:
            return _binary_role(entity.device_class, name, room)
        case "sensor":
            return _measured_role(entity, name, room, own)
        case "media_player" if entity.device_class == "tv" or words.TV.search(name):
            return Role.TV
        case "light":
            return Role.LIGHT
        case "switch" if words.LAMP.search(name):
            return Role.LIGHT
        case "fan" if room == "kitchen" and words.COOKER.search(name):
            return Role.COOKER
        case "event" if entity.device_class == "button":
            return Role.HANDLED
    # Other switches are left out: most are plugs that stay on, or relays that automations drive.
    return None


def _is_exit(entity: Entity, name: str, room: str) -> bool:
    if entity.domain == "lock":
        return room in ("hall", "outdoor") or bool(words.EXIT.search(name))
    if entity.device_class not in ("", "door", "opening") or words.STORE.search(name):
        return False
    is_door = entity.device_class == "door" or words.DOOR.search(name)
    if words.EXIT.search(name):
        return bool(is_door or entity.device_class) and not words.WINDOW.search(name)
    inner = any(word.search(name) for kind, word in words.ROOMS.items() if kind != "hall")
    return bool(is_door) and room == "hall" and not inner


def _binary_role(device_class: str, name: str, room: str) -> Role | None:
    opens = device_class in OPENINGS
    if words.WASHER.search(name):
        return Role.HANDLED if opens else None
    if device_class == "window" or words.WINDOW.search(name):
        return Role.HANDLED if opens else None
    if words.FRIDGE.search(name) and device_class in ("running", "power"):
        return None
    if room == "kitchen" and (role := _kitchen_role(name, opens)):
        return role
    if room in WASHROOMS and words.SHOWER.search(name):
        return Role.SHOWER
    if words.STORE.search(name):
        return Role.MOTION if device_class in ("vibration", *PRESENCE) else Role.HANDLED
    if device_class == "door" or words.DOOR.search(name):
        return Role.MOTION if device_class in PRESENCE else Role.DOOR
    if opens:
        return Role.HANDLED
    if room in WASHROOMS and words.BASIN.search(name):
        return Role.BASIN
    if words.BED.search(name) and device_class != "motion":
        return Role.BED
    for word, role in ((words.DESK, Role.DESK), (words.SEAT, Role.SEAT)):
        if word.search(name):
            return role
    if device_class in ("vibration", *PRESENCE):
        return Role.MOTION
    return Role.TV if words.TV.search(name) else None


def _kitchen_role(name: str, opens: bool) -> Role | None:
    if words.KETTLE.search(name) or words.FRIDGE.search(name) or words.STORE.search(name):
        return Role.FOOD
    if words.COOKER.search(name):
        return Role.COOKER
    if words.BASIN.search(name):
        return Role.HANDLED
    return Role.FOOD if opens and not words.DOOR.search(name) else None


def _measured_role(entity: Entity, name: str, room: str, own: bool) -> Role | None:
    if entity.device_class == "power" or entity.unit in ("W", "kW"):
        appliances = (
            (words.KETTLE, Role.FOOD if room == "kitchen" else None),
            (words.COOKER, Role.COOKER if room == "kitchen" else None),
            (words.TV, Role.TV),
            (words.DESK, Role.DESK),
        )
        return next((role for word, role in appliances if word.search(name)), None)
    if entity.device_class == "humidity" and room == "bathroom":
        return Role.STEAM
    if entity.device_class == "carbon_dioxide":
        return Role.MOTION
    if entity.device_class == "volume_flow_rate" and room in WASHROOMS:
        return Role.SHOWER if words.SHOWER.search(name) else Role.BASIN
    if own and not entity.unit and entity.device_class in ("", "enum"):
        return Role.WHEREABOUTS
    return None

"""What each entity says about the people at home, going by its class, integration and name."""

import re
from enum import Enum, auto

from ..types.home import OTHER, SLEEPING, Entity
from .carried import carried_role
from .classes import OPENINGS, PRESENCE, class_of, is_about, thing_name
from .exits import is_exit
from .relevance import why_unrelated
from .room_names import kind_named
from .rooms import Uses
from .states import Kind, kind_of
from .vocabulary import integrations, places, readings, things
from .words import any_of, icon_words, remembered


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
    SLEEP = auto()
    SCREEN = auto()
    ALARM = auto()
    ART_MODE = auto()
    GUESTS = auto()


BY_HAND = (Role.DOOR, Role.COOKER, Role.FOOD, Role.SHOWER, Role.BASIN, Role.HANDLED)
"""What a pet, a robot or an automation does not set off."""

CARRIED = (
    *(Role.PERSON, Role.WHEREABOUTS, Role.CHARGING, Role.FOCUS),
    *(Role.WIFI, Role.SLEEP, Role.SCREEN, Role.ALARM),
)
"""What a phone, a watch or a tag reports. It goes with its owner, and stands in no room."""

RESTING = (Role.BED, Role.SEAT)
WASHROOMS = ("bathroom", "toilet")

USED_FOR = {
    Role.BED: SLEEPING,
    Role.DESK: "working",
    Role.TV: "watching_tv",
    Role.COOKER: "cooking",
    Role.SHOWER: "showering",
    Role.STEAM: "showering",
}
"""The activity that each fixture is there for."""

ROOMS_OF = {
    SLEEPING: ("bedroom",),
    "cooking": ("kitchen",),
    "eating": ("dining_room", "kitchen"),
    "washing_dishes": ("kitchen",),
    "bathroom": WASHROOMS,
    "toileting": ("toilet", "bathroom"),
    "relaxing": ("living_room",),
    "showering": ("bathroom",),
    "working": ("office",),
    "watching_tv": ("living_room",),
    OTHER: ("living_room", "dining_room", "hall", "utility", "other", "bedroom"),
}
"""The kinds of room in which each activity is usually done."""


NO_ROLE = "none"
"""The user's word for an entity that is to have no role."""

ROLE_NAMES = {role.name.lower(): role for role in Role}
"""Each role by the name that a user gives it."""

_IN_USE = (Role.BED, Role.SEAT, Role.DESK, Role.TV, Role.COOKER, Role.FOOD, Role.SHOWER, Role.BASIN)
_USED_ONCE = (Role.MOTION, Role.EXIT, Role.DOOR, Role.HANDLED)
_OF_A_PHONE = (Role.CHARGING, Role.FOCUS, Role.WIFI, Role.SLEEP)
_POSSIBLE = {
    Kind.BINARY: (*_USED_ONCE, *_IN_USE, Role.LIGHT, Role.ART_MODE, *_OF_A_PHONE, Role.SCREEN),
    Kind.EVENT: _USED_ONCE,
    Kind.NUMERIC: (Role.MOTION, *_IN_USE, Role.STEAM, Role.LIGHT, Role.SLEEP),
    Kind.TEXT: (*_IN_USE, Role.WHEREABOUTS, *_OF_A_PHONE),
    Kind.TIME: (Role.ALARM,),
}
_ROAMING = {"person": Role.PERSON, "vacuum": Role.VACUUM}
_TELLING = ("", "vibration", "running", "power", "heat", *OPENINGS, *PRESENCE)
_OF_A_SENSOR = any_of("motion sensor detection mode auto")
_OPEN_PLAN = frozenset({"living_room", "dining_room"})
_KITCHEN_THINGS = (
    things.FRIDGE,
    things.KETTLE,
    things.COOKER,
    things.LARDER,
    places.MAIN["kitchen"],
)
_ICONS = {
    Role.BED: any_of("bed"),
    Role.SEAT: any_of("sofa seat"),
    Role.DESK: any_of("desk desktop laptop monitor chair_rolling"),
    Role.TV: any_of("television projector"),
    Role.COOKER: any_of("stove microwave toaster"),
    Role.FOOD: any_of("kettle coffee"),
    Role.SHOWER: any_of("shower"),
    Role.LIGHT: any_of("lightbulb lamp chandelier sconce (ceiling|string|vanity|track)_light"),
}


def roles_for(entity: Entity) -> tuple[Role, ...]:
    """Return the roles that an entity's states could be read in."""
    if entity.domain in _ROAMING:
        return (_ROAMING[entity.domain],)
    if entity.domain == "device_tracker":
        return (Role.PERSON, Role.WHEREABOUTS)
    kind = kind_of(entity)
    return _POSSIBLE.get(kind, ()) if kind else ()


@remembered
def role_of(entity: Entity, uses: Uses, *, own: bool = False) -> Role | None:
    """Return the role that the user chose, else the one that an entity has in a room of these uses.

    `own` says that it is a resident's. `None` means that it says nothing about people.
    """
    if entity.role:
        return ROLE_NAMES.get(entity.role)
    if entity.domain in _ROAMING:
        return _ROAMING[entity.domain]
    name = thing_name(entity)
    if own and (carried := carried_role(entity)):
        return ROLE_NAMES[carried]
    if why_unrelated(entity, uses) or things.BELL.search(name) or things.MAILBOX.search(name):
        return None
    if is_exit(entity, uses):
        return Role.EXIT
    # The porch's light is switched from the hall, and its motion sensor filed under the garage.
    beyond = {"hall", "utility"}.issuperset(uses) and kind_named(name) == "outdoor"
    if "outdoor" in uses or (beyond and class_of(entity) not in OPENINGS):
        return None
    return _indoor_role(entity, name, uses)


def _indoor_role(entity: Entity, name: str, uses: Uses) -> Role | None:
    match entity.domain:
        case "switch" | "binary_sensor" | "input_boolean" if things.ART_MODE.search(name):
            return Role.ART_MODE
        case "binary_sensor" if class_of(entity) in _TELLING:
            return _binary_role(entity, name, uses)
        case "sensor":
            return _measured_role(entity, name, uses)
        case "media_player" if _is_television(entity, name):
            return Role.TV
        case "light":
            return Role.LIGHT
        case "switch" if _is(entity, Role.LIGHT, things.LAMP) and not _OF_A_SENSOR.search(name):
            return Role.LIGHT
        case "fan" if "kitchen" in uses and things.COOKER.search(name):
            return Role.COOKER
        case "event" if class_of(entity) == "motion":
            return Role.MOTION
        case "event" if class_of(entity) == "button":
            return Role.HANDLED
    # Other switches are left out: most are plugs that stay on, or relays that automations drive.
    return None


def _is(entity: Entity, role: Role, word: re.Pattern[str]) -> bool:
    """Say whether an entity's icon is that of a role or, if it is of none, its name says so."""
    icon = icon_words(entity.icon)
    if pictured := [one for one, pattern in _ICONS.items() if pattern.search(icon)]:
        return role in pictured
    return bool(word.search(thing_name(entity)))


def _is_television(entity: Entity, name: str) -> bool:
    if entity.device_class in ("tv", "projector", "speaker"):
        return entity.device_class != "speaker"
    if entity.integration in integrations.SPEAKER or things.SPEAKER.search(name):
        return False
    return entity.integration in integrations.TV or _is(entity, Role.TV, things.TV)


def _binary_role(entity: Entity, name: str, uses: Uses) -> Role | None:
    kind = class_of(entity)
    if kind in OPENINGS:
        return _opening_role(kind, name, uses)
    if readings.SOUND.search(name) or (things.WASHER.search(name) and kind not in PRESENCE):
        return None
    if kind in PRESENCE and _watches_the_room(entity, name, uses):
        return Role.MOTION
    if kind not in PRESENCE and things.WINDOW.search(name):
        return None
    if things.FRIDGE.search(name) and kind in ("running", "power", "heat"):
        return None
    if role := _fitting_role(entity, name, uses):
        return role
    if kind in ("motion", "vibration"):
        return Role.MOTION
    if role := _furniture_role(entity, name):
        return role
    return Role.MOTION if kind in PRESENCE or readings.PERSON_SEEN.search(name) else None


def _watches_the_room(entity: Entity, name: str, uses: Uses) -> bool:
    """Say whether a presence sensor's name tells only where it hangs, and no thing that it is in."""
    if readings.MOTION.search(name) or entity.integration in integrations.CAMERA:
        return True
    return "toilet" in uses and bool(readings.OCCUPANCY.search(name))


def _opening_role(kind: str, name: str, uses: Uses) -> Role:
    if kind == "window" or things.WINDOW.search(name) or things.WASHER.search(name):
        return Role.HANDLED
    holds = things.FRIDGE.search(name) or things.STORE.search(name)
    in_kitchen = _is_in_the_kitchen(name, uses)
    if in_kitchen and (holds or things.KETTLE.search(name)):
        return Role.FOOD
    if in_kitchen and things.COOKER.search(name):
        return Role.COOKER
    if _is_washroom(uses) and things.SHOWER.search(name):
        return Role.SHOWER
    if holds or (things.LID.search(name) and (kind == "door" or not in_kitchen)):
        return Role.HANDLED
    if kind in ("door", "garage_door") or things.DOOR.search(name):
        return Role.DOOR
    return Role.FOOD if in_kitchen and not things.BASIN.search(name) else Role.HANDLED


def _is_washroom(uses: Uses) -> bool:
    return any(kind in uses for kind in WASHROOMS)


def _is_in_the_kitchen(name: str, uses: Uses) -> bool:
    """Say whether a thing belongs to a kitchen. A studio also has a wardrobe and a desk drawer."""
    if "kitchen" not in uses:
        return False
    only_kitchen = {"kitchen", "dining_room", "utility"}.issuperset(uses)
    return only_kitchen or any(word.search(name) for word in _KITCHEN_THINGS)


def _fitting_role(entity: Entity, name: str, uses: Uses) -> Role | None:
    """Return the role of a sensor on something in a kitchen or a bathroom."""
    if "kitchen" in uses:
        stores = [things.STORE] if _is_in_the_kitchen(name, uses) else []
        holders = (things.FRIDGE, things.KETTLE, *stores)
        if any(_shows_use(entity, Role.FOOD, word) for word in holders):
            return Role.FOOD
        if _shows_use(entity, Role.COOKER, things.COOKER):
            return Role.COOKER
        if things.BASIN.search(name) and not _is_washroom(uses):
            return Role.HANDLED
    if _is_washroom(uses):
        if _is(entity, Role.SHOWER, things.SHOWER):
            return Role.SHOWER
        if things.BASIN.search(name):
            return Role.BASIN
    return None


def _furniture_role(entity: Entity, name: str) -> Role | None:
    senses = class_of(entity) in PRESENCE
    if not senses and things.LAMP.search(name):
        return None
    if _is(entity, Role.BED, things.BED) or (senses and entity.integration in integrations.BED):
        return Role.BED
    if _shows_use(entity, Role.DESK, things.DESK):
        return Role.DESK
    if _is(entity, Role.SEAT, things.SEAT):
        return Role.SEAT
    if not senses and _shows_use(entity, Role.TV, things.TV):
        return Role.TV
    return None


def _shows_use(entity: Entity, role: Role, word: re.Pattern[str]) -> bool:
    """Say whether a binary sensor is on a thing. With no class, it must be named for no more."""
    name = thing_name(entity)
    return _is(entity, role, word) and bool(
        class_of(entity) or not word.search(name) or is_about(name, word)
    )


def _measured_role(entity: Entity, name: str, uses: Uses) -> Role | None:
    if readings.STATISTIC.search(name) or kind_of(entity) is Kind.COUNTER:
        return None
    match class_of(entity):
        case "power":
            return _appliance_role(entity, name, uses)
        case "" | "enum" if "kitchen" in uses and readings.PROGRAMME.search(name):
            return _appliance_role(entity, name, uses)
        case "humidity" if "bathroom" in uses:
            return Role.STEAM
        case "carbon_dioxide":
            return Role.MOTION
        case "volume_flow_rate" if _is_washroom(uses):
            return Role.SHOWER if things.SHOWER.search(name) else Role.BASIN
    return None


def _appliance_role(entity: Entity, name: str, uses: Uses) -> Role | None:
    if any(word.search(name) for word in (things.LAMP, things.FRIDGE, things.WASHER)):
        return None
    if _is(entity, Role.FOOD, things.KETTLE):
        return Role.FOOD if "kitchen" in uses else None
    if _is(entity, Role.COOKER, things.COOKER):
        open_plan = not _OPEN_PLAN.isdisjoint(uses) and not things.NOT_ONLY_A_COOKER.search(name)
        return Role.COOKER if "kitchen" in uses or open_plan else None
    if things.ACCESSORY.search(name):
        return None
    screens = ((Role.TV, things.TV), (Role.DESK, things.DESK))
    return next((role for role, word in screens if _is(entity, role, word)), None)

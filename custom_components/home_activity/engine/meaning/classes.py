"""An entity's device class, guessed from its icon and name where it has none."""

import re

from ..types.home import Entity
from .vocabulary import integrations, places, readings, things, unrelated
from .words import any_of, first_match, icon_words, id_words, name_of, plain, remembered

OPENINGS = ("door", "opening", "garage_door", "window")
PRESENCE = ("motion", "occupancy", "presence")

_GARAGE_DOOR = any_of("garage_door garagentor porte_(de_|du_)?garage garagedeur garageport")
_BINARY_ICONS = {
    "motion": any_of("motion_sensor run walk"),
    "occupancy": any_of("radar"),
    "garage_door": any_of("garage"),
    "door": any_of("door"),
    "window": any_of("window_(open|closed)"),
}


@remembered
def class_of(entity: Entity) -> str:
    """Return an entity's own device class, else the one that it seems to have, else nothing."""
    if entity.device_class == "moving":
        return _moving_class(entity)
    if entity.device_class:
        return entity.device_class
    if entity.domain == "binary_sensor":
        return first_match(_BINARY_ICONS, icon_words(entity.icon)) or _binary_class(entity)
    if entity.domain == "event":
        return "motion" if readings.MOTION.search(name_of(entity)) else ""
    if entity.domain == "cover":
        return "garage" if _GARAGE_DOOR.search(name_of(entity)) else ""
    if entity.domain != "sensor":
        return ""
    if entity.unit in readings.UNITS["power"]:
        return "power"
    ends = {
        kind: hit.end()
        for kind, word in readings.MEASURES.items()
        for hit in word.finditer(id_words(entity))
    }
    measured = max(ends, key=ends.__getitem__, default="")
    return measured if entity.unit in ("", *readings.UNITS.get(measured, [entity.unit])) else ""


def class_of_model(entity: Entity, model: str) -> str:
    """Return the device class that only the model of an entity's device tells, or nothing."""
    if entity.domain != "media_player" or (name := plain(model)) in ("", "unknown"):
        return ""
    is_speaker = entity.integration == integrations.AIRPLAY or things.SPEAKER.search(name)
    return "speaker" if is_speaker and not things.TV.search(name) else ""


@remembered
def thing_name(entity: Entity) -> str:
    """Return an entity's words, less those that only seem to name a thing."""
    name = things.NOT_THE_THING.sub("", name_of(entity))
    name = things.WINDOW_OR_DOOR.sub("contact", name)
    return things.DOOR_OR_WINDOW.sub("door" if things.EXIT.search(name) else "contact", name)


def is_about(name: str, *terms: re.Pattern[str]) -> bool:
    """Say whether a name is of a thing itself, as `tv_on` is and `tv_headphones` is not."""
    rooms = (*places.PARTS.values(), *places.MAIN.values(), *places.SURROUNDINGS.values())
    for part in name.split(","):
        if ends := [hit.end() for term in terms for hit in term.finditer(part)]:
            rest = readings.IN_USE.sub("", part[max(ends) :]).strip()
            if not rest or readings.CONTACT.search(rest) or any(r.fullmatch(rest) for r in rooms):
                return True
    return False


def _binary_class(entity: Entity) -> str:
    name = thing_name(entity)
    if readings.STATUS.search(name) or readings.SETTING.search(name):
        return ""
    if alarm := first_match(readings.ALARMS, name):
        return alarm
    if readings.MOVING.search(name):
        return _moving_class(entity)
    if readings.MOTION.search(name):
        return "motion"
    if readings.OCCUPANCY.search(name):
        return "occupancy"
    if readings.VIBRATION.search(name):
        return "vibration"
    others = (readings.PERSON_SEEN, readings.OTHER_SEEN, readings.SOUND, unrelated.PET, things.BELL)
    if any(word.search(name) for word in others):
        return ""
    if things.WINDOW.search(name):
        return "window"
    if things.DOOR.search(name) or (things.EXIT.search(name) and _is_one_word_for_a_door(name)):
        return "door" if is_about(name, things.DOOR, things.EXIT) else ""
    opens = readings.CONTACT.search(name) or is_about(name, things.STORE, things.FRIDGE)
    return "opening" if opens else ""


def _moving_class(entity: Entity) -> str:
    """Tell a radar's moving target, and a sensor that is shaken, from a motor that runs."""
    name = name_of(entity)
    if readings.OCCUPANCY.search(name) or readings.MOTION.search(readings.MOVING.sub("", name)):
        return "motion"
    shaken = entity.integration in integrations.ACCELEROMETER or readings.VIBRATION.search(name)
    return "vibration" if shaken else "moving"


def _is_one_word_for_a_door(name: str) -> bool:
    """Tell "Haustür" from "entrance", which may as well be where the sensor is."""
    endings = ("tur", "ture", "tor", "dor", "doren", "dora", "port", "portone", "portoncino")
    return any(word.endswith(endings) for word in things.EXIT.findall(name))

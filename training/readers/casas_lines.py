"""One line of a CASAS file: `date time sensor value [annotation]`, with spaces, tabs or commas."""

import re
import unicodedata
from functools import lru_cache

from custom_components.home_activity.engine.meaning.states import number

from .entities import EntityRow
from .names import slug

# An item that is ABSENT from its shelf is in use.
_ON = {"ON", "OPEN", "ABSENT", "START", "START_INSTRUCT"}
_OFF = {"OFF", "CLOSE", "CLOSED", "PRESENT", "END", "STOP", "STOP_INSTRUCT"}
_DOOR = {"OPEN", "CLOSE", "CLOSED"}
_WORD = re.compile(r'[^\s;"=]+')
_TIMED = re.compile(
    r'"?([^:]{5,30}?)([\s,;"]+)(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: [AaPp][Mm]\b)?)([\s,;"].*|$)'
)
_TELEPHONE = "asterisk"
_CODE = re.compile(r"([A-Z]+)\d+(-[A-Z])?")
_BINARY_CLASSES = {"M": "motion", "MA": "motion", "D": "opening", "I": ""}
_NUMERIC_CLASSES = {"T": ("temperature", "°C"), "LS": ("illuminance", ""), "P": ("power", "")}


def split(line: str) -> list[str]:
    """Return a line's date, time and other words. `Sleep="begin"` is two, like `Sleep begin`."""
    if not (match := _TIMED.match(line)):
        return _WORD.findall(line.replace(",", " "))
    date, before, time, rest = match.groups()
    # A comma separates where it stands beside the time. In any other file it marks decimals.
    comma = " " if "," in before or rest.lstrip('" ').startswith(",") else "."
    return [date, time.replace(",", "."), *_WORD.findall(rest.replace(",", comma))]


@lru_cache(maxsize=4096)
def sensor_event(sensor: str, value: str) -> tuple[EntityRow, str]:
    """Return the entity and its state, or raise ValueError for a value that this sensor cannot have."""
    sensor = unicodedata.normalize("NFKC", sensor)
    code = _CODE.fullmatch(sensor.upper())
    prefix, word, name = code[1] if code else "", slug(value).upper(), slug(sensor)
    area = "" if code or name == _TELEPHONE else _room(sensor)
    if name and word in _ON | _OFF and prefix not in ("T", "LS"):
        device_class = _BINARY_CLASSES.get(prefix, "")
        if area and word in _DOOR:
            # The current files give a room's door and its motion sensors the same name.
            name, device_class = f"{name}_contact", "door"
        elif area:
            device_class = "motion"
        return EntityRow(
            f"binary_sensor.{name}", area, device_class
        ), "on" if word in _ON else "off"
    if name and prefix not in _BINARY_CLASSES and number(value) is not None:
        return EntityRow(f"sensor.{name}", area, *_NUMERIC_CLASSES.get(prefix, ("", ""))), value
    raise ValueError(f"{value!r} is not a value of {sensor}")


def _room(sensor: str) -> str:
    """Return the room in a name such as `LivingRoom`, or `KitchenAStove`, where A counts the rooms."""
    room = []
    for word in re.findall(r"[A-Z][a-z]*|[a-z]+", sensor.lower() if sensor.isupper() else sensor):
        if len(word) == 1:
            room += [] if word == "A" else [word]
            break
        room.append(word.lower() if room else word.capitalize())
    return " ".join(room)

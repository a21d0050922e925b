"""What a resident's phone, watch or tag reports."""

from ..types.home import Entity
from .classes import class_of, thing_name
from .states import Kind, kind_of
from .vocabulary import integrations, readings
from .words import icon_words, id_words, name_of


def carried_role(entity: Entity) -> str:
    """Return the name of the role that an entity has on a device that is carried, or nothing."""
    name = thing_name(entity)
    if entity.domain == "device_tracker":
        return "whereabouts" if readings.ROOM.search(name) else "person"
    if kind_of(entity) is Kind.TIME:
        return "alarm"
    if _tells_sleep(entity):
        return "sleep"
    if entity.unit or entity.state_class or entity.domain not in ("sensor", "binary_sensor"):
        return ""
    if entity.device_class in ("plug", "battery_charging") or readings.CHARGING.search(name):
        return "charging"
    if readings.FOCUS.search(name):
        return "focus"
    if entity.domain == "binary_sensor":
        return "screen" if readings.SCREEN.search(name) else ""
    if wifi := list(readings.WIFI.finditer(id_words(entity))):
        # "Wi-Fi state" and "Wi-Fi IP address" do not name a network.
        return "" if id_words(entity)[wifi[-1].end() :].strip(" 0123456789") else "wifi"
    return "whereabouts" if _names_rooms(entity) else ""


def _tells_sleep(entity: Entity) -> bool:
    name, kind = name_of(entity), kind_of(entity)
    if readings.SLEEP_CONFIDENCE.search(name):
        return entity.domain == "sensor"
    if kind is Kind.NUMERIC:
        is_the_apps = entity.integration == integrations.COMPANION_APP and entity.unit == "%"
        return is_the_apps and icon_words(entity.icon) == "sleep"
    if entity.domain == "sensor":
        return kind is Kind.TEXT and bool(readings.SLEEP_STAGE.search(name))
    # A bed's "sleeping" is a weight on the mattress, and stays a bed.
    is_a_flag = entity.domain in ("binary_sensor", "input_boolean") and not entity.device_class
    return is_a_flag and bool(readings.ASLEEP.search(name))


def _names_rooms(entity: Entity) -> bool:
    """Say whether a resident's text sensor is a room tracker. ESPresense's have any name."""
    name = id_words(entity)
    if entity.integration == integrations.COMPANION_APP or readings.STATUS.search(name):
        return False
    if entity.integration == "mqtt_room":
        return True
    tracker = entity.integration in integrations.ROOM_TRACKER
    if not (tracker or class_of(entity).partition("_")[0] in ("", "enum", "bermuda")):
        return False
    rooms = list(readings.ROOM.finditer(name))
    return not readings.NOT_A_ROOM.search(name, rooms[-1].end() if rooms else 0)

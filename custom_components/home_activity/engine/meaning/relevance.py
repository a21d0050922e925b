"""Which entities cannot be about the people at home, and why."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from ..types.home import Area, Entity
from .cameras import cruder_detections, is_camera, sees_other_objects, sees_people
from .classes import OPENINGS, PRESENCE, class_of
from .devices import devices, is_contact
from .room_names import kind_named
from .rooms import Uses, is_vehicle, room_uses
from .states import DOMAINS, Kind, kind_of
from .vocabulary import integrations, readings, things, unrelated
from .words import any_of, first_match, icon_words, id_words, name_of, remembered


class Unrelated(StrEnum):
    """What an entity is about, if not the people at home."""

    TYPE = "type"
    DEVICE_STATUS = "device_status"
    SETTING = "setting"
    HAZARD = "hazard"
    WEATHER = "weather"
    VEHICLE = "vehicle"
    EQUIPMENT = "equipment"
    ENERGY_SUPPLY = "energy_supply"
    OUTDOOR_CAMERA = "outdoor_camera"
    NOT_PEOPLE = "not_people"
    GARDEN = "garden"
    PET = "pet"


_BY_CLASS = {
    device_class: reason
    for reason, classes in {
        Unrelated.TYPE: "date timestamp",
        Unrelated.DEVICE_STATUS: "battery_charging frequency power_factor reactive_power",
        Unrelated.HAZARD: "carbon_monoxide safety smoke",
        Unrelated.WEATHER: "atmospheric_pressure irradiance precipitation precipitation_intensity "
        "wind_direction wind_speed",
        Unrelated.EQUIPMENT: "data_rate data_size moving",
        Unrelated.ENERGY_SUPPLY: "energy_storage monetary",
        Unrelated.GARDEN: "conductivity ph",
    }.items()
    for device_class in classes.split()
}
_BY_INTEGRATION = {
    domain: reason
    for reason, domains in {
        Unrelated.SETTING: integrations.SETTING,
        Unrelated.WEATHER: integrations.WEATHER,
        Unrelated.VEHICLE: integrations.VEHICLE,
        Unrelated.EQUIPMENT: integrations.EQUIPMENT,
        Unrelated.ENERGY_SUPPLY: integrations.ENERGY_SUPPLY,
        Unrelated.GARDEN: integrations.GARDEN,
        Unrelated.PET: integrations.PET,
    }.items()
    for domain in domains
}
_BY_ICON = {
    "weather": any_of("weather_(cloudy|partly|rainy|pouring|snowy|windy|fog) flower_pollen"),
    "vehicle": any_of("car ev_station ev_plug"),
    "equipment": any_of("printer nas server harddisk router memory cpu"),
    "energy_supply": any_of("solar currency cash"),
    "garden": any_of("sprinkler watering_can pool"),
    "pet": any_of("cat dog paw fishbowl"),
}
_AIR_PRESSURE = ("hPa", "mbar", "inHg")
_PARTS = {"car": unrelated.CAR_PART, "printer": unrelated.PRINTER_PART}
_BY_NAME = {
    "device_status": readings.STATUS,
    "setting": readings.SETTING,
    "weather": unrelated.WEATHER,
    "equipment": unrelated.EQUIPMENT,
    "energy_supply": unrelated.ENERGY_SUPPLY,
    "garden": unrelated.GARDEN,
}


def unrelated_entities(entities: Sequence[Entity], areas: Sequence[Area]) -> dict[str, Unrelated]:
    """Return, by id, why each entity that cannot be about the people at home cannot.

    Entities of any domain may be given: a `camera` tells what the rest of its device is. One with
    a role from the user, or that is a resident's own, need only be readable.
    """
    rooms = room_uses(entities, areas)
    cars = {area.id for area in areas if is_vehicle(area)}
    owned = {area.id for area in areas if area.resident}
    by_device = dict(_by_device(entities, rooms)) | dict(_of_cars(entities, cars))
    reasons = {}
    for entity in entities:
        reason = _unreadable(entity)
        if not (reason or entity.role or entity.area in owned):
            reason = by_device.get(entity.id) or why_unrelated(entity, rooms.get(entity.area, ()))
        if reason:
            reasons[entity.id] = reason
    return reasons


@remembered
def why_unrelated(entity: Entity, uses: Uses = ()) -> Unrelated | None:
    """Return what an entity in a room of these uses is about, going by that entity alone."""
    if reason := _unreadable(entity):
        return reason
    if kind_of(entity) is Kind.TIME:
        return Unrelated.TYPE
    if entity.domain in ("person", "vacuum"):
        return None
    if entity.domain == "device_tracker" and _is_phone(entity):
        return None
    if reason := _by_class(entity) or _BY_INTEGRATION.get(entity.integration):
        return reason
    if reason := _by_name(entity):
        return reason
    if entity.domain == "device_tracker":
        return Unrelated.EQUIPMENT
    if entity.domain == "number":
        return Unrelated.SETTING
    if entity.unit in _AIR_PRESSURE:
        return Unrelated.WEATHER
    is_weather = class_of(entity) in ("temperature", "humidity", "illuminance", "pressure")
    return Unrelated.WEATHER if is_weather and "outdoor" in uses else None


def _unreadable(entity: Entity) -> Unrelated | None:
    if entity.domain not in DOMAINS:
        return Unrelated.TYPE
    return None if kind_of(entity) else _BY_CLASS.get(entity.device_class, Unrelated.DEVICE_STATUS)


def _is_phone(entity: Entity) -> bool:
    return entity.integration in integrations.PHONE_TRACKER or bool(
        things.PHONE.search(name_of(entity))
    )


def _by_class(entity: Entity) -> Unrelated | None:
    kind = class_of(entity)
    if kind in ("moisture", "gas") and entity.domain == "binary_sensor":
        return Unrelated.HAZARD
    return Unrelated.GARDEN if kind == "moisture" else _BY_CLASS.get(kind)


def _by_name(entity: Entity) -> Unrelated | None:
    name = name_of(entity)
    if entity.domain in ("light", "switch") and readings.INDICATOR.search(name):
        return Unrelated.SETTING
    if entity.domain in ("light", "media_player") or class_of(entity) in ("garage", "garage_door"):
        return None
    if sees_people(entity) and entity.integration in integrations.CAMERA:
        return None  # Also on a camera that is there for the dog.
    if unrelated.PET.search(name):
        return Unrelated.PET
    if unrelated.VEHICLE.search(name) or unrelated.CAR_PART.search(name):
        return Unrelated.VEHICLE
    if sees_other_objects(entity):
        return Unrelated.NOT_PEOPLE
    if entity.domain == "lock" and readings.SETTING.search(name):
        return Unrelated.SETTING
    if class_of(entity) in ("", *OPENINGS) and readings.NOT_AN_OPENING.search(name):
        return Unrelated.DEVICE_STATUS
    # A motion sensor beside the printer is still a motion sensor.
    if entity.domain != "sensor" and (class_of(entity) in PRESENCE or is_contact(entity)):
        return None
    if unrelated.PRINTER_PART.search(name):
        return Unrelated.EQUIPMENT
    found = first_match(_BY_ICON, icon_words(entity.icon)) or first_match(_BY_NAME, name)
    return Unrelated(found) if found else None


def _by_device(
    entities: Sequence[Entity], rooms: dict[str, Uses]
) -> Iterator[tuple[str, Unrelated]]:
    for device in devices(entities):
        if is_camera(device) and any(
            _looks_outside(one, rooms.get(one.area, ())) for one in device
        ):
            # With no device ids, the door's own contact shares its name with the camera.
            seen = (one for one in device if not is_contact(one))
            yield from ((one.id, Unrelated.OUTDOOR_CAMERA) for one in seen)
        elif any(one.device and one.domain == "vacuum" for one in device):
            parts = (one for one in device if one.domain != "vacuum")
            yield from ((one.id, Unrelated.DEVICE_STATUS) for one in parts)
        elif any(one.device and _part_of(one) == "printer" for one in device):
            yield from ((one.id, Unrelated.EQUIPMENT) for one in device)
        else:
            yield from ((one.id, Unrelated.NOT_PEOPLE) for one in cruder_detections(device))


def _looks_outside(entity: Entity, uses: Uses) -> bool:
    name = name_of(entity)
    if "outdoor" in uses or entity.device_class == "doorbell" or things.BELL.search(name):
        return True
    if not {"hall", "other", "utility"}.issuperset(uses):
        return False
    return bool(things.EXIT.search(name)) or kind_named(name) == "outdoor"


def _of_cars(entities: Sequence[Entity], cars: set[str]) -> Iterator[tuple[str, Unrelated]]:
    """Yield what is in a car's area, or shares a device or a name with a part of a car."""
    parts = [entity for entity in entities if _part_of(entity) == "car"]
    owners = {entity.device for entity in parts} - {""}
    starts = {unrelated.CAR_PART.split(id_words(entity))[0] for entity in parts}
    names = tuple(start for start in starts if start and not kind_named(start))
    for entity in entities:
        alike = not entity.device and id_words(entity).startswith(names)
        if entity.domain != "person" and (entity.area in cars or entity.device in owners or alike):
            yield entity.id, Unrelated.VEHICLE


@remembered
def _part_of(entity: Entity) -> str:
    """Return whose part an entity reports on. A lamp or a motion sensor only stands near one."""
    reports = entity.domain in ("sensor", "binary_sensor", "lock", "cover")
    return (
        first_match(_PARTS, name_of(entity)) if reports and class_of(entity) not in PRESENCE else ""
    )

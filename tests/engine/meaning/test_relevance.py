import pytest

from custom_components.home_activity.engine.meaning.relevance import unrelated_entities
from custom_components.home_activity.engine.types.home import Area
from tests.engine.meaning.homes import home_of, thing


def reasons(*entities, **rest):
    found = unrelated_entities(entities, home_of(*entities, **rest).areas)
    return [found.get(entity.id) for entity in entities]


@pytest.mark.parametrize(
    ("entity_id", "fields", "reason"),
    [
        ("update.firmware", {}, "type"),
        ("sensor.next_alarm", {"device_class": "timestamp"}, "type"),
        ("sensor.remote", {"device_class": "battery"}, "device_status"),
        ("switch.sonos_crossfade", {}, "setting"),
        ("binary_sensor.ceiling", {"device_class": "smoke"}, "hazard"),
        ("sensor.birch_pollen", {}, "weather"),
        ("sensor.home_temperature", {"integration": "accuweather"}, "weather"),
        ("sensor.estate_odometer", {}, "vehicle"),
        ("sensor.nas_volume_1_used", {}, "equipment"),
        ("sensor.envy_black_ink", {}, "equipment"),
        ("sensor.box", {"icon": "mdi:harddisk"}, "equipment"),
        ("device_tracker.thermostat", {}, "equipment"),
        ("sensor.solar_power", {"device_class": "power"}, "energy_supply"),
        ("sensor.ficus", {"device_class": "moisture"}, "garden"),
        ("binary_sensor.litter_box", {"device_class": "occupancy"}, "pet"),
        ("device_tracker.pixel_9", {"integration": "unifi"}, None),
        ("binary_sensor.printer_corner_motion", {"device_class": "motion"}, None),
        ("light.moon_lamp", {}, None),
        ("sensor.sun_room_temperature", {"device_class": "temperature"}, None),
        ("sensor.mains_power", {"device_class": "power"}, None),
        ("sensor.birch_pollen", {"role": "motion"}, None),
    ],
)
def test_what_an_entity_is_about(entity_id, fields, reason):
    assert reasons(thing(entity_id, "Office", **fields)) == [reason]


def test_a_thermometer_outdoors_is_the_weather():
    found = reasons(
        *(thing(f"sensor.{n}", a, "temperature") for n, a in enumerate(["Garden", "Hall"]))
    )
    assert found == ["weather", None]


@pytest.mark.parametrize(
    ("telling", "reason"),
    [
        ("sensor.x_odometer", "vehicle"),
        ("sensor.x_cyan_toner", "equipment"),
        ("camera.front_door", "outdoor_camera"),
        ("vacuum.robot", "device_status"),
        ("sensor.x_temperature", None),
    ],
)
def test_one_entity_tells_what_its_device_is(telling, reason):
    device = [thing(one, "Hall", device="d") for one in ("binary_sensor.x_busy", telling)]
    assert reasons(*device)[0] == reason


def test_what_a_resident_owns_is_about_them():
    own = [Area("r", "Resident", resident="r")]
    assert reasons(thing("sensor.phone_battery_state", "r"), areas=own) == [None]

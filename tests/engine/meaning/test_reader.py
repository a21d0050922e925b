import pytest

from custom_components.home_activity.engine.meaning.reader import StateReader
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.sensors import Sensor
from custom_components.home_activity.engine.meaning.traits import vacuum_sets_off
from tests.engine.meaning.homes import thing


@pytest.mark.parametrize(
    ("entity_id", "role", "on", "off", "unknown"),
    [
        ("media_player.tv", Role.TV, ["on", "playing"], ["standby", "unavailable"], ["unknown"]),
        ("cover.garage", Role.EXIT, ["opening", "open"], ["closing", "closed"], ["unavailable"]),
        ("lock.door", Role.EXIT, ["unlocking", "unlocked"], ["locking", "locked"], ["jammed"]),
        ("switch.art_mode", Role.ART_MODE, ["on"], ["off"], ["unavailable"]),
        ("event.motion", Role.MOTION, [], ["2026-03-02T12:00:00"], ["unavailable"]),
        ("sensor.battery_state", Role.CHARGING, ["Charging", "Full"], ["Not Charging"], []),
        ("sensor.battery_state", Role.CHARGING, ["full"], ["not_charging", "discharging"], []),
        ("binary_sensor.focus", Role.FOCUS, ["on"], ["off"], ["unknown"]),
        ("sensor.do_not_disturb", Role.FOCUS, ["priority_only", "alarms_only"], ["off"], []),
        ("sensor.ssid", Role.WIFI, ["Kitchen", "我家"], ["Not Connected"], ["unavailable"]),
        ("sensor.wifi", Role.WIFI, ["Net 5"], ["<not connected>"], ["<unknown ssid>"]),
        ("sensor.connection_type", Role.WIFI, [], ["Cellular"], ["Wi-Fi", "Ethernet"]),
        ("sensor.bssid", Role.WIFI, ["a4:2b:00:00:00:01"], [], ["02:00:00:00:00:00"]),
        ("sensor.sleep_confidence", Role.SLEEP, ["95", "75"], ["5", "25"], ["50", "unavailable"]),
        ("sensor.activity_state", Role.SLEEP, ["asleep"], ["passive", "exercise"], ["unknown"]),
        ("sensor.sleep_stage", Role.SLEEP, ["Deep sleep", "REM"], ["Awake"], ["not_worn"]),
        ("binary_sensor.asleep", Role.SLEEP, ["on"], ["off"], ["unavailable"]),
        ("binary_sensor.interactive", Role.SCREEN, ["on"], ["off"], ["unavailable"]),
        ("sensor.next_alarm", Role.ALARM, [], [], ["2026-03-03T04:30:00+00:00", "unavailable"]),
        ("sensor.area", Role.WHEREABOUTS, [], [], ["Kitchen"]),
        ("sensor.oven_operation_state", Role.COOKER, ["run"], ["ready", "finished"], []),
        ("sensor.kettle_power", Role.FOOD, ["1800"], ["1.5"], ["nan"]),
    ],
)
def test_what_a_state_says(entity_id, role, on, off, unknown):
    reader = StateReader(Sensor(thing(entity_id), role, "other"))
    expected = [True] * len(on) + [False] * len(off) + [None] * len(unknown)
    assert [reader.read(0, state) for state in (*on, *off, *unknown)] == expected


def test_steam_is_a_rise_also_where_the_user_gave_the_role():
    reader = StateReader(Sensor(thing("sensor.ab12", role="steam"), Role.STEAM, "bathroom"))
    assert [reader.read(60 * n, s) for n, s in enumerate(["55", "56", "70"])] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("entity_id", "device_class", "expected"),
    [
        ("binary_sensor.hall", "motion", True),
        ("binary_sensor.hall", "occupancy", True),
        ("event.hall_motion", "", True),
        ("binary_sensor.bed", "occupancy", False),
        ("binary_sensor.hall", "door", False),
    ],
)
def test_what_a_vacuum_sets_off(entity_id, device_class, expected):
    assert vacuum_sets_off(thing(entity_id, "Hall", device_class)) is expected

"""What each kind of entity turns into."""

from datetime import UTC, datetime
from math import exp
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.home_activity.engine.features.channels import Channel
from custom_components.home_activity.engine.features.scaling import find_channels
from custom_components.home_activity.engine.features.tracker import Tracker
from custom_components.home_activity.engine.features.vectors import clock_features
from custom_components.home_activity.engine.meaning.states import Kind, kind_of
from custom_components.home_activity.engine.types.home import DAY, Area, Home
from tests.engine.flat import entity

STATE, MEAN_1, MEAN_5, FRESH, LAST, LAST_BY_HAND = 0, 1, 2, 5, 10, 12


def home_of(*entities):
    return Home(entities, (Area("room", "Room"),))


def features(thing, states, now, **scale):
    """Return the features of one entity that took these states, keyed by time."""
    tracker = Tracker(home_of(thing), [Channel(thing.id, kind_of(thing), **scale)])
    for time, state in states.items():
        tracker.observe(time, thing.id, state)
    return tracker.history.features(now)[0]


@pytest.mark.parametrize(
    ("entity_id", "off", "on"),
    [
        ("binary_sensor.a", "off", "on"),
        ("light.a", "off", "on"),
        ("switch.a", "off", "on"),
        ("fan.a", "off", "on"),
        ("cover.a", "closed", "open"),
        ("lock.a", "locked", "unlocked"),
    ],
)
def test_a_minute_after_turning_on(entity_id, off, on):
    found = features(entity(entity_id), {0: off, 1_000: on}, 1_060)
    assert found[[STATE, MEAN_1, MEAN_5, FRESH]] == pytest.approx(
        [1, 1 - exp(-1), 1 - exp(-0.2), exp(-2)]
    )


@pytest.mark.parametrize("state", ["unknown", "unavailable", "", "nan", "inf", "warming up"])
@pytest.mark.parametrize(
    ("thing", "usual"),
    [
        (entity("binary_sensor.a"), "on"),
        (entity("sensor.a", unit="ppm"), "500"),
        (entity("sensor.a", unit="kWh"), "7"),
    ],
)
def test_a_state_that_says_nothing_is_missing_not_zero(thing, usual, state):
    assert np.isnan(features(thing, {0: usual, 10: state}, 20)).all()


@pytest.mark.parametrize("state", ["on", "off"])
def test_coming_back_from_unavailable_is_not_movement(state):
    found = features(entity("binary_sensor.a"), {0: "off", 10: "unavailable", 20: state}, 20)
    assert found[STATE] == (state == "on")
    assert found[FRESH:] == pytest.approx(0, abs=1e-9)


def test_a_counter_is_a_rate_and_a_reset_adds_nothing():
    meter = entity("sensor.water", unit="L")
    plain = features(meter, {0: "100", 60: "101", 120: "101.0", 180: "102"}, 180, span=2)
    reset = features(meter, {0: "100", 60: "101", 120: "0", 180: "1"}, 180, span=2)
    assert plain[MEAN_1] == pytest.approx(0.5 + 0.5 * exp(-2))
    assert reset == pytest.approx(plain)


def test_a_meter_that_dips_to_zero_or_is_away_for_a_while_shows_no_burst():
    meter = entity("sensor.energy", unit="kWh")
    assert features(meter, {0: "900", 10: "0", 20: "900"}, 20)[MEAN_1] == 0
    assert features(meter, {0: "900", 10: "unavailable", 9_000: "905"}, 9_000)[MEAN_1] == 0


def test_humidity_counts_by_its_rise_and_not_by_the_season():
    damp, scale = entity("sensor.a", unit="%"), {"low": 40, "span": 40, "drifting": True}
    winter = features(damp, {0: "40", 9_000: "60"}, 9_060, **scale)
    summer = features(damp, {0: "60", 9_000: "80"}, 9_060, **scale)
    assert winter[MEAN_1] == pytest.approx(0.5 * exp(-1))
    assert summer == pytest.approx(winter)


def test_an_event_is_a_press_unless_it_only_came_back():
    bell = entity("event.bell")
    assert features(bell, {0: "unknown", 100: "12:01"}, 100)[FRESH] == 1
    assert features(bell, {0: "12:01", 50: "unavailable", 100: "12:01"}, 100)[FRESH] < 1e-9


def test_the_door_stays_last_by_hand_across_motion_and_a_vacuum_is_no_motion():
    door, motion = entity("binary_sensor.door"), entity("binary_sensor.pir", device_class="motion")
    home = home_of(door, motion, entity("vacuum.robot", area=""))
    tracker = Tracker(home, [Channel(door.id, Kind.BINARY), Channel(motion.id, Kind.BINARY)])
    for time, key, state in [
        (0, door.id, "on"),
        (0, motion.id, "off"),
        (10, door.id, "off"),
        (20, "vacuum.robot", "cleaning"),
        (30, motion.id, "on"),
        (40, motion.id, "off"),
        (50, "vacuum.robot", "docked"),
    ]:
        tracker.observe(time, key, state)
    assert tracker.history.features(50)[:, LAST].tolist() == [1, 0]
    tracker.observe(60, motion.id, "on")
    assert tracker.history.features(60)[:, [LAST, LAST_BY_HAND]].tolist() == [[0, 1], [1, 0]]


def test_a_bed_on_all_night_is_not_stuck_but_on_for_a_day_it_is():
    bed = entity("binary_sensor.bed", device_class="occupancy")
    assert features(bed, {0: "off", 10: "on"}, 14 * 3_600)[STATE] == 1
    assert np.isnan(features(bed, {0: "off", 10: "on"}, DAY + 11)).all()


def test_sensors_that_have_no_unit_are_read_by_what_they_report():
    reports = {
        "sensor.room": ["kitchen", "hall", "study"] * 20,
        "sensor.noise": [str(30 + n % 7) for n in range(60)],
        "sensor.pulses": [str(n) for n in range(60)],
        "media_player.tv": ["off", "playing"] * 30,
        "switch.idle": ["off"] * 60,
        "switch.gone": ["unavailable"] * 60,
    }
    history = [(n, key, states[n]) for n in range(60) for key, states in reports.items()]
    found = find_channels(home_of(*map(entity, reports)), history)
    assert [(c.entity, c.kind, c.value) for c in found.channels] == [
        ("media_player.tv", Kind.TEXT, "playing"),
        ("sensor.noise", Kind.NUMERIC, ""),
        ("sensor.pulses", Kind.COUNTER, ""),
        ("sensor.room", Kind.TEXT, "hall"),
        ("sensor.room", Kind.TEXT, "kitchen"),
        ("sensor.room", Kind.TEXT, "study"),
    ]
    assert found.ignored == {"switch.idle": "constant", "switch.gone": "no_data"}


@pytest.mark.parametrize(
    ("before", "after"),
    [((2026, 3, 28, 6), (2026, 3, 29, 5)), ((2026, 10, 24, 5), (2026, 10, 25, 6))],
)
def test_seven_o_clock_is_the_same_on_both_sides_of_daylight_saving(before, after):
    first, second = (
        clock_features(datetime(*utc, tzinfo=UTC).timestamp(), ZoneInfo("Europe/Berlin"))
        for utc in (before, after)
    )
    assert first == second
    assert first[0] == pytest.approx(np.sin(np.radians(105)))


def test_a_television_that_is_unavailable_when_off_is_off():
    tv, door = entity("media_player.tv"), entity("binary_sensor.door")
    home = home_of(tv, door)
    history = [(0, tv.id, "unavailable"), (0, door.id, "off"), (60, door.id, "on")]
    history += [(100, tv.id, "on"), (200, tv.id, "unavailable")]
    tracker = Tracker(home, find_channels(home, history).channels)
    for change in history:
        tracker.observe(*change)

    assert tracker.history.features(300)[:, STATE].tolist() == [1, 0]
    assert tracker.lost(3 * DAY) == []

    tracker.observe(400, door.id, "unavailable")
    assert np.isnan(tracker.history.features(500)).all(), "a gap hides the television too"
    tracker.observe(600, door.id, "off")
    assert tracker.history.features(700)[:, STATE].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("entity_id", "device_class"), [("binary_sensor.hall", "occupancy"), ("event.hall_motion", "")]
)
def test_a_vacuum_that_passes_is_no_movement(entity_id, device_class):
    sensor, robot = entity(entity_id, device_class=device_class), entity("vacuum.robot")

    def freshness(doing):
        tracker = Tracker(home_of(sensor, robot), [Channel(sensor.id, kind_of(sensor))])
        for change in [(0, sensor.id, "off"), (1, robot.id, doing), (9_000, sensor.id, "on")]:
            tracker.observe(*change)
        return tracker.history.features(9_000)[0, FRESH]

    assert [freshness("docked"), freshness("cleaning")] == pytest.approx([1, 0], abs=0.01)

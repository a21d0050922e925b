"""Small invented days, each with the labels that anyone would give them."""

from datetime import UTC, datetime

import numpy as np

from custom_components.home_activity.engine.occupancy.chains import HomeChains
from custom_components.home_activity.engine.occupancy.learning import learn
from custom_components.home_activity.engine.occupancy.measuring import measure_rows
from custom_components.home_activity.engine.occupancy.observer import observe_history
from custom_components.home_activity.engine.occupancy.survey import SignalSurvey
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.supervision.labelling import look_back
from custom_components.home_activity.engine.types.home import (
    DAY,
    HOUR,
    Area,
    Entity,
    Home,
    Resident,
)

MIDNIGHT = datetime(2026, 6, 1, tzinfo=UTC).timestamp()
THINGS = {
    "binary_sensor.front_door": ("Hall", "door", "off"),
    "binary_sensor.hall_motion": ("Hall", "motion", "off"),
    "binary_sensor.fridge": ("Kitchen", "door", "off"),
    "binary_sensor.cupboard": ("Kitchen", "opening", "off"),
    "binary_sensor.kitchen_motion": ("Kitchen", "motion", "off"),
    "sensor.hob_power": ("Kitchen", "power", "2"),
    "sensor.fridge_power": ("Kitchen", "power", "1"),
    "binary_sensor.bathroom_door": ("Bathroom", "door", "off"),
    "binary_sensor.flush": ("Bathroom", "", "off"),
    "sensor.humidity": ("Bathroom", "humidity", "50"),
    "binary_sensor.bed": ("Bedroom", "occupancy", "off"),
    "binary_sensor.sofa": ("Lounge", "occupancy", "off"),
    "media_player.tv": ("Lounge", "tv", "off"),
    "binary_sensor.lounge_motion": ("Lounge", "motion", "off"),
    "light.lounge": ("Lounge", "", "off"),
    "sensor.desk_power": ("Study", "power", "3"),
    "binary_sensor.study_motion": ("Study", "motion", "off"),
    "vacuum.robot": ("", "", "docked"),
    "person.resident_1": ("", "", "home"),
    "person.resident_2": ("", "", "home"),
    "sensor.phone_room": ("Resident 1", "", "unknown"),
    "binary_sensor.bed_left": ("Resident 1", "occupancy", "off"),
}
IDS = {entity_id.partition(".")[2]: entity_id for entity_id in THINGS}


def at(clock):
    """Hours past 24 are the next day's."""
    hours, minutes = clock.split(":")
    return MIDNIGHT + int(hours) * HOUR + int(minutes) * 60


def spell(name, start, end, state="on"):
    return [(at(start), IDS[name], state), (at(end), IDS[name], THINGS[IDS[name]][2])]


def pulses(name, *clocks):
    ends = ((-20, "on"), (-10, "off"))
    return [(at(clock) + lag, IDS[name], state) for clock in clocks for lag, state in ends]


def every(minutes, start, end):
    return [f"0:{minute}" for minute in range(start * 60, end * 60, minutes)]


def labelled(*changes, time_zone="UTC"):
    """Return a function from a time to its label, in a home of the things that changed."""
    changes = sorted(change for group in changes for change in group)
    ids = sorted({entity for _, entity, _ in changes})
    entities = tuple(Entity(i, i, THINGS[i][0], device_class=THINGS[i][1]) for i in ids)
    areas = tuple(
        Area(name, name, resident="1" if name == "Resident 1" else "")
        for name in sorted({"Bedroom", "Kitchen", *(entity.area for entity in entities)} - {""})
    )
    residents = tuple(Resident(n, f"Resident {n}", f"person.resident_{n}") for n in "12")
    history = [(MIDNIGHT, i, THINGS[i][2]) for i in ids] + changes
    home = Home(entities, areas, residents, time_zone)
    survey, heads = SignalSurvey(home), ("1", "2", "")
    for change in history:
        survey.observe(*change)
    rows = observe_history(home, prior := survey.result(0), history, MIDNIGHT + 2 * DAY)
    occupancy = learn(
        measure_rows(prior, rows), heads[:2], rows, np.full(len(rows), -1), Progress()
    )
    chains = HomeChains(occupancy, heads[:2])
    activities = sorted({*chains.states.activities})
    codes = look_back(chains, heads, activities, rows, np.zeros(0, int), Progress()).codes

    def label_at(clock, resident=""):
        row = np.searchsorted(rows.times, at(clock))
        return activities[codes[heads.index(resident), row]] if rows.counted[row] else None

    return label_at


CHORES = [
    *pulses("fridge", "7:30", "7:34", "18:10", "18:14", "31:30"),
    *pulses("cupboard", "7:32", "18:12", "31:32"),
    *pulses("bathroom_door", "7:00", "7:10", "22:50", "22:55", "31:00", "31:10"),
    *pulses("flush", "7:02", "22:54", "31:02"),
]
WORKDAY = [*CHORES, *pulses("front_door", "8:00", "18:00", "32:00")]


def test_a_day_in_a_home_with_only_contact_sensors():
    label = labelled(WORKDAY)
    clocks = ["7:05", "7:20", "7:33", "8:01", "17:59", "20:00", "23:30", "30:59", "31:05"]
    assert [label(clock) for clock in clocks] == [
        "bathroom", "other", "cooking", "away", "away", "other", "sleeping", "sleeping", "bathroom",
    ]  # fmt: skip


def test_taking_in_a_parcel_is_not_leaving():
    label = labelled(CHORES, pulses("front_door", "18:00", "32:00"))
    assert label("20:00") == "other"


def test_a_cat_does_not_fill_an_empty_home_or_wake_a_sleeping_one():
    cat = pulses("kitchen_motion", *every(47, 0, 48))
    label = labelled(WORKDAY, cat, pulses("kitchen_motion", "7:30", "7:59", "18:01", "18:10"))
    assert (label("13:00"), label("27:05")) == ("away", "sleeping")


def test_a_robot_vacuum_is_not_someone_at_home():
    trip = pulses("front_door", "10:00", "11:10") + pulses("hall_motion", "9:59", "11:11")
    motion = pulses("lounge_motion", *every(2, 10, 11)[1:])
    assert labelled(trip, motion)("10:30") == "other"
    assert labelled(trip, motion, spell("robot", "10:00", "11:00", "cleaning"))("10:30") == "away"


def test_a_sensor_that_chatters_for_hours_is_faulty():
    label = labelled(WORKDAY, pulses("flush", *every(2, 25, 29)))
    assert label("27:00") == "sleeping"


def test_a_gap_has_no_label_and_coming_back_from_it_is_no_use():
    names = ("fridge", "cupboard", "bathroom_door", "flush", "front_door")
    gap = [change for name in names for change in spell(name, "19:00", "21:00", "unavailable")]
    label = labelled(WORKDAY, gap)
    assert [label(clock) for clock in ("18:59", "20:00", "21:00")] == ["other", None, "other"]


def test_a_restart_does_not_end_a_trip():
    label = labelled(WORKDAY, spell("front_door", "12:00", "12:03", "unavailable"))
    assert label("15:00") == "away"


def test_the_home_is_empty_only_when_every_person_is_out():
    label = labelled(
        spell("resident_1", "8:00", "17:00", "Work"),
        spell("resident_2", "10:00", "12:00", "not_home"),
        spell("resident_2", "14:00", "15:00", "unknown"),
        pulses("lounge_motion", *every(2, 8, 10), *every(2, 12, 17)),
    )
    assert [label(clock) for clock in ("9:00", "11:00", "14:30")] == ["other", "away", "other"]
    assert (label("9:00", "1"), label("9:00", "2"), label("14:30", "2")) == (
        "away",
        "other",
        "other",
    )


def test_someone_without_a_phone_keeps_the_home_from_being_empty():
    label = labelled(CHORES, spell("resident_1", "6:00", "17:00", "not_home"))
    assert (label("7:20"), label("13:00")) == ("other", "away")


def test_power_humidity_and_a_media_player():
    steam = [(at(f"7:0{n}"), IDS["humidity"], str(56 + 6 * n)) for n in range(6)]
    steam += [(at("7:08"), IDS["humidity"], "80"), (at("7:40"), IDS["humidity"], "55")]
    weather = [(at(f"{12 + n}:00"), IDS["humidity"], str(58 + 3 * n)) for n in range(6)]
    label = labelled(
        steam + weather,
        spell("desk_power", "9:00", "12:00", "85"),
        spell("fridge_power", "17:30", "17:50", "120"),
        spell("hob_power", "13:00", "13:25", "1800"),
        spell("tv", "14:00", "16:00", "playing"),
        spell("hob_power", "15:10", "15:15", "nan"),
    )
    clocks = ["7:04", "10:00", "13:10", "15:12"]
    assert [label(clock) for clock in clocks] == ["showering", "working", "cooking", "watching_tv"]
    assert label("7:30") != "showering"
    assert label("17:40") != "cooking"


def test_a_late_evening_on_the_sofa_is_not_sleep_but_a_night_there_is():
    late = labelled(WORKDAY, spell("sofa", "22:00", "24:55"), spell("bed", "25:00", "30:55"))
    assert (late("24:30"), late("27:00")) == ("other", "sleeping")
    assert labelled(WORKDAY, spell("sofa", "23:00", "30:55"))("25:30") == "sleeping"


def test_a_bed_tells_sleep_by_day():
    assert labelled(CHORES, spell("bed", "9:00", "16:00"))("12:00") == "sleeping"


def test_the_night_starts_when_the_lamp_goes_out_unless_it_burns_until_morning():
    label = labelled(WORKDAY, spell("lounge", "20:00", "24:30"))
    assert (label("24:00"), label("25:00")) == ("other", "sleeping")
    assert labelled(WORKDAY, spell("lounge", "20:00", "31:00"))("25:00") == "sleeping"


def test_night_is_local():
    quiet = pulses("lounge_motion", *every(2, 0, 10), *every(2, 18, 34), *every(2, 42, 48))
    assert labelled(quiet)("14:00") == "away"
    assert labelled(quiet, time_zone="Pacific/Auckland")("14:00") == "sleeping"


def test_own_entities_tell_residents_apart():
    label = labelled(
        spell("hob_power", "13:00", "13:50", "1800"),
        spell("phone_room", "13:00", "13:20", "kitchen"),
        spell("phone_room", "13:21", "13:50", "living_room"),
        spell("bed_left", "22:00", "30:00"),
    )
    assert [label(clock, "1") for clock in ("13:10", "13:30", "23:00")] == [
        "cooking",
        "other",
        "sleeping",
    ]
    assert label("13:10", "2") == "other"


def test_nothing_to_go_by_gives_no_labels():
    assert labelled(spell("robot", "10:00", "11:00", "cleaning"))("12:00") is None


def test_staying_in_an_office_is_work_and_passing_through_is_not():
    label = labelled(CHORES, pulses("study_motion", *every(4, 9, 12), "15:00"))
    assert label("10:02") == "working"
    assert label("15:00") != "working"

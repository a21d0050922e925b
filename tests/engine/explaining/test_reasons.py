"""The reasons that a person would give, whatever the perceptron weighs."""

import pytest

from custom_components.home_activity.engine.explaining.explain import Explanation
from custom_components.home_activity.engine.explaining.readings import Readings
from custom_components.home_activity.engine.explaining.reasons import Scene, reasons
from custom_components.home_activity.engine.types.answers import Answer
from custom_components.home_activity.engine.types.home import Area, Home, Resident
from tests.engine.flat import entity

DOOR, SOFA, STOVE = "binary_sensor.front_door", "binary_sensor.sofa", "sensor.stove_power"
HALL, LOUNGE, KITCHEN, BEDROOM = (
    f"binary_sensor.{room}_motion" for room in ("hall", "lounge", "kitchen", "bedroom")
)
LIGHT, WARMTH, PIANO, PERSON = "light.kitchen", "sensor.warmth", "sensor.piano", "person.one"
HOME = Home(
    (
        entity(DOOR, "hall", "door"),
        entity(SOFA, "lounge", "occupancy"),
        entity(STOVE, "kitchen", "power", "W"),
        entity(LIGHT, "kitchen"),
        entity(WARMTH, "lounge", "temperature", "°C"),
        entity(PIANO, "lounge", "power", "W"),
        entity(PERSON, ""),
        *(entity(key, key[14:-7], "motion") for key in (HALL, LOUNGE, KITCHEN, BEDROOM)),
    ),
    tuple(Area(name, name.title()) for name in ("hall", "lounge", "kitchen", "bedroom")),
    (Resident("one", "Resident 1", PERSON),),
)
EVERYTHING = {one.id for one in HOME.entities}
AT_REST = dict.fromkeys(EVERYTHING, "off") | {STOVE: "0", PIANO: "1", WARMTH: "21", PERSON: "home"}


def pulse(key, minute):
    return [(minute, key, "on"), (minute + 1, key, "off")]


def why(activity, changes, *, rivals=(), whose=("one",), allowed=EVERYTHING, since=100):
    """Return the reasons at minute 120, if every entity pulled for the answer."""
    history = [(0, *item) for item in AT_REST.items()] + sorted(changes)
    readings = Readings(HOME, [(60.0 * minute, *change) for minute, *change in history])
    pulls = dict.fromkeys(EVERYTHING, 0.5)
    found = reasons(
        Scene(readings, 7200.0, whose, allowed),
        Explanation(Answer(activity, 0.7, 60.0 * since), rivals, (), pulls),
    )
    return [
        (
            "against " * (x.weight < 0) + x.fact,
            x.entity,
            x.seconds / 60,
            *["at least"] * x.at_least,
        )
        for x in found
    ]


def test_a_light_elsewhere_an_empty_sofa_and_the_temperature_are_no_reasons():
    changes = [(90, LIGHT, "on"), *pulse(LOUNGE, 110), *pulse(LOUNGE, 114), (118, LOUNGE, "on")]
    assert why("relaxing", changes) == [("moving", LOUNGE, 10)]


def test_the_telling_thing_comes_first_and_three_are_enough():
    changes = [(100, LIGHT, "on"), (105, STOVE, "1500"), *pulse(KITCHEN, 116), *pulse(HALL, 115)]
    assert why("cooking", changes) == [
        ("reads", STOVE, 15),
        ("moved", KITCHEN, 3),
        ("on", LIGHT, 20),
    ]
    assert why("cooking", changes, rivals=[("sleeping", 0.2)]) == why("cooking", changes)


def test_what_tells_of_a_close_runner_up_speaks_against():
    changes = [(90, SOFA, "on"), (105, STOVE, "1500")]
    assert why("relaxing", changes, rivals=[("cooking", 0.2)]) == [
        ("occupied", SOFA, 30),
        ("against reads", STOVE, 15),
    ]


def test_a_room_that_the_model_has_learnt_counts_as_much_as_the_usual_one():
    changes = [*pulse(KITCHEN, 114), (116, LOUNGE, "on")]
    assert why("eating", changes) == [("moving", LOUNGE, 4), ("moved", KITCHEN, 5)]


def test_an_added_activity_is_explained_by_what_is_in_use():
    assert why("playing_piano", [(110, PIANO, "40")]) == [("reads", PIANO, 10)]


def test_away_rests_on_the_door_and_the_phone():
    leaving = [*pulse(DOOR, 99), (99, HALL, "on"), (102, HALL, "off"), (103, PERSON, "not_home")]
    assert why("away", leaving) == [("out", PERSON, 17), ("left", DOOR, 20)]
    assert why("away", leaving, whose=()) == [("left", DOOR, 20)]


def test_it_is_not_said_that_nothing_moved_when_the_cat_did():
    changes = [*pulse(DOOR, 99), *pulse(LOUNGE, 110)]
    assert why("away", changes) == [("closed", DOOR, 20), ("still", LOUNGE, 9)]
    assert why("away", [*changes, (119, HALL, "on")]) == [("closed", DOOR, 20)]


def test_nothing_is_summed_up_from_entities_that_may_not_be_read():
    assert why("away", pulse(DOOR, 99), allowed=EVERYTHING - {LOUNGE}) == [("closed", DOOR, 20)]


def test_sleep_without_a_bed_sensor():
    assert why("sleeping", [*pulse(HALL, 59), *pulse(BEDROOM, 79)]) == [
        ("moved", BEDROOM, 40),
        ("still_elsewhere", HALL, 60),
    ]


@pytest.mark.parametrize(("back", "expected"), [(105, (110,)), (119, (1, "at least"))])
def test_only_a_long_outage_cuts_a_duration_short(back, expected):
    changes = [(10, SOFA, "on"), (100, SOFA, "unavailable"), (back, SOFA, "on")]
    assert why("relaxing", changes) == [("occupied", SOFA, *expected)]

"""Cutting a history into visits."""

from custom_components.home_activity.engine.questions.visits import QUIET, find_visits
from custom_components.home_activity.engine.types.home import HOUR, MINUTE, Area, Home
from tests.engine.flat import START, entity

KITCHEN, BATHROOM, HALL = (f"binary_sensor.{x}_motion" for x in ("kitchen", "bathroom", "hall"))
FRIDGE, LAMP, VACUUM = "binary_sensor.fridge", "light.kitchen", "vacuum.robot"
HOME = Home(
    (
        entity(KITCHEN, "kitchen", "motion"),
        entity(FRIDGE, "kitchen", "opening"),
        entity(LAMP, "kitchen"),
        entity(BATHROOM, "bathroom", "motion"),
        entity(HALL, "hall", "motion"),
        entity(VACUUM, "hall"),
        entity("switch.guests", "", role="guests"),
    ),
    tuple(Area(name, name.title()) for name in ("kitchen", "bathroom", "hall")),
)


def visits(*uses):
    """Return the area and minutes of each visit, between a start and an end in the hall."""
    history = [(START - 1, one.id, "off") for one in HOME.entities]
    for key, first, last, *states in [(HALL, 0, 10), *uses, (HALL, 100, 120)]:
        on, off = states or ("on", "off")
        history += [(START + first * MINUTE, key, on), (START + last * MINUTE - 1, key, off)]
    found = find_visits(HOME, sorted(history), START, START + 2 * HOUR)
    return [
        ("quiet" if area == QUIET else HOME.areas[area].id, *((t - START) / MINUTE for t in span))
        for area, *span in zip(found.areas, found.starts, found.ends, strict=True)
    ]


def test_a_brief_visit_and_the_quiet_after_it_are_both_found():
    assert visits((BATHROOM, 10, 12)) == [("bathroom", 10, 12), ("quiet", 12, 100)]


def test_walking_through_is_no_visit():
    assert visits((KITCHEN, 10, 10.5), (BATHROOM, 10.5, 100)) == [("bathroom", 10.5, 100)]


def test_neither_a_pause_nor_a_passer_by_ends_a_visit():
    assert visits((KITCHEN, 10, 20), (KITCHEN, 28, 100), (HALL, 50, 50.3)) == [("kitchen", 10, 100)]


def test_a_lamp_left_on_and_a_door_left_open_hold_nobody_in_a_room():
    found = visits((KITCHEN, 10, 20), (LAMP, 11, 110), (FRIDGE, 12, 110))
    assert found == [("kitchen", 10, 20), ("quiet", 20, 100)]


def test_a_robot_vacuum_visits_nothing():
    assert visits((VACUUM, 30, 60, "cleaning", "docked"), (KITCHEN, 35, 50)) == [("quiet", 10, 100)]


def test_a_sensor_that_comes_back_has_not_been_used():
    assert visits((FRIDGE, 30, 35, "unavailable", "off")) == [("quiet", 10, 100)]


def test_what_goes_on_with_guests_is_no_habit():
    found = visits((KITCHEN, 10, 50), (BATHROOM, 50, 100), ("switch.guests", 20, 40))
    assert found == [("bathroom", 50, 100)]

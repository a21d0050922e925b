"""Rooms with several uses, and homes of one room."""

import pytest

from custom_components.home_activity.engine.meaning.coverage import coverage_of
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.rooms import area_named, room_uses
from custom_components.home_activity.engine.meaning.sensors import roles_of, sensors_of
from custom_components.home_activity.engine.types.home import Area
from tests.engine.meaning.homes import home_of, thing

ALL_IN_ONE = "living_room bedroom kitchen"
AROUND = ("Bathroom", "WC", "Hall", "Laundry", "Balcony")


def motion(*rooms):
    return [thing(f"binary_sensor.pir_{room.encode().hex()}", room, "motion") for room in rooms]


def uses(room, *entities, **rest):
    home = home_of(*entities, **rest)
    return " ".join(room_uses(home.entities, home.areas)[room])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Kitchen / living room", "kitchen living_room"),
        ("Living, dining and kitchen", "living_room dining_room kitchen"),
        ("Kitchen diner", "kitchen dining_room"),
        ("Kitchen & hall", "kitchen hall"),
        ("Guest room/Office", "bedroom office"),
        ("Bathroom + laundry", "bathroom utility"),
        ("Open plan", "living_room kitchen"),
        ("Wohnküche", "kitchen living_room"),
        ("Wohn- und Esszimmer", "living_room dining_room"),
        ("Wohn-/Schlafzimmer", "living_room bedroom"),
        ("Séjour-cuisine", "living_room kitchen"),
        ("Woonkamer en keuken", "living_room kitchen"),
        ("Salón comedor", "living_room dining_room"),
        ("Studio flat", ALL_IN_ONE),
        ("Living room & balcony", "living_room"),
        ("Bedroom en suite", "bathroom"),
        ("Kitchen balcony", "outdoor"),
        ("Spisestue", "dining_room"),
        ("Studio", "office"),
    ],
)
def test_a_name_gives_several_uses(name, expected):
    assert uses(name, *motion(name, "Bedroom", "Lounge", "Kitchen")) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Studio", ALL_IN_ONE),
        ("Room 1", ALL_IN_ONE),
        ("Home", ALL_IN_ONE),
        ("客厅", ALL_IN_ONE),
        ("Living room", ALL_IN_ONE),
        ("Bedroom", "bedroom living_room kitchen"),
    ],
)
def test_the_only_room_that_is_lived_in_has_every_use(name, expected):
    no_rooms = [
        thing("person.one", "People"),
        thing("sensor.meter", "Energy", "power"),
        thing("binary_sensor.any", "Everywhere", "motion", members=("binary_sensor.pir",)),
    ]
    assert uses(name, *motion(name, *AROUND), *no_rooms) == expected
    assert uses("Bathroom", *motion(name, *AROUND)) == "bathroom"


def test_a_studio_has_the_uses_that_no_other_room_has():
    assert uses("Studio", *motion("Studio", "Kitchen")) == "living_room bedroom"
    assert uses("Studio", *motion("Studio", "Bedroom")) == "office"
    assert uses("Studio", *motion("Studio", "Soggiorno")) == "office"
    assert uses("Studio", *motion("Studio"), areas=[Area("b", "Bedroom")]) == "office"


def test_a_second_room_of_any_kind_ends_the_one_room_home():
    assert uses("Bedroom", *motion("Bedroom", "Room 2")) == "bedroom"
    assert uses("Bedroom", *motion("Bedroom"), thing("light.a", "Room 2")) == "bedroom"


def test_sensors_that_say_otherwise_are_believed():
    assert uses("Office", thing("sensor.co2", "Office", "carbon_dioxide")) == "office"
    assert uses("Kitchen", thing("binary_sensor.fridge", "Kitchen", "door")) == "kitchen"
    lounge = motion("Lounge")
    for area in ("Hall", "Lounge"):
        door = thing("binary_sensor.bedroom_door", area, "door")
        assert uses("Lounge", *lounge, door) == "living_room kitchen"
    own = [thing("light.kitchen", "Lounge"), thing("binary_sensor.kitchen_fridge_door", "Lounge")]
    assert uses("Lounge", *lounge, *own) == ALL_IN_ONE


def test_furniture_adds_a_use_that_no_other_room_has():
    rooms = motion("Lounge", "Bedroom")
    fridge = thing("binary_sensor.lounge_fridge", "Lounge", "door")
    kettle = thing("sensor.kettle_power", "Lounge", "power")
    screens = [thing(f"media_player.{name}", "Kitchen") for name in ("tv", "chromecast")]

    assert uses("Lounge", *rooms, fridge, kettle) == "living_room kitchen"
    assert uses("Lounge", *rooms, fridge) == "living_room"
    assert uses("Lounge", *rooms, fridge, kettle, *motion("Kitchen")) == "living_room"
    assert uses("Kitchen", *motion("Kitchen", "Bedroom"), *screens) == "kitchen"


@pytest.mark.parametrize("kind", ["office", "bedroom|office"])
def test_the_users_kinds_gain_nothing(kind):
    chosen = [Area("Studio", "Studio", kind)]
    assert uses("Studio", *motion("Studio"), areas=chosen) == kind.replace("|", " ")


def test_roles_follow_every_use():
    things = {
        ("binary_sensor.fridge", "door"): Role.FOOD,
        ("binary_sensor.cupboard", "door"): Role.FOOD,
        ("binary_sensor.kitchen_drawer", "opening"): Role.FOOD,
        ("sensor.kettle_power", "power"): Role.FOOD,
        ("sensor.stove_power", "power"): Role.COOKER,
        ("binary_sensor.wardrobe", "door"): Role.HANDLED,
        ("binary_sensor.contact_3", "opening"): Role.HANDLED,
        ("binary_sensor.bed", "occupancy"): Role.BED,
        ("lock.door", ""): Role.EXIT,
    }
    entities = [thing(key, "Bedroom", device_class) for key, device_class in things]
    found = roles_of(home_of(*entities, *motion("Bedroom")))
    assert [found.get(entity.id) for entity in entities] == list(things.values())


def test_a_studio_shows_cooking_and_is_the_trackers_kitchen():
    home = home_of(*motion("Studio", "Bathroom"))
    assert coverage_of(home).shown == ("sleeping", "cooking", "bathroom")
    assert area_named(home, "kitchen") == "Studio"


def test_a_residents_own_entity_is_read_in_the_room_where_it_stands():
    kettle = thing("sensor.kettle_power", "r", "power", room="Kitchen")
    areas = [Area("r", "Resident", resident="r"), Area("Kitchen", "Kitchen")]
    [found] = sensors_of(home_of(kettle, areas=areas))
    assert (found.role, found.uses, found.resident) == (Role.FOOD, ("kitchen",), "r")

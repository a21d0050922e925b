import pytest

from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.sensors import by_usefulness, sensors_of
from custom_components.home_activity.engine.types.home import Area, Resident
from tests.engine.meaning.homes import home_of, thing

MOTION = thing("binary_sensor.kitchen_motion", "Kitchen", "motion")


def roles(*entities, **rest):
    return {one.entity.id: one.role for one in sensors_of(home_of(*entities, **rest))}


def witnesses(*entities):
    return len({one.witness for one in sensors_of(home_of(*entities))})


@pytest.mark.parametrize("area", ["Front door", "Hall"])
def test_a_doorbell_camera_is_no_door_and_no_motion_indoors(area):
    found = roles(
        thing("binary_sensor.front_door", area, "door"),
        thing("binary_sensor.front_door_person", area),
        thing("binary_sensor.front_door_vehicle", area),
        thing("binary_sensor.front_door_motion", area, "motion"),
    )
    assert found == {"binary_sensor.front_door": Role.EXIT}


def test_a_camera_indoors_and_a_motion_sensor_by_the_door_see_people():
    found = roles(
        thing("binary_sensor.lounge_cam_person", "Lounge"),
        thing("binary_sensor.lounge_cam_vehicle", "Lounge"),
        thing("binary_sensor.front_door_motion", "Hall", "motion"),
    )
    assert found == {
        "binary_sensor.lounge_cam_person": Role.MOTION,
        "binary_sensor.front_door_motion": Role.MOTION,
    }


@pytest.mark.parametrize(("area", "kind"), [("Car", ""), ("Car", "outdoor"), ("Garage", "")])
def test_a_cars_doors_are_no_doors(area, kind):
    parts = ("front_door", "trunk", "hood")
    car = [thing(f"binary_sensor.estate_{part}", area, "door") for part in parts]
    assert roles(MOTION, *car, areas=[Area(area, area, kind)]) == {MOTION.id: Role.MOTION}


def test_the_users_kind_and_role_beat_the_guess():
    home = home_of(
        thing("sensor.humidity", "Car", "humidity"),
        thing("binary_sensor.nas_busy", "Car", role="desk"),
        thing("binary_sensor.motion", "Car", "motion", role="none"),
        areas=[Area("Car", "Car", "bathroom")],
    )
    found = [(one.role, one.room_kind) for one in sensors_of(home)]
    assert found == [(Role.STEAM, "bathroom"), (Role.DESK, "bathroom")]


def test_with_nothing_better_a_switch_is_a_sign_of_life():
    guests = thing("switch.guests", role="guests")
    found = roles(guests, thing("switch.relay", "Hall"), thing("switch.router", "Hall"))
    assert found == {guests.id: Role.GUESTS, "switch.relay": Role.LIGHT}


def test_a_residents_tracker_stands_in_only_where_there_is_no_person():
    phone, own = thing("device_tracker.phone", "r"), [Area("r", "Resident", resident="r")]
    assert roles(phone, areas=own, residents=(Resident("r", "R"),)) == {phone.id: Role.PERSON}
    linked = (Resident("r", "R", "person.r"),)
    assert roles(phone, thing("person.r"), areas=own, residents=linked) == {"person.r": Role.PERSON}


@pytest.mark.parametrize(
    ("names", "count"),
    [
        (["lounge_radar", "lounge_radar_occupancy"], 1),
        (["lounge_presence", "lounge_moving_target", "lounge_still_target"], 1),
        (["fp2_a1b2_presence_sensor_1", "fp2_a1b2_presence_sensor_2"], 1),
        (["lounge_motion", "lounge_radar"], 2),
        (["lounge_motion_1", "lounge_motion_2"], 2),
        (["north_motion", "south_motion"], 2),
        (["north_motion", "south_motion", "lounge_motion_group"], 1),
    ],
)
def test_without_device_ids_the_names_tell_one_witness(names, count):
    assert witnesses(*(thing(f"binary_sensor.{n}", "Lounge", "occupancy") for n in names)) == count


def test_a_device_is_one_witness_in_each_room():
    rooms = ("Hall", "Hall", "Lounge")
    zones = [thing(f"binary_sensor.z{n}", a, "motion", device="panel") for n, a in enumerate(rooms)]
    assert witnesses(*zones) == 2


def test_a_group_and_its_members_are_one_witness():
    lamps = [thing(f"light.{name}", "Hall") for name in ("a", "b", "c")]
    assert witnesses(*lamps, thing("light.pair", "Hall", members=("light.a", "light.b"))) == 2
    assert witnesses(*lamps, thing("light.hall_lights", "Hall")) == 1
    assert witnesses(*lamps, thing("light.fairy_lights", "Hall")) == 4


def test_the_most_useful_entities_come_first_from_each_room_in_turn():
    best_first = [
        thing("binary_sensor.z", "Hall", "motion"),
        MOTION,
        thing("binary_sensor.a", "Hall", "motion"),
        thing("media_player.tv", "Hall"),
        thing("light.hall", "Hall"),
        thing("switch.relay", "Hall"),
        thing("sensor.temperature", "Hall", "temperature", unit="°C"),
        thing("sensor.pollen", "Hall"),
    ]
    given = [*best_first[:2:-1], best_first[0], best_first[2], MOTION]
    assert by_usefulness(given, home_of(*given).areas) == best_first

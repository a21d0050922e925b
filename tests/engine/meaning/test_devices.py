"""Devices as their integrations name and class them."""

import pytest

from custom_components.home_activity.engine.meaning.classes import class_of_model
from custom_components.home_activity.engine.meaning.reader import StateReader
from custom_components.home_activity.engine.meaning.relevance import unrelated_entities
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.sensors import Sensor, sensors_of
from custom_components.home_activity.engine.meaning.states import matches, player_state
from tests.engine.meaning.homes import home_of, thing

ELSEWHERE = [thing(f"binary_sensor.pir_{room}", room, "motion") for room in ("Bedroom", "Kitchen")]


def roles(*entities):
    found = sensors_of(home_of(*entities, *ELSEWHERE))
    return {s.entity.id.partition(".")[2]: s.role for s in found if s.entity not in ELSEWHERE}


def camera(names, device_class, **fields):
    return [thing(f"binary_sensor.den_{n}", "Den", device_class, **fields) for n in names.split()]


@pytest.mark.parametrize(
    ("names", "people"),
    [
        ("motion person face animal pet package vehicle bicycle", "person face"),
        ("bewegung person gesicht tier haustier paket fahrrad", "person gesicht"),
        ("mouvement personne animal_domestique colis velo", "personne"),
        ("motion animal package", "motion"),
    ],
)
def test_a_reolink_camera_counts_only_people(names, people):
    found = roles(*camera(names, "motion", device="camera", integration="reolink"))
    assert found == {f"den_{name}": Role.MOTION for name in people.split()}


def test_frigate_counts_only_people_whatever_else_it_looks_for():
    frigate = {"device": "camera", "integration": "frigate"}
    objects = "all_occupancy bird_occupancy bicycle_occupancy couch_occupancy umbrella_occupancy"
    others = [*camera(objects, "occupancy", **frigate), *camera("motion", "motion", **frigate)]
    person = camera("person_occupancy", "occupancy", **frigate)

    assert roles(*others, *person) == {"den_person_occupancy": Role.MOTION}
    assert roles(*others) == {"den_motion": Role.MOTION}
    assert set(unrelated_entities([*others, *person], home_of(*others).areas).values()) == {
        "not_people"
    }


def test_without_devices_a_motion_sensor_beside_a_camera_stays():
    names = "all_occupancy bird_occupancy person_occupancy motion package_shelf_motion"
    assert roles(*camera(names, "occupancy")).keys() == {
        "den_person_occupancy",
        "den_motion",
        "den_package_shelf_motion",
    }


def test_a_camera_for_the_dog_sees_people_too():
    found = camera("dog_cam_person dog_cam_pet", "motion", device="d", integration="reolink")
    assert roles(*found) == {"den_dog_cam_person": Role.MOTION}


@pytest.mark.parametrize(
    ("name", "area", "role"),
    [
        ("hallway_window_door", "Hall", Role.HANDLED),
        ("hallway_window_door_2", "Hall", Role.HANDLED),
        ("flur_fenster_tur", "Flur", Role.HANDLED),
        ("fenetre_couloir_porte", "Couloir", Role.HANDLED),
        ("patio_window_door", "Lounge", Role.HANDLED),
        ("kitchen_window_door", "Kitchen", Role.HANDLED),
        ("hallway_hatch_door", "Hall", Role.HANDLED),
        ("key_box_door", "Hall", Role.HANDLED),
        ("toilet_lid_door", "Toilet", Role.HANDLED),
        ("fridge_door", "Kitchen", Role.FOOD),
        ("box_room_door_door", "Bedroom", Role.DOOR),
        ("front_door_door", "Hall", Role.EXIT),
        ("aqara_door_and_window_sensor_p2_door", "Hall", Role.EXIT),
    ],
)
def test_matter_calls_every_contact_a_door(name, area, role):
    contact = thing(f"binary_sensor.{name}", area, "door", name=name.replace("_", " ").title())
    assert roles(contact) == {name: role}


@pytest.mark.parametrize(
    ("name", "device_class", "integration", "role"),
    [
        ("lounge_blind_moving", "moving", "mqtt", None),
        ("lounge_left_moving", "", "", None),
        ("volet_salon_en_mouvement", "moving", "mqtt", None),
        ("tv_mount_moving", "moving", "motionmount", None),
        ("lounge_moving_target", "moving", "esphome", Role.MOTION),
        ("lounge_radar_moving", "", "", Role.MOTION),
        ("lounge_motion", "moving", "template", Role.MOTION),
        ("multipurpose_sensor_acceleration", "moving", "smartthings", Role.MOTION),
    ],
)
def test_a_motor_that_moves_is_nobody(name, device_class, integration, role):
    entity = thing(f"binary_sensor.{name}", "Lounge", device_class, integration=integration)
    assert roles(entity).get(name) is role
    assert bool(unrelated_entities([entity], home_of(entity).areas)) == (role is None)


@pytest.mark.parametrize(
    ("integration", "model", "device_class"),
    [
        ("apple_tv", "HomePod Mini", "speaker"),
        ("apple_tv", "AirPort Express (gen 2)", "speaker"),
        ("apple_tv", "AudioAccessory6,1", "speaker"),
        ("apple_tv", "Apple TV 4K (gen 2)", ""),
        ("apple_tv", "AppleTV14,1", ""),
        ("apple_tv", "Unknown", ""),
        ("androidtv_remote", "Soundbar 9", "speaker"),
        ("kodi", "Matrix", ""),
    ],
)
def test_a_players_model_tells_a_speaker(integration, model, device_class):
    player = thing("media_player.lounge", integration=integration)
    assert class_of_model(player, model) == device_class


def test_music_on_a_television_is_no_film_but_is_still_playing():
    player = thing("media_player.tv")
    reader = StateReader(Sensor(player, Role.TV, "living_room"))
    states = [player_state("playing", content) for content in ("music", "movie", None)]

    assert [reader.read(0, state) for state in states] == [False, True, True]
    assert all(matches(player, state, "playing") and matches(player, state) for state in states)
    assert player_state("paused", "music") == "paused"

"""Noise that users report, played on a simulated house with no labels."""

import pytest

from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE
from tests.engine.house import DOOR, ROOMS, TV, House, at, motion

TRAINED, DAYS = 5, 7


def nothing(house):
    pass


def tv_that_blips(house):
    house.spells[TV] += [(t, t + 20) for t in range(at(0), at(DAYS), 25 * MINUTE)]
    house.words[TV] = ("off", "on")


def radar_with_ghosts_and_a_twin(house):
    seen = house.during("other", "watching_tv") + house.blips(5, 30, DAYS)
    house.add("binary_sensor.radar_presence", "living_room", "occupancy", seen)
    house.add("binary_sensor.radar_moving_target", "living_room", "motion", seen)


def doorbell_camera(house):
    people, cars = house.blips(1, 20, DAYS), house.blips(4, 15, DAYS)
    house.add("binary_sensor.front_door_person", "hall", "", people)
    house.add("binary_sensor.front_door_vehicle", "hall", "", cars)
    house.add("binary_sensor.front_door_motion", "hall", "motion", people + cars)


def dog_on_the_sofa(house):
    nights = [(at(day, "0:40"), at(day, "6:00")) for day in (1, 3, 5, 6)]
    sitting = house.during("other", "watching_tv")
    house.add("binary_sensor.radar_sofa", "living_room", "occupancy", sitting + nights)


def motion_as_events(house):
    for room in ROOMS:
        key = f"event.{room}_motion"
        del house.entities[motion(room)]
        house.add(key, room, "motion", words=("unknown", ""))
        last = 0
        for start, _ in sorted(house.spells[motion(room)]):
            if start > last + 30:
                house.extra.append((last := start, key, str(start)))


def coffee_machine(house):
    cups = [(start + 60, start + 150) for start, _ in house.during("cooking")[::2]]
    house.add("sensor.coffee_machine_power", "kitchen", "power", cups, ("1", "1200"), unit="W")


def tv_unavailable_when_off(house):
    house.words[TV] = ("unavailable", "on")


def tv_showing_art(house):
    art = house.during("other")
    house.words[TV] = ("off", "on")
    house.spells[TV] += art
    house.add("switch.tv_art_mode", "living_room", spells=art)


def vacuum_and_occupancy_sensors(house):
    runs = [(at(day, "11:00"), at(day, "12:00")) for day in range(DAYS)]
    house.add("vacuum.robot", "", spells=runs, words=("docked", "cleaning"))
    for index, room in enumerate(ROOMS):
        passes = [(start + 600 * index + 60, start + 600 * index + 700) for start, _ in runs]
        house.add(motion(room), room, "occupancy", passes)


def car(house):
    trips = [
        time
        for start, end in house.during("away")
        for time in (start + 60, start + 4 * HOUR, end - 200)
    ]
    for part in ("door", "trunk", "hood"):
        house.add(f"binary_sensor.car_{part}", "car", "door", [(t, t + 30) for t in trips])


def cat(house):
    for room in ("living_room", "kitchen", "hall"):
        house.spells[motion(room)] += house.blips(0.7, 60, DAYS)


def no_door_sensor(house):
    del house.entities[DOOR]


def dead_door_sensor(house):
    house.spells[DOOR].clear()


def kitchen_sensor_that_sees_the_doorway(house):
    meals = house.during("cooking")
    house.spells[motion("kitchen")] = [(t, t + 30) for a, b in meals for t in (a, b - 30)]
    for key, first in (("fridge_door", 45), ("pans_cupboard", 120)):
        used = [(t, t + 8) for start, end in meals for t in range(start + first, end - 30, 150)]
        house.add(f"binary_sensor.{key}", "kitchen", "opening", used)


def back_door_without_a_sensor(house):
    house.spells[DOOR] = [(at(day, "20:00"), at(day, "20:01")) for day in range(0, DAYS, 2)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "noise",
    [
        nothing,
        tv_that_blips,
        radar_with_ghosts_and_a_twin,
        doorbell_camera,
        dog_on_the_sofa,
        motion_as_events,
        coffee_machine,
        tv_unavailable_when_off,
        tv_showing_art,
        vacuum_and_occupancy_sensors,
        car,
        cat,
        no_door_sensor,
        dead_door_sensor,
        back_door_without_a_sensor,
        kitchen_sensor_that_sees_the_doorway,
    ],
)
def test_four_fifths_of_each_activity_are_found(noise):
    house = House().live(DAYS)
    noise(house)
    found = house.found(house.train(TRAINED), at(TRAINED), at(TRAINED) + (DAYS - TRAINED) * DAY)
    assert len(found) == 6
    assert {name: share for name, share in found.items() if share < 0.8} == {}


@pytest.mark.slow
def test_without_a_door_sensor_a_noisy_night_is_not_away():
    house = House().live(DAYS)
    for noise in (no_door_sensor, cat, radar_with_ghosts_and_a_twin):
        noise(house)
    assert house.found(house.train(TRAINED), at(TRAINED), at(DAYS))["sleeping"] > 0.8

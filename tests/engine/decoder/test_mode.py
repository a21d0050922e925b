"""The mode, and what counts as sleep, in simulated homes."""

from functools import cache

import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE, Resident
from tests.engine.house import DOOR, ROUTINE, START, House, at, modes, motion, said

DAYS = 5
PERSON = "person.one"


@cache
def usual():
    house = House().live(DAYS + 3)
    return house, house.train(DAYS)


def test_a_day_goes_through_each_mode_once_and_a_trip_to_the_toilet_ends_no_night():
    house, model = usual()
    house = house.until(at(DAYS + 2))
    house.moves("bedroom", at(DAYS, "3:00") - 20, at(DAYS, "3:00"), 20)
    house.do("bathroom", "bathroom", at(DAYS, "3:00"), at(DAYS, "3:08"))
    house.moves("bedroom", at(DAYS, "3:08"), at(DAYS, "3:10"), 40)
    snapshots = house.snapshots(model, at(DAYS, "1:00"), at(DAYS + 1, "1:00"))
    assert modes(snapshots) == ["night", "home", "away", "home", "night"]
    assert "bathroom" in said(one for one in snapshots if one.time < at(DAYS, "4:00"))


def test_a_nap_is_no_night():
    house, model = usual()
    house = house.until(at(DAYS, "7:30"))
    house.do("other", "living_room", at(DAYS, "7:30"), at(DAYS, "13:00"))
    house.do("sleeping", "bedroom", at(DAYS, "13:00"), at(DAYS, "14:45"))
    house.do("other", "living_room", at(DAYS, "14:45"), at(DAYS, "16:00"))
    snapshots = house.snapshots(model, at(DAYS, "9:00"), at(DAYS, "16:00"))
    assert "sleeping" in said(snapshots)
    assert modes(snapshots) == ["home"]


def test_the_night_follows_a_night_workers_sleep():
    house = House().live(DAYS + 3)
    house.spells = {
        key: [(a + 10 * HOUR, b + 10 * HOUR) for a, b in own] for key, own in house.spells.items()
    }
    snapshots = house.snapshots(house.train(DAYS + 1), at(DAYS + 1, "7:00"), at(DAYS + 1, "23:00"))
    assert modes(snapshots) == ["home", "night", "home", "away"]
    assert modes(
        one for one in snapshots if at(DAYS + 1, "10:30") < one.time < at(DAYS + 1, "16:00")
    ) == ["night"]


@cache
def with_a_holiday():
    house = usual()[0].until(left := at(DAYS, "12:00"))
    back = left + 14 * DAY + 4 * HOUR
    house.use_door(back, leaving=False)
    house.do("other", "living_room", back + 30, back + 2 * HOUR)
    house.do("watching_tv", "living_room", back + 2 * HOUR, back + 5 * HOUR)
    return house, back


def test_an_absence_of_more_than_a_day_is_a_holiday_until_someone_is_back():
    house, _ = with_a_holiday()
    short = house.until(at(DAYS + 3))
    short.use_door(at(DAYS + 2), leaving=False)
    short.do("other", "living_room", at(DAYS + 2) + 30, at(DAYS + 2) + HOUR)
    snapshots = short.snapshots(usual()[1], at(DAYS, "7:40"), at(DAYS + 2) + HOUR)
    assert modes(snapshots) == ["home", "away", "holiday", "home"]
    away, holiday = (
        next(one.time for one in snapshots if one.mode.activity == mode)
        for mode in ("away", "holiday")
    )
    assert holiday - away == pytest.approx(DAY, abs=2 * MINUTE)


def test_a_holiday_teaches_nothing():
    house, back = with_a_holiday()
    model = house.train((back - START) / DAY)
    assert said(house.snapshots(model, back + 2 * HOUR + 5 * MINUTE, back + 5 * HOUR)) == {
        "watching_tv"
    }
    assert model.occupancy.sleep == pytest.approx(usual()[1].occupancy.sleep, abs=0.15)


@pytest.mark.parametrize(
    ("clock", "word", "expected"),
    [
        ("7:40", "holiday", ["holiday", "home", "night"]),
        ("12:00", "holiday", ["holiday", "home", "night"]),
        ("12:00", "home", ["home", "night"]),
        ("7:40", "away", ["away", "home", "night"]),
        ("21:30", "night", ["night"]),
        ("17:30", "night", ["night", "home", "night"]),
    ],
)
def test_the_users_word_holds_at_once_and_until_the_household_moves_on(clock, word, expected):
    house, model = usual()
    recogniser, now = Recogniser(model), at(DAYS, clock)
    list(recogniser.replay(house.history, now, now - 3 * HOUR))
    recogniser.decoder.mode.tell(word, now)
    later = [change for change in house.history if change[0] > now]
    assert modes(recogniser.replay(later, at(DAYS + 1, "3:00"), now + 1)) == expected


def test_a_reader_who_moves_once_in_twenty_minutes_is_awake():
    house, model = usual()
    house = house.until(start := at(DAYS, "19:30"))
    house.moves("living_room", start, start + 5 * HOUR, 20 * MINUTE)
    assert not said(house.snapshots(model, start, start + 5 * HOUR)) & {"sleeping", "away"}


def test_a_home_that_spends_its_nights_in_the_living_room_sleeps_there():
    house = House().live(DAYS + 2)
    house.spells[motion("living_room")] += house.spells[motion("bedroom")]
    house.spells[motion("bedroom")] = [(start, start + 90) for start, _ in house.during("bathroom")]
    model = house.train(DAYS)
    night = house.snapshots(model, at(DAYS, "1:00"), at(DAYS, "6:00"))
    assert {(one.mode.activity, one.areas["living_room"].activity) for one in night} == {
        ("night", "sleeping")
    }
    assert house.found(model, at(DAYS), at(DAYS + 1))["other"] > 0.85


@cache
def with_a_phone():
    house = House().live(DAYS + 3, ROUTINE)
    out = [(start + 150, end) for start, end in house.during("away")]
    house.add(PERSON, "", spells=out, words=("home", "not_home"))
    house.residents, house.owners = (Resident("one", "One", PERSON),), {"one": "one"}
    asleep = [(a + 10 * MINUTE * bool((a - START) % DAY), b) for a, b in house.during("sleeping")]
    house.add(
        "sensor.phone_sleep_confidence",
        "one",
        "",
        asleep,
        ("5", "95"),
        unit="%",
        integration="mobile_app",
    )
    uses = [(start, start + 5 * MINUTE) for start, _ in house.during("other")]
    house.add("binary_sensor.phone_interactive", "one", "", uses, integration="mobile_app")
    return house, house.train(DAYS)


def test_reading_in_bed_with_the_screen_on_is_not_sleep():
    house, model = with_a_phone()
    house = house.until(start := at(DAYS, "22:00"))
    house.do("sleeping", "bedroom", start, start + 5 * HOUR)
    house.spells["binary_sensor.phone_interactive"].append((start, start + 2 * HOUR))
    house.spells["sensor.phone_sleep_confidence"].append((start + 130 * MINUTE, start + 5 * HOUR))
    reading = house.snapshots(model, start, start + 2 * HOUR)
    assert "sleeping" not in said(reading) | said(reading, "one")
    assert said(house.snapshots(model, start + 150 * MINUTE, start + 4 * HOUR), "one") == {
        "sleeping"
    }


def test_a_phone_that_the_router_loses_behind_a_shut_door_has_not_left():
    house, model = with_a_phone()
    house = house.until(at(DAYS + 2))
    house.spells[PERSON].append((at(DAYS, "20:00"), at(DAYS + 1, "7:00")))
    snapshots = house.snapshots(model, at(DAYS, "20:00"), at(DAYS + 1, "7:00"))
    assert "away" not in said(snapshots) | said(snapshots, "one")


def test_a_person_that_is_frozen_at_home_keeps_an_empty_flat_from_being_away_for_hours_only():
    house, model = with_a_phone()
    house = house.until(at(DAYS, "12:00"))
    house.spells[PERSON] = [spell for spell in house.spells[PERSON] if spell[0] < at(DAYS)]
    left = house.spells[DOOR][-1][0]
    assert "away" not in said(house.snapshots(model, left, left + 20 * MINUTE))
    assert "sleeping" not in said(house.snapshots(model, left, left + 4 * HOUR))
    snapshots = house.snapshots(model, left + 4 * HOUR, left + DAY)
    assert said(snapshots) == said(snapshots, "one") == {"away"}


def test_a_room_tracker_that_keeps_its_last_room_does_not_keep_its_owner_in():
    house = with_a_phone()[0].until(at(DAYS + 1))
    house.add("sensor.phone_room", "one", words=("hall", ""), integration="mqtt_room")
    rooms = {"sleeping": "bedroom", "bathroom": "bathroom", "cooking": "kitchen", "away": "hall"}
    house.extra += [
        (x.start - 20, "sensor.phone_room", rooms.get(x.activity, "living room"))
        for x in house.labels
    ]
    start, end = house.during("away")[-1]
    snapshots = house.snapshots(house.train(DAYS), start + 8 * MINUTE, end - MINUTE)
    assert said(snapshots) == said(snapshots, "one") == {"away"}

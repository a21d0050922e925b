"""Rooms as people have them, in simulated homes."""

from dataclasses import replace
from functools import cache

import pytest

from custom_components.home_activity.engine.decoder.caution import STEPS, Caution
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import HOUR, MINUTE, Label
from tests.engine.house import DOOR, ROOMS, ROUTINE, House, at, modes, motion, said, shown

DAYS = 5
EVENING, NIGHT = at(DAYS, "17:30"), at(DAYS, "1:00")
UNLIT = {EMPTY, "sleeping"}
RADAR = "binary_sensor.radar_presence"


@cache
def usual():
    house = House().live(DAYS + 2)
    return house, house.train(DAYS)


def test_a_room_is_in_use_at_the_very_moment_of_the_motion():
    house, model = usual()
    start = house.during("cooking")[-1][0]
    before, *after = house.snapshots(model, start + 5 - 300, start + 6)
    assert before.areas["kitchen"].activity == EMPTY
    assert after[-1].time == start + 5
    assert after[-1].areas["kitchen"].activity not in UNLIT


def test_a_room_that_was_plainly_left_empties_sooner_than_one_that_fell_still():
    house, model = usual()

    def minutes_lit(house):
        snapshots = house.snapshots(model, EVENING, EVENING + HOUR)
        return sum(
            one.areas["living_room"].activity != EMPTY for one in snapshots if not one.time % MINUTE
        )

    still, left = house.until(EVENING - HOUR), house.until(EVENING - HOUR)
    for one in (still, left):
        one.do("other", "living_room", EVENING - HOUR, EVENING)
    left.do("cooking", "kitchen", EVENING, EVENING + HOUR)
    assert minutes_lit(left) <= 10
    assert minutes_lit(still) >= 25


def test_each_more_careful_step_keeps_rooms_in_use_for_longer_and_a_room_can_have_its_own():
    house, model = usual()

    def lit(caution, area):
        snapshots = house.snapshots(model, at(DAYS), at(DAYS + 1), caution)
        return sum(one.areas[area].activity not in UNLIT for one in snapshots)

    steps = [lit(Caution(rooms=step), "kitchen") for step in STEPS[::2]]
    assert steps == sorted(steps)
    assert steps[0] < steps[-1]
    assert lit(Caution(areas={"kitchen": STEPS[-1]}), "kitchen") == steps[-1]
    assert lit(Caution(areas={"hall": STEPS[-1]}), "kitchen") == steps[1]


@cache
def kitchen_and_office():
    """A home with two sensors, taught twelve times: cooking, working, and five idle hours."""
    house = House(("kitchen", "office"))
    del house.entities[DOOR]
    for start in range(at(0), at(0) + 12 * 340 * MINUTE, 340 * MINUTE):
        for activity, room, first in (("cooking", "kitchen", 0), ("working", "office", 20)):
            house.moves(room, start + first * MINUTE, start + (first + 19) * MINUTE, 70)
            house.labels.append(
                Label(start + first * MINUTE, start + (first + 20) * MINUTE, activity)
            )
    return house, house.train(3, house.labels)


@pytest.mark.parametrize("hour", [1, 7, 13, 19])
@pytest.mark.parametrize(("room", "activity"), [("kitchen", "cooking"), ("office", "working")])
def test_the_room_that_moves_decides_at_every_hour(hour, room, activity):
    house, model = kitchen_and_office()
    house, start = house.until(at(3)), at(3) + hour * HOUR
    house.moves(room, start, start + 25 * MINUTE, 70)
    assert said(house.snapshots(model, start + 5 * MINUTE, start + 25 * MINUTE)) == {activity}


@pytest.mark.parametrize("hour", [1, 13])
def test_two_rooms_that_move_both_have_their_activity(hour):
    house, model = kitchen_and_office()
    house, start = house.until(at(3)), at(3) + hour * HOUR
    house.moves("kitchen", start, start + 25 * MINUTE, 70)
    house.moves("office", start + 20, start + 25 * MINUTE, 70)
    snapshots = house.snapshots(model, start + 6 * MINUTE, start + 25 * MINUTE)
    assert {(*sorted(snapshot.ongoing),) for snapshot in snapshots} == {("cooking", "working")}


def test_a_radar_that_stays_on_for_five_hours_is_believed_on_day_one():
    house = House()
    start = at(0, "9:00")
    house.add(RADAR, "office", "occupancy", [(start, start + 5 * HOUR)])
    house.use_door(start - MINUTE, leaving=False)
    snapshots = house.snapshots(train(house.home, []).model, start, start + 5 * HOUR)
    assert not shown(snapshots, "office") & UNLIT
    assert not said(snapshots) & {"sleeping", "away"}


@pytest.mark.parametrize(("clock", "mode"), [("1:00", "night"), ("10:00", "away")])
def test_a_radar_that_starts_to_fire_by_itself_loses_trust_within_the_hour(clock, mode):
    house = House().live(DAYS + 1)
    house.add(RADAR, "living_room", "occupancy", house.during("other", "watching_tv"))
    model, start = house.train(DAYS), at(DAYS, clock)
    house.spells[RADAR] += [(t, t + 40) for t, _ in house.blips(15, 0, DAYS + 1) if t > start]
    snapshots = house.snapshots(model, start + HOUR, start + 4 * HOUR)
    assert modes(snapshots) == [mode]
    assert shown(snapshots, "living_room") == {EMPTY}


def test_an_area_that_holds_only_a_group_follows_its_rooms_and_takes_nothing_from_them():
    plain, plain_model = usual()
    house, rooms = plain.until(at(DAYS + 2)), ("hall", "kitchen", "living_room")
    spells = [spell for room in rooms for spell in house.spells[motion(room)]]
    house.add(
        "binary_sensor.main_motion", "main_floor", "motion", spells, members=(*map(motion, rooms),)
    )
    model = house.train(DAYS)
    found, before = (
        h.found(m, at(DAYS), at(DAYS + 1)) for h, m in ((house, model), (plain, plain_model))
    )
    assert found == pytest.approx(before, abs=0.03)
    for snapshot in house.snapshots(model, at(DAYS), at(DAYS + 1)):
        assert snapshot.areas["main_floor"].activity in {
            snapshot.areas[room].activity for room in rooms
        }
        is_empty = all(snapshot.areas[room].activity == EMPTY for room in rooms)
        assert (snapshot.areas["main_floor"].activity == EMPTY) == is_empty


@pytest.mark.parametrize("name", ["studio", "bedroom"])
def test_a_one_room_home_is_slept_in_and_cooked_in_and_is_no_office(name):
    routine = [(activity, room and name, minutes) for activity, room, minutes in ROUTINE]
    house = House((name,))
    house.live(DAYS + 1, [one for one in routine if one[0] != "bathroom"])
    house.spells[motion(name)] += (
        house.spells.pop(motion("bedroom"), []) if name != "bedroom" else []
    )
    house.spells[motion(name)] += house.spells.pop(motion("hall"))
    house.add("binary_sensor.stove", name, "heat", house.during("cooking"))
    model = house.train(DAYS)
    found = house.found(model, at(DAYS), at(DAYS + 1))
    assert min(found[activity] for activity in ("sleeping", "cooking", "away")) > 0.75
    assert "working" not in model.activities
    assert shown(house.snapshots(model, NIGHT, NIGHT + 4 * HOUR), name) == {"sleeping"}


def test_a_night_feed_keeps_the_nursery_in_use_and_the_night_going():
    house = usual()[0].until(at(DAYS + 2))
    house.add(motion("nursery"), "nursery", "motion")
    for day in range(DAYS + 1):
        house.moves("nursery", at(day, "19:00"), at(day, "19:10"), 50)
        house.moves("nursery", at(day, "19:40"), at(day + 1, "6:30"), 45 * MINUTE)
    model, feeds = house.train(DAYS), (NIGHT, NIGHT + 3 * HOUR)
    for start in feeds:
        house.moves("bedroom", start - 30, start, 30)
        house.moves("hall", start - 15, start, 30)
        house.moves("nursery", start, start + 3 * MINUTE, 45)
        house.moves("nursery", start, start + 30 * MINUTE, 4 * MINUTE)
        house.moves("hall", start + 30 * MINUTE, start + 31 * MINUTE, 60)
        house.moves("bedroom", start + 30 * MINUTE + 15, start + 32 * MINUTE, 45)
    for start in feeds:
        snapshots = house.snapshots(model, start + 13 * MINUTE, start + 29 * MINUTE)
        assert said(snapshots) == shown(snapshots, "nursery") == {"other"}
    assert modes(house.snapshots(model, NIGHT - 10 * MINUTE, NIGHT + 5 * HOUR)) == ["night"]


def test_a_room_whose_door_has_stayed_shut_on_someone_is_still_in_use():
    house = usual()[0].until(EVENING)
    door = [(time, time + 5) for a, b in house.during("bathroom") for time in (a, b - 5)]
    house.add("binary_sensor.bathroom_door", "bathroom", "door", door)
    model = house.train(DAYS)
    house.spells["binary_sensor.bathroom_door"] += [
        (EVENING, EVENING + 5),
        (EVENING + 50 * MINUTE, EVENING + 51 * MINUTE),
    ]
    house.moves("bathroom", EVENING + 2, EVENING + 4 * MINUTE, 70)
    house.do("cooking", "kitchen", EVENING + 5 * MINUTE, EVENING + 2 * HOUR)
    assert EMPTY not in shown(
        house.snapshots(model, EVENING + 3, EVENING + 50 * MINUTE), "bathroom"
    )
    assert shown(house.snapshots(model, EVENING + 75 * MINUTE, EVENING + 2 * HOUR), "bathroom") == {
        EMPTY
    }


def test_motion_sensors_that_hold_for_half_an_hour_still_show_most_of_the_day():
    house = usual()[0].until(at(DAYS + 2))
    for room in ROOMS:
        house.spells[motion(room)] = [
            (start, end + 29 * MINUTE) for start, end in house.spells[motion(room)]
        ]
    found = house.found(house.train(DAYS), at(DAYS), at(DAYS + 2))
    assert min(found[activity] for activity in ("sleeping", "away")) > 0.8
    assert found["cooking"] > 0.6


def test_a_plug_that_idles_above_the_usual_wattage_is_learnt():
    house = usual()[0].until(at(DAYS + 2))
    mornings = [(at(day, "9:00"), at(day, "11:00")) for day in range(DAYS + 2)]
    house.add("sensor.desk_power", "office", "power", mornings, ("45", "160"), unit="W")
    ((_, watts),) = house.train(DAYS).occupancy.thresholds
    assert 45 < watts < 160


@pytest.mark.parametrize(
    ("word", "room"), [("toileting", "bathroom"), ("washing_dishes", "kitchen")]
)
def test_what_the_user_says_lands_in_its_own_kind_of_room(word, room):
    house, model = usual()
    recogniser = Recogniser(model)
    list(recogniser.replay(house.history, NIGHT, NIGHT - 3 * HOUR))
    recogniser.words = [Label(NIGHT, NIGHT + HOUR, word)]
    snapshot = recogniser.decide(NIGHT + 1)
    assert {
        area: one.activity for area, one in snapshot.areas.items() if one.activity != EMPTY
    } == {room: word}
    assert snapshot.answers[""] == replace(snapshot.areas[room], area=room)

"""Trackers, children and guests in a simulated house. No model here was given a label."""

from dataclasses import replace
from functools import cache

import pytest

from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import HOUR, MINUTE, Label, Resident
from tests.engine.house import TV, House, at, motion, said, shown

DAYS = 4
EVENING, NIGHT = at(DAYS, "18:00"), at(DAYS + 1, "3:00")
PERSONS = ("person.one", "person.two")
GUESTS, ROOM = "switch.guests", "sensor.phone_area"


@cache
def usual(residents):
    """Return a house whose people do everything together, and its model."""
    house = House().live(DAYS + 2)
    out = [(start + 150, end) for start, end in house.during("away")]
    for person in PERSONS:
        house.add(person, "", spells=out, words=("home", "not_home"))
    house.add(GUESTS, "", role="guests")
    house.residents = tuple(Resident(p[7:], p[7:], p) for p in PERSONS[:residents])
    if residents == 2:
        house.owners = {"one": "one"}
        house.add(ROOM, "one", "bermuda__custom_device_class", words=("unknown", ""))
        rooms = {
            "sleeping": "bedroom",
            "bathroom": "bathroom",
            "cooking": "kitchen",
            "away": "unknown",
        }
        house.extra += [(x.start, ROOM, rooms.get(x.activity, "living room")) for x in house.labels]
    return house, house.train(DAYS)


def evening(residents):
    """Return that house with everyone in the living room until `EVENING`, and its model."""
    house, model = usual(residents)
    house = house.until(at(DAYS, "17:20"))
    house.do("other", "living_room", at(DAYS, "17:20"), EVENING)
    house.extra.append((at(DAYS, "17:20"), ROOM, "living room"))
    return house, model


def leave(house, *persons):
    house.use_door(EVENING - 15, leaving=True)
    if "person.one" in persons:
        house.extra.append((EVENING, ROOM, "unknown"))
    for person in persons:
        house.spells[person].append((EVENING + 150, EVENING + 9 * HOUR))


def watch_tv(house, start, end):
    house.spells[TV].append((start, end))
    house.spells[motion("living_room")] += [(t, t + 60) for t in range(start, end, 6 * MINUTE)]


@pytest.mark.parametrize("residents", [0, 1, 2])
def test_a_real_departure_shows_within_minutes_and_is_never_certain(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    snapshots = house.snapshots(model, EVENING + 6 * MINUTE, EVENING + 8 * HOUR)
    answers = [answer for snapshot in snapshots for answer in snapshot.answers.values()]
    assert {answer.activity for answer in answers} == {"away"}
    assert max(answer.confidence for answer in answers) < 1
    assert {answer.activity for d in snapshots for answer in d.areas.values()} == {EMPTY}
    assert not any(snapshot.ongoing for snapshot in snapshots)


def test_a_person_who_is_no_resident_keeps_the_household_at_home():
    house, model = evening(1)
    leave(house, "person.one")
    snapshots = house.snapshots(model, EVENING + 6 * MINUTE, EVENING + 2 * HOUR)
    assert said(snapshots, "one") == {"away"}
    assert "away" not in said(snapshots)


@pytest.mark.parametrize("residents", [0, 1, 2])
def test_a_child_and_a_babysitter_keep_the_household_at_home(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    moves = range(EVENING + MINUTE, EVENING + HOUR, 150)
    house.spells[motion("living_room")] += [(time, time + 60) for time in moves]
    house.do("watching_tv", "living_room", EVENING + HOUR, EVENING + 3 * HOUR)
    snapshots = house.snapshots(model, EVENING + 5 * MINUTE, EVENING + 3 * HOUR)
    assert "away" not in said(snapshots)
    assert snapshots[-10].answers[""].activity == "watching_tv"
    assert all(said(snapshots, who.id) == {"away"} for who in house.residents)


def test_someone_who_came_in_unseen_soon_ends_away_but_a_pet_does_not():
    house, model = evening(2)
    leave(house, *PERSONS)
    house.spells[motion("kitchen")] += [
        (EVENING + n * HOUR, EVENING + n * HOUR + 90) for n in (1, 2)
    ]
    house.do("cooking", "kitchen", came := EVENING + 3 * HOUR, came + HOUR)
    assert said(house.snapshots(model, EVENING + 6 * MINUTE, came)) == {"away"}
    assert "away" not in said(house.snapshots(model, came + 12 * MINUTE, came + HOUR))


@pytest.mark.parametrize("residents", [0, 1, 2])
@pytest.mark.parametrize("minutes", [3, 30])
def test_phones_that_drift_leave_their_owners_asleep(residents, minutes):
    house, model = usual(residents)
    house = house.until(NIGHT + 2 * HOUR)
    for person in PERSONS:
        house.spells[person].append((NIGHT, NIGHT + minutes * MINUTE))
    snapshots = house.snapshots(model, NIGHT, NIGHT + HOUR)
    assert {answer.activity for d in snapshots for answer in d.answers.values()} == {"sleeping"}


@pytest.mark.parametrize("residents", [0, 2])
def test_with_guests_the_household_is_not_away(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    house.spells[GUESTS].append((EVENING - HOUR, EVENING + 3 * HOUR))
    assert "away" not in said(house.snapshots(model, EVENING, EVENING + 3 * HOUR))


def test_time_with_guests_teaches_nothing():
    house = House().live(DAYS)
    house.add(GUESTS, "", spells=[(at(2), at(3))], role="guests")
    labels = [Label(at(2, "9:00"), at(2, "15:00"), "dancing")]
    assert "dancing" not in house.train(DAYS, labels).activities


def test_one_visit_to_the_bathroom_is_not_two_residents():
    house, model = evening(2)
    house.do("other", "living_room", EVENING, EVENING + HOUR)
    house.do("bathroom", "bathroom", EVENING, EVENING + 20 * MINUTE)
    house.extra.append((EVENING, ROOM, "bathroom"))
    *_, snapshot = house.snapshots(model, EVENING + 15 * MINUTE, EVENING + 16 * MINUTE)
    assert [snapshot.answers[who].activity for who in ("one", "two")] == ["bathroom", "other"]


def test_residents_with_no_evidence_are_not_all_given_one_persons_activity():
    house = House().live(DAYS + 1)
    house.residents = tuple(Resident(name, name) for name in "abc")
    start, end = house.during("cooking")[-1]
    *_, snapshot = house.snapshots(house.train(DAYS), end - 5 * MINUTE, end - 4 * MINUTE)
    assert start < snapshot.time
    assert snapshot.answers[""].activity == "cooking"
    for name in "abc":
        assert snapshot.answers[name].activity == "other"


def test_two_labels_of_one_resident_do_not_make_them_cook_all_day():
    house = House().live(DAYS + 1)
    house.residents = tuple(Resident(name, name) for name in "ab")
    labels = [Label(*house.during(name)[1], name, "a") for name in ("cooking", "other")]
    snapshots = house.snapshots(house.train(DAYS, labels), at(DAYS), at(DAYS + 1))
    cooking = [
        d.time for d in snapshots if d.answers["a"].activity == "cooking" and not d.time % MINUTE
    ]
    meals = house.during("cooking")
    assert sum(not any(start <= t <= end for start, end in meals) for t in cooking) < 15


def test_one_cooks_while_another_watches_television_with_no_residents_set_up():
    house, model = evening(0)
    watch_tv(house, EVENING, EVENING + HOUR)
    house.do("cooking", "kitchen", EVENING + 10 * MINUTE, EVENING + HOUR)
    for snapshot in house.snapshots(model, EVENING + 15 * MINUTE, EVENING + 55 * MINUTE):
        assert snapshot.ongoing.keys() == {"cooking", "watching_tv"}
        assert [snapshot.areas[room].activity for room in ("kitchen", "living_room", "bathroom")] == [
            "cooking", "watching_tv", EMPTY,
        ]  # fmt: skip


def test_whoever_sits_still_or_sleeps_keeps_a_room_from_being_empty():
    house, model = evening(0)
    sitting = house.snapshots(model, EVENING, EVENING + 15 * MINUTE)
    assert EMPTY not in shown(sitting, "living_room")
    house, model = usual(0)
    night = house.snapshots(model, NIGHT, NIGHT + 2 * HOUR)
    assert {
        (d.areas["bedroom"].activity, d.areas["kitchen"].activity, (*d.ongoing,)) for d in night
    } == {("sleeping", EMPTY, ("sleeping",))}


def test_one_sleeps_while_another_is_up():
    house, model = usual(2)
    house = house.until(bedtime := at(DAYS, "22:00"))
    house.do("sleeping", "bedroom", bedtime, bedtime + 3 * HOUR)
    watch_tv(house, bedtime - 1, bedtime + 2 * HOUR)
    house.extra.append((bedtime, ROOM, "bedroom"))
    snapshots = house.snapshots(model, bedtime + HOUR, bedtime + 110 * MINUTE)
    assert said(snapshots, "one") == {"sleeping"}
    assert said(snapshots) | said(snapshots, "two") <= {"watching_tv", "other"}
    assert all(snapshot.sleepers == ("bedroom",) for snapshot in snapshots)


def test_one_leaves_while_the_other_sits_still():
    house, model = evening(2)
    leave(house, "person.one")
    house.moves("living_room", EVENING + 25 * MINUTE, EVENING + 3 * HOUR, 25 * MINUTE)
    snapshots = house.snapshots(model, EVENING + 6 * MINUTE, EVENING + 3 * HOUR)
    assert said(snapshots, "one") == {"away"}
    assert "away" not in said(snapshots) | said(snapshots, "two")


def test_a_child_asleep_behind_a_quiet_sensor_keeps_the_home_from_being_empty():
    house, _ = usual(2)
    house = house.until(at(DAYS, "21:00"))
    house.add(motion("nursery"), "nursery", "motion")
    for day in range(DAYS + 1):
        house.moves("nursery", at(day, "19:00"), at(day, "19:10"), 50)
        house.moves("nursery", at(day, "19:40"), at(day + 1, "6:30"), 45 * MINUTE)
        house.moves("nursery", at(day + 1, "6:30"), at(day + 1, "6:40"), 50)
    model, left = house.train(DAYS), at(DAYS, "21:00")
    house.use_door(left - 15, leaving=True)
    house.extra.append((left, ROOM, "unknown"))
    for person in PERSONS:
        house.spells[person].append((left + 150, left + 4 * HOUR))
    snapshots = house.snapshots(model, left, left + 3 * HOUR)
    assert "away" not in said(snapshots)
    assert snapshots[-1].areas["nursery"].activity == "sleeping"
    assert said(snapshots[-1:], "one") == said(snapshots[-1:], "two") == {"away"}


def test_a_room_tracker_occupies_a_room_that_has_no_sensor():
    house, _ = evening(2)
    house.add("sensor.study_temperature", "study", "temperature", words=("20", ""), unit="°C")
    model = house.train(DAYS)
    house.use_door(EVENING - 20 * MINUTE, leaving=True)
    house.spells["person.two"].append((EVENING - 18 * MINUTE, EVENING + 2 * HOUR))
    house.extra.append((EVENING, ROOM, "Study"))
    snapshots = house.snapshots(model, EVENING, EVENING + HOUR)
    assert not shown(snapshots, "study") & {EMPTY, "sleeping"}
    assert {snapshot.answers["one"].area for snapshot in snapshots} == {"study"}
    assert "sleeping" not in shown(snapshots, "living_room") | said(snapshots)
    assert snapshots[-1].areas["living_room"].activity == EMPTY


@cache
def own_beds(taught):
    """Return a house in which each of two residents has a bed sensor, and its model."""
    house = House().live(DAYS + 1)
    house.residents, house.owners = (Resident("a", "A"), Resident("b", "B")), {"a": "a", "b": "b"}
    for one in "ab":
        house.add(
            f"binary_sensor.bed_{one}", one, "occupancy", house.during("sleeping"), room="bedroom"
        )
    house.add("binary_sensor.stove", "kitchen", "heat", house.during("cooking"))
    labels = [replace(x, resident=one) for x in house.labels for one in "ab" if taught]
    return house, house.train(DAYS, labels)


@pytest.mark.parametrize("taught", [False, True])
def test_a_sleeper_who_turns_over_changes_nothing(taught):
    house, model = own_beds(taught)
    house = house.until(at(DAYS, "5:00"))
    house.moves("bedroom", at(DAYS, "2:00") + 17, at(DAYS, "4:00"), 20 * MINUTE)
    snapshots = house.snapshots(model, at(DAYS, "1:00"), at(DAYS, "4:30"))
    assert {answer.activity for one in snapshots for answer in one.answers.values()} == {"sleeping"}
    assert shown(snapshots, "bedroom") == {"sleeping"}


@pytest.mark.parametrize("taught", [False, True])
def test_the_one_whose_bed_has_cleared_is_the_one_who_cooks(taught):
    house, model = own_beds(taught)
    house = house.until(up := at(DAYS, "6:00"))
    house.spells["binary_sensor.bed_b"].append((up - 1, up + HOUR))
    house.moves("bedroom", up - 10, up, 10)
    house.do("cooking", "kitchen", up + MINUTE, up + 30 * MINUTE)
    house.spells["binary_sensor.stove"].append((up + 2 * MINUTE, up + 30 * MINUTE))
    snapshots = house.snapshots(model, up + 7 * MINUTE, up + 25 * MINUTE)
    assert (said(snapshots, "a"), said(snapshots, "b")) == ({"cooking"}, {"sleeping"})
    assert shown(snapshots, "bedroom") == {"sleeping"}


@pytest.mark.parametrize("taught", [False, True])
def test_one_watches_television_while_the_other_goes_to_bed(taught):
    house, model = own_beds(taught)
    house = house.until(bedtime := at(DAYS, "22:00"))
    watch_tv(house, bedtime - 1, bedtime + 2 * HOUR)
    house.moves("bedroom", bedtime, bedtime + 3 * MINUTE, 40)
    house.spells["binary_sensor.bed_a"].append((bedtime + 3 * MINUTE, bedtime + 3 * HOUR))
    snapshots = house.snapshots(model, bedtime + 15 * MINUTE, bedtime + 110 * MINUTE)
    assert said(snapshots) == shown(snapshots, "living_room") == {"watching_tv"}
    assert said(snapshots[-1:], "a") == {"sleeping"}

"""Trackers, children and guests in a simulated house. No model here was given a label."""

from functools import cache

import pytest

from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import HOUR, MINUTE, Label, Resident
from tests.engine.house import TV, House, at, motion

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


def said(decisions, who=""):
    return {decision.answers[who].activity for decision in decisions}


@pytest.mark.parametrize("residents", [0, 1, 2])
def test_a_real_departure_shows_within_minutes_and_is_never_certain(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    decisions = house.decisions(model, EVENING + 6 * MINUTE, EVENING + 8 * HOUR)
    answers = [answer for decision in decisions for answer in decision.answers.values()]
    assert {answer.activity for answer in answers} == {"away"}
    assert max(answer.confidence for answer in answers) < 1
    assert {(d.ongoing, *set(d.areas.values())) for d in decisions} == {((), EMPTY)}


def test_a_person_who_is_no_resident_keeps_the_household_at_home():
    house, model = evening(1)
    leave(house, "person.one")
    decisions = house.decisions(model, EVENING + 6 * MINUTE, EVENING + 2 * HOUR)
    assert said(decisions, "one") == {"away"}
    assert "away" not in said(decisions)


@pytest.mark.parametrize("residents", [0, 1, 2])
def test_a_child_and_a_babysitter_keep_the_household_at_home(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    moves = range(EVENING + MINUTE, EVENING + HOUR, 150)
    house.spells[motion("living_room")] += [(time, time + 60) for time in moves]
    house.do("watching_tv", "living_room", EVENING + HOUR, EVENING + 3 * HOUR)
    decisions = house.decisions(model, EVENING + 5 * MINUTE, EVENING + 3 * HOUR)
    assert "away" not in said(decisions)
    assert decisions[-10].answers[""].activity == "watching_tv"
    assert all(said(decisions, who.id) == {"away"} for who in house.residents)


def test_someone_who_came_in_unseen_soon_ends_away_but_a_pet_does_not():
    house, model = evening(2)
    leave(house, *PERSONS)
    house.spells[motion("kitchen")] += [
        (EVENING + n * HOUR, EVENING + n * HOUR + 90) for n in (1, 2)
    ]
    house.do("cooking", "kitchen", came := EVENING + 3 * HOUR, came + HOUR)
    assert said(house.decisions(model, EVENING + 6 * MINUTE, came)) == {"away"}
    assert "away" not in said(house.decisions(model, came + 12 * MINUTE, came + HOUR))


@pytest.mark.parametrize("residents", [0, 1, 2])
@pytest.mark.parametrize("minutes", [3, 30])
def test_phones_that_drift_leave_their_owners_asleep(residents, minutes):
    house, model = usual(residents)
    house = house.until(NIGHT + 2 * HOUR)
    for person in PERSONS:
        house.spells[person].append((NIGHT, NIGHT + minutes * MINUTE))
    decisions = house.decisions(model, NIGHT, NIGHT + HOUR)
    assert {answer.activity for d in decisions for answer in d.answers.values()} == {"sleeping"}


@pytest.mark.parametrize("residents", [0, 2])
def test_with_guests_the_household_is_not_away(residents):
    house, model = evening(residents)
    leave(house, *PERSONS)
    house.spells[GUESTS].append((EVENING - HOUR, EVENING + 3 * HOUR))
    assert "away" not in said(house.decisions(model, EVENING, EVENING + 3 * HOUR))


def test_time_with_guests_teaches_nothing():
    house = House().live(DAYS)
    house.add(GUESTS, "", spells=[(at(2), at(3))], role="guests")
    house.add("binary_sensor.office_motion", "office", "motion")
    house.do("working", "office", at(2, "9:00"), at(2, "15:00"))
    assert "working" not in house.train(DAYS).activities


def test_one_visit_to_the_bathroom_is_not_two_residents():
    house, model = evening(2)
    house.do("other", "living_room", EVENING, EVENING + HOUR)
    house.do("bathroom", "bathroom", EVENING, EVENING + 20 * MINUTE)
    house.extra.append((EVENING, ROOM, "bathroom"))
    (decision,) = house.decisions(model, EVENING + 15 * MINUTE, EVENING + 16 * MINUTE)
    assert [decision.answers[who].activity for who in ("one", "two")] == ["bathroom", "other"]


def test_residents_with_no_evidence_are_not_all_given_one_persons_activity():
    house = House().live(DAYS + 1)
    house.residents = tuple(Resident(name, name) for name in "abc")
    start, end = house.during("cooking")[-1]
    (decision,) = house.decisions(house.train(DAYS), end - 5 * MINUTE, end - 4 * MINUTE)
    assert start < decision.time
    assert decision.answers[""].activity == "cooking"
    for name in "abc":
        assert decision.answers[name].activity == "other"
        assert decision.answers[name].confidence < 0.8


def test_two_labels_of_one_resident_do_not_make_them_cook_all_day():
    house = House().live(DAYS + 1)
    house.residents = tuple(Resident(name, name) for name in "ab")
    labels = [Label(*house.during(name)[1], name, "a") for name in ("cooking", "other")]
    decisions = house.decisions(house.train(DAYS, labels), at(DAYS), at(DAYS + 1))
    cooking = [d.time for d in decisions if d.answers["a"].activity == "cooking"]
    meals = house.during("cooking")
    assert sum(not any(start <= t <= end for start, end in meals) for t in cooking) < 15


def test_one_cooks_while_another_watches_television_with_no_residents_set_up():
    house, model = evening(0)
    watch_tv(house, EVENING, EVENING + HOUR)
    house.do("cooking", "kitchen", EVENING + 10 * MINUTE, EVENING + HOUR)
    for decision in house.decisions(model, EVENING + 15 * MINUTE, EVENING + 55 * MINUTE):
        assert decision.ongoing == ("cooking", "watching_tv")
        assert [decision.areas[room] for room in ("kitchen", "living_room", "bathroom")] == [
            "cooking", "watching_tv", EMPTY,
        ]  # fmt: skip


def test_whoever_sits_still_or_sleeps_keeps_a_room_from_being_empty():
    house, model = evening(0)
    sitting = house.decisions(model, EVENING, EVENING + 15 * MINUTE)
    assert EMPTY not in {decision.areas["living_room"] for decision in sitting}
    house, model = usual(0)
    night = house.decisions(model, NIGHT, NIGHT + 2 * HOUR)
    assert {(d.areas["bedroom"], d.areas["kitchen"], d.ongoing) for d in night} == {
        ("sleeping", EMPTY, ("sleeping",))
    }


def test_one_sleeps_while_another_is_up():
    house, model = usual(2)
    house = house.until(bedtime := at(DAYS, "22:00"))
    house.do("sleeping", "bedroom", bedtime, bedtime + 3 * HOUR)
    watch_tv(house, bedtime - 1, bedtime + 2 * HOUR)
    house.extra.append((bedtime, ROOM, "bedroom"))
    decisions = house.decisions(model, bedtime + 45 * MINUTE, bedtime + 110 * MINUTE)
    assert said(decisions, "one") == {"sleeping"}
    assert said(decisions) | said(decisions, "two") <= {"watching_tv", "other"}
    assert {decision.areas["bedroom"] for decision in decisions} == {"sleeping"}

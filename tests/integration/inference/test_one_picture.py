"""The household, the residents, the rooms and the reasons all tell the same story."""

import pytest
from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import SENSOR, activity, advance, call, cook, play
from tests.integration.inference.helpers import (
    ANYONE,
    MODE,
    ONE,
    TWO,
    anyone,
    everyone,
    go_to_bed,
    leave,
    rooms,
    walk_through,
)

pytestmark = pytest.mark.usefixtures("every_entity")


@pytest.fixture
async def breakfast(hass, freezer, couple):
    """Resident 1 has got up and cooks, and Resident 2 sleeps on."""
    await advance(hass, freezer, 11 * 3600)
    await walk_through(hass, freezer, "living_room")
    await go_to_bed(hass, freezer, 1, 2, minutes=7 * 60)
    await play(hass, freezer, bed_1="off")
    await cook(hass, freezer)
    await advance(hass, freezer, 480, step=60)
    return couple


async def test_one_cooks_while_the_other_sleeps(hass, breakfast):
    assert everyone(hass) == "cooking cooking sleeping"
    assert anyone(hass) == {"home", "cooking", "sleeping"}
    assert not hass.states.get(f"{ANYONE}away")
    assert not hass.states.get(f"{ANYONE}other")


async def test_the_bedroom_sleeps_on_while_the_other_cooks(hass, breakfast):
    assert rooms(hass) == {"kitchen": "cooking", "bedroom": "sleeping"}


async def test_whoever_sits_still_with_their_phone_at_home_is_not_away(hass, freezer, couple):
    await go_to_bed(hass, freezer, 2, minutes=30)

    assert activity(hass, ONE) != "away"


async def test_all_are_unavailable_when_nothing_can_be_seen(hass, freezer, couple):
    for entity in couple.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await advance(hass, freezer, 1)

    occupied = "binary_sensor.home_activity_kitchen_occupied"
    others = (SENSOR, ONE, occupied, f"{ANYONE}home", f"{ANYONE}cooking")
    assert {*rooms(hass).values(), *(activity(hass, one) for one in others)} == {"unavailable"}
    assert activity(hass, MODE) == "home"


@pytest.mark.parametrize(
    ("who", "word", "doing", "where"),
    [
        (ONE, "eating", {"home", "eating", "sleeping"}, {"kitchen": "eating"}),
        (ONE, "showering", {"home", "showering", "sleeping"}, {"bathroom": "showering"}),
        (ONE, "toileting", {"home", "toileting", "sleeping"}, {"bathroom": "toileting"}),
        (ONE, "away", {"home", "sleeping"}, {"kitchen": "empty", "bedroom": "sleeping"}),
        (TWO, "relaxing", {"home", "cooking", "relaxing"}, {"bedroom": "relaxing"}),
        (SENSOR, "eating", {"home", "eating", "sleeping"}, {"kitchen": "eating"}),
        (SENSOR, "sleeping", {"home", "sleeping"}, {"kitchen": "empty", "bedroom": "sleeping"}),
        (SENSOR, "away", set(), {"kitchen": "empty", "bedroom": "empty"}),
    ],
)
async def test_they_obey_a_correction(hass, breakfast, who, word, doing, where):
    await call(hass, "correct", activity=word, resident=who)

    assert anyone(hass) == doing
    assert {room: rooms(hass).get(room, "empty") for room in where} == where

    await call(hass, "stop_label", resident=who)
    assert (everyone(hass), rooms(hass)["kitchen"]) == ("cooking cooking sleeping", "cooking")


async def test_toileting_lands_in_the_only_bathroom(hass, freezer, coordinator):
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 3600)

    await call(hass, "correct", activity="toileting")

    assert activity(hass, "sensor.home_activity_bathroom") == "toileting"
    assert activity(hass, "sensor.home_activity_bedroom") != "toileting"


async def test_a_sleeper_who_was_taken_for_away_is_put_in_the_bedroom(hass, freezer, couple):
    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 1800)

    await call(hass, "correct", activity="sleeping", resident=ONE)

    assert (anyone(hass), rooms(hass)) == ({"home", "sleeping"}, {"bedroom": "sleeping"})


async def test_when_both_have_just_left_the_home_is_away(hass, freezer, couple):
    await walk_through(hass, freezer, "bathroom")

    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 120, step=60)

    assert (everyone(hass), anyone(hass), rooms(hass)) == ("away away away", set(), {})
    assert activity(hass, MODE) == "away"


async def test_they_work_with_no_residents(hass, freezer, taught):
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 1800, step=300)
    assert anyone(hass) == {"home", "sleeping"}

    await play(hass, freezer, bed="off")
    await cook(hass, freezer)
    assert {"home", "cooking"} <= anyone(hass)
    assert hass.states.get(SENSOR).attributes["area"] == "Kitchen"


async def test_nobody_sleeps_in_a_bed_that_has_been_left(hass, freezer, taught):
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 1800, step=300)

    await play(hass, freezer, bed="off")
    await cook(hass, freezer)
    await advance(hass, freezer, 900, step=300)

    assert anyone(hass) == {"home", "cooking"}


async def test_a_residents_room_shows_on_their_sensor_only(hass, breakfast):
    areas = [hass.states.get(one).attributes["area"] for one in (SENSOR, ONE, TWO)]
    assert areas == [None, "Kitchen", "Bedroom"]

    await call(hass, "correct", activity="away", resident=ONE)
    assert hass.states.get(ONE).attributes["area"] is None


async def test_nothing_but_their_own_entities_names_a_resident(hass, freezer, breakfast):
    own = next(iter(breakfast.layout.residents))
    await play(hass, freezer, bed_1="on")
    await advance(hass, freezer, 60)

    for state in hass.states.async_all():
        if "resident_1" not in state.entity_id:
            assert "Resident 1" not in str(state.attributes)
            assert own not in str(state.attributes)
    assert not er.async_get(hass).async_get("sensor.home_activity_resident_1")


async def test_why_fits_the_answer_all_day(hass, freezer, couple):
    steps = [
        {"kitchen_motion": "on"}, {"stove": "on"}, {"bathroom_motion": "on"},
        {"kitchen_motion": "off", "stove": "off"}, {"bathroom_motion": "off", "bed_1": "on"},
        {"bed_2": "on"}, {}, {"bed_1": "off", "kitchen_motion": "on"}, {"stove": "on"},
    ]  # fmt: skip
    explained = set()
    for step in steps:
        await play(hass, freezer, **step)
        for seconds in (1, 60, 900):
            await advance(hass, freezer, seconds)
            for who in (SENSOR, ONE, TWO):
                why = await call(hass, "explain", resident=who)
                rivals = {one["activity"]: one["confidence"] for one in why["runners_up"]}
                assert why["activity"] == activity(hass, who) not in rivals
                assert why["confidence"] >= max(0.25, *rivals.values(), 0), (step, who)
                assert why["confidence"] + sum(rivals.values()) <= 1.02, (step, who)
                explained.add(why["activity"])
    assert {"cooking", "sleeping"} <= explained

"""The triggers and the condition, aimed at an area, a floor, anyone or the mode."""

import pytest
from homeassistant.components.websocket_api.automation import (
    async_get_conditions_for_target,
    async_get_triggers_for_target,
)
from homeassistant.helpers import entity_registry as er

from tests.automation.helpers import (
    MODE,
    ONE,
    REPORT,
    TWO,
    activities,
    lose_sight,
    say,
    say_both,
    set_mode,
    when,
)
from tests.integration.helpers import SENSOR, activity, advance, play, restart

KITCHEN = "sensor.home_activity_kitchen"
ANYONE = "binary_sensor.home_activity_anyone_"
KITCHEN_OCCUPIED = "binary_sensor.home_activity_kitchen_occupied"
DOWNSTAIRS_OCCUPIED = "binary_sensor.home_activity_downstairs_occupied"
DOWNSTAIRS = {"floor_id": "downstairs"}


@pytest.fixture(autouse=True)
async def everyone_is_out(hass, couple):
    await say(hass, "away")


def changes(calls):
    return [(x.data["from_activity"], x.data["to_activity"]) for x in calls]


@pytest.mark.parametrize("target", [KITCHEN, {"area_id": "kitchen"}])
async def test_an_activity_starts_in_an_area(hass, automate, target):
    report = REPORT | {"area_id": "{{ trigger.area_id }}"}
    calls = await automate(report, triggers=when("started", target))

    await say_both(hass, "cooking", "sleeping")
    await say(hass, "away", ONE)

    assert [each.data for each in calls] == [
        {
            "entity_id": KITCHEN,
            "area_id": "kitchen",
            "resident": None,
            "activity": "cooking",
            "activity_name": "Cooking",
            "from_activity": "empty",
            "to_activity": "cooking",
            "confidence": 1,
        }
    ]


async def test_an_area_has_been_empty_for_a_while(hass, freezer, automate):
    await say(hass, "cooking", ONE)
    trigger = when("started", KITCHEN, activity="empty", **{"for": 90})
    calls = await automate(REPORT, triggers=trigger)

    await say(hass, "away", ONE)
    await advance(hass, freezer, 89)
    assert not calls
    await advance(hass, freezer, 1)
    assert activities(calls) == ["empty"]


@pytest.mark.parametrize("target", [DOWNSTAIRS, DOWNSTAIRS_OCCUPIED])
async def test_a_floor_is_empty_only_once_all_its_rooms_are(hass, freezer, automate, target):
    await say(hass, "cooking", ONE)
    await play(hass, freezer, living_room_motion="on")
    await say(hass, "other", TWO)
    report = REPORT | {"floor_id": "{{ trigger.floor_id }}"}
    calls = await automate(report, triggers=when("started", target, activity="empty"))

    await say(hass, "sleeping", ONE)
    assert activity(hass, KITCHEN) == "empty"
    assert not calls

    await say(hass, "away")
    assert [(x.data["floor_id"], x.data["entity_id"]) for x in calls] == [
        ("downstairs", DOWNSTAIRS_OCCUPIED)
    ]


async def test_a_floor_does_what_any_of_its_rooms_does(hass, freezer, automate):
    await play(hass, freezer, living_room_motion="on")
    await say(hass, "relaxing", TWO)
    triggers = [when(what, DOWNSTAIRS, activity="cooking") for what in ("started", "ended")]
    calls = await automate(REPORT, triggers=triggers)

    await say(hass, "cooking", ONE)
    assert activities(calls) == ["cooking"]
    await say(hass, "showering", ONE)
    assert activities(calls) == ["cooking", "cooking"]


@pytest.mark.parametrize("target", [KITCHEN_OCCUPIED, DOWNSTAIRS_OCCUPIED, DOWNSTAIRS])
async def test_a_place_stays_occupied_while_its_activity_changes(hass, freezer, automate, target):
    triggers = [when("started", target), when("ended", target, lasted=150)]
    calls = await automate(REPORT, triggers=triggers)

    for doing in ("cooking", "washing_dishes", "away"):
        await say(hass, doing, ONE)
        await advance(hass, freezer, 100)

    assert changes(calls) == [("empty", "occupied"), ("occupied", "empty")]


async def test_the_condition_knows_how_long_a_place_has_been_occupied(hass, freezer, condition):
    passes = await condition(KITCHEN_OCCUPIED, **{"for": 150})
    found = []
    for doing in ("cooking", "washing_dishes", "away"):
        await say(hass, doing, ONE)
        await advance(hass, freezer, 100)
        found.append(await passes())
    assert found == [False, True, False]


async def test_a_sleeper_stays_in_bed_when_the_other_moves(hass, freezer):
    await say_both(hass, "relaxing", "sleeping")
    await play(hass, freezer, living_room_motion="on")
    assert activity(hass, "sensor.home_activity_bedroom") == "sleeping"


async def test_a_mode_starts_and_ends(hass, automate):
    triggers = [when(what, MODE, activity="Holiday") for what in ("started", "ended")]
    await set_mode(hass, "home")
    calls = await automate(REPORT, triggers=triggers)

    for mode in ("holiday", "holiday", "home", "away"):
        await set_mode(hass, mode)

    assert changes(calls) == [("home", "holiday"), ("holiday", "home")]


@pytest.mark.parametrize("what", ["sleeping", "home"])
async def test_the_first_starts_it_and_the_last_ends_it(hass, automate, what):
    calls = await automate(
        REPORT, triggers=[when("started", ANYONE + what), when("ended", ANYONE + what)]
    )

    fired = []
    for who, doing in ((ONE, "sleeping"), (TWO, "sleeping"), (ONE, "away"), (TWO, "away")):
        await say(hass, doing, who)
        fired.append(len(calls))

    assert fired == [1, 1, 1, 2]
    assert changes(calls) == [(None, what), (what, None)]


async def test_the_households_device_means_the_household_alone(hass, automate):
    target = {"device_id": er.async_get(hass).async_get(SENSOR).device_id}
    calls = await automate(REPORT, triggers=when("started", target))

    await say_both(hass, "cooking", "sleeping")

    assert [each.data["entity_id"] for each in calls] == [SENSOR]


async def test_a_restart_fires_nothing(hass, freezer, couple, automate):
    await say_both(hass, "cooking", "sleeping")
    targets = [KITCHEN, DOWNSTAIRS_OCCUPIED, MODE, f"{ANYONE}sleeping", f"{ANYONE}home"]
    calls = await automate(REPORT, triggers=[when("started", targets), when("ended", targets)])

    await lose_sight(hass)
    await restart(hass, couple)
    await lose_sight(hass, "off")
    await advance(hass, freezer, 240, step=60)

    assert activity(hass, KITCHEN) == "cooking"
    assert not calls


@pytest.mark.parametrize(
    ("target", "options", "expected"),
    [
        (f"{ANYONE}sleeping", {}, [False, True]),
        (f"{ANYONE}home", {}, [False, True]),
        (KITCHEN, {}, [False, True]),
        (KITCHEN, {"activity": "empty"}, [True, False]),
        (KITCHEN_OCCUPIED, {}, [False, True]),
        (DOWNSTAIRS, {"activity": "empty"}, [True, False]),
        (DOWNSTAIRS, {"activity": "cooking", "behavior": "all"}, [False, True]),
        ({"floor_id": "upstairs"}, {"activity": "sleeping"}, [False, True]),
        (MODE, {"activity": ["away", "holiday"]}, [True, False]),
    ],
)
async def test_the_condition_takes_them(hass, condition, target, options, expected):
    passes = await condition(target, **options)

    before = await passes()
    await say_both(hass, "cooking", "sleeping")

    assert [before, await passes()] == expected


async def test_the_editor_offers_them_for_every_target_but_a_gate(hass, couple):
    gate = "binary_sensor.home_activity_kitchen_gate"
    er.async_get(hass).async_update_entity(gate, disabled_by=None)
    await restart(hass, couple)
    assert hass.states.get(gate)
    entities = (SENSOR, ONE, MODE, KITCHEN, KITCHEN_OCCUPIED, DOWNSTAIRS_OCCUPIED)
    entities += (f"{ANYONE}home", f"{ANYONE}sleeping", gate)

    for target in (DOWNSTAIRS, *({"entity_id": one} for one in entities)):
        offered = await async_get_triggers_for_target(hass, target, False)
        offered |= await async_get_conditions_for_target(hass, target, False)
        ours = [name for name in offered if name.startswith("home_activity.")]
        assert len(ours) == (0 if gate in target.values() else 3), target

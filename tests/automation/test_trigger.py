"""The triggers in a running automation. Their rules of timing are in test_firings.py."""

import probatio
import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.trigger import async_get_all_descriptions, async_validate_trigger_config

from tests.automation.helpers import ONE, REPORT, TWO, activities, lose_sight, say, when
from tests.integration.helpers import (
    SENSOR,
    activity,
    advance,
    archived,
    cook,
    play,
    restart,
    set_up,
)
from tests.integration.tidy_life import teach


async def test_a_start_fires_once_and_says_what_happened(hass, freezer, couple, automate):
    calls = await automate(REPORT, triggers=when("started", activity="Watching TV"))
    await say(hass, "cooking")
    await say(hass, "watching_tv")
    await advance(hass, freezer, 120, step=60)
    assert [each.data for each in calls] == [
        {
            "entity_id": SENSOR,
            "resident": None,
            "activity": "watching_tv",
            "activity_name": "Watching TV",
            "from_activity": "cooking",
            "to_activity": "watching_tv",
            "confidence": 1,
        }
    ]


@pytest.mark.parametrize(("confidence", "expected"), [(0.6, ["cooking"]), (1, [])])
async def test_the_sensors_start_what_the_model_is_sure_enough_of(
    hass, freezer, home, automate, confidence, expected
):
    await teach(await set_up(hass))
    await advance(hass, freezer, 200, step=100)
    trigger = when("started", activity="cooking", min_confidence=confidence)
    calls = await automate(REPORT, triggers=trigger)

    await cook(hass, freezer)
    await advance(hass, freezer, 180, step=60)

    assert activity(hass) == "cooking"
    assert activities(calls) == expected


async def test_each_targeted_resident_fires_on_their_own(hass, couple, automate):
    await say(hass, "relaxing")
    calls = await automate(REPORT, triggers=when("started", [TWO, "sensor.kitchen_temperature"]))
    await say(hass, "working", TWO)
    await say(hass, "cooking", ONE)
    assert [(c.data["resident"], c.data["activity"]) for c in calls] == [("Resident 2", "working")]


async def test_a_resident_can_be_targeted_by_their_device(hass, couple, automate):
    await say(hass, "relaxing")
    target = {"device_id": er.async_get(hass).async_get(ONE).device_id}
    calls = await automate(REPORT, triggers=when("started", target))
    await say(hass, "eating", ONE)
    await say(hass, "cooking", TWO)
    assert activities(calls) == ["eating"]


async def test_an_end_fires_on_the_second_that_its_wait_is_over(hass, freezer, couple, automate):
    options = {"activity": ["cooking", "eating"], "lasted": 60, "for": "00:01:15"}
    calls = await automate(REPORT, triggers=when("ended", **options))
    for doing, seconds in [("eating", 30), ("cooking", 90), ("relaxing", 74)]:
        await say(hass, doing)
        await advance(hass, freezer, seconds)
    assert not calls
    await advance(hass, freezer, 1)
    assert [(c.data["activity"], c.data["to_activity"]) for c in calls] == [("cooking", "relaxing")]


async def test_losing_and_regaining_sight_fires_nothing(hass, freezer, couple, automate):
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])
    await lose_sight(hass)
    await advance(hass, freezer, 120, step=60)
    assert activity(hass) == "unavailable"
    await lose_sight(hass, "off")
    await advance(hass, freezer, 60)
    assert activity(hass) != "unavailable"
    assert not calls


async def test_a_new_model_fires_nothing(hass, freezer, home, automate):
    coordinator = await set_up(hass)
    await advance(hass, freezer, 200, step=100)
    await cook(hass, freezer)
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])

    await teach(coordinator)

    assert hass.states.get(SENSOR).attributes["model"] == "taught"
    assert not calls
    await say(hass, "working")
    assert len(calls) == 2


async def test_a_restart_fires_nothing_and_the_trigger_still_works(hass, freezer, couple, automate):
    await say(hass, "cooking")
    calls = await automate(REPORT, triggers=[when("started"), when("ended")])
    await restart(hass, couple)
    await advance(hass, freezer, 240, step=60)
    assert activity(hass) == "cooking"
    assert not calls

    await say(hass, "eating")
    assert sorted(activities(calls)) == ["cooking", "eating"]


@pytest.mark.parametrize("stopped", ["automation", "integration"])
async def test_a_wait_ends_with_what_it_belongs_to(hass, freezer, couple, automate, stopped):
    calls = await automate(triggers=when("started", **{"for": 30}))
    await say(hass, "cooking")
    if stopped == "automation":
        await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)
    else:
        await hass.config_entries.async_unload(couple.entry.entry_id)
    await advance(hass, freezer, 31)
    assert not calls


async def test_what_a_delayed_automation_switches_is_no_evidence(hass, freezer, couple, automate):
    calls = await automate(triggers=when("started", **{"for": 300}))
    await say(hass, "cooking")
    await advance(hass, freezer, 301, step=50)
    hass.states.async_set("light.kitchen", "on", context=calls[0].context)
    hass.states.async_set("binary_sensor.stove", "on")
    await advance(hass, freezer, 2)
    assert "on" not in await archived(couple, "light.kitchen")
    assert "on" in await archived(couple, "binary_sensor.stove")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"min_confidence": 80}, probatio.Invalid, "at most 1"),
        ({"lasted": 60}, probatio.Invalid, "lasted"),
        ({"activity": "coking"}, ServiceValidationError, "coking"),
    ],
)
async def test_a_mistake_is_refused(hass, couple, options, error, message):
    config = when("started", **options)
    with pytest.raises(error, match=message):
        await async_validate_trigger_config(hass, [{"platform": config.pop("trigger"), **config}])


async def test_the_editor_is_offered_both_triggers(hass, couple):
    offered = await async_get_all_descriptions(hass)
    fields = {"activity", "min_confidence", "for"}
    assert set(offered["home_activity.activity_started"]["fields"]) == fields
    assert set(offered["home_activity.activity_ended"]["fields"]) == fields | {"lasted"}


@pytest.mark.parametrize(("seconds", "kept"), [(20, True), (120, False)])
async def test_a_false_start_does_not_restart_an_activity(hass, freezer, couple, seconds, kept):
    await say(hass, "sleeping")
    since = hass.states.get(SENSOR).attributes["since"]
    await advance(hass, freezer, 600, step=300)
    await say(hass, "other")
    await advance(hass, freezer, seconds)

    await say(hass, "sleeping")

    assert (hass.states.get(SENSOR).attributes["since"] == since) is kept


async def test_sensors_that_drop_out_one_by_one_wake_nobody(hass, freezer, home):
    await teach(await set_up(hass))
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 1200, step=300)
    before = hass.states.get(SENSOR)
    await lose_sight(hass)
    await advance(hass, freezer, 300)

    hass.states.async_set("binary_sensor.bed", "on")
    await play(hass, freezer, stove="off", kitchen_motion="off", bathroom_motion="off")

    assert before.state == activity(hass) == "sleeping"
    assert hass.states.get(SENSOR).attributes["since"] == before.attributes["since"]

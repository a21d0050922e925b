import pytest
from homeassistant.helpers.condition import async_get_all_descriptions

from tests.automation.helpers import ONE, TWO, lose_sight, say
from tests.integration.helpers import SENSOR, activity, advance, play


@pytest.mark.parametrize(
    ("doing", "expected"), [("cooking", True), ("eating", True), ("working", False)]
)
async def test_it_needs_one_of_the_activities(hass, couple, condition, doing, expected):
    passes = await condition(SENSOR, activity=["Cooking", "eating"])
    await say(hass, doing)
    assert await passes() == expected


async def test_it_needs_the_confidence(hass, freezer, couple, condition):
    passes = await condition(SENSOR, min_confidence=1)
    await play(hass, freezer, living_room_motion="on")
    assert not await passes()
    await say(hass, activity(hass))
    assert await passes()


async def test_it_needs_the_duration(hass, freezer, couple, condition):
    passes = await condition(SENSOR, activity="sleeping", **{"for": {"minutes": 2}})
    await say(hass, "sleeping")
    await advance(hass, freezer, 119)
    assert not await passes()
    await advance(hass, freezer, 1)
    assert await passes()


@pytest.mark.parametrize(("behavior", "with_one"), [("any", True), ("all", False)])
async def test_any_or_all_of_the_residents(hass, couple, condition, behavior, with_one):
    passes = await condition([ONE, TWO], activity="sleeping", behavior=behavior)
    await say(hass, "sleeping", ONE)
    assert await passes() == with_one
    await say(hass, "sleeping", TWO)
    assert await passes()


async def test_all_of_nobody_does_not_pass(couple, condition):
    passes = await condition("sensor.kitchen_temperature", behavior="all")
    assert not await passes()


async def test_it_does_not_pass_while_nothing_can_be_seen(hass, freezer, couple, condition):
    passes = await condition(SENSOR)
    assert await passes()
    await lose_sight(hass)
    await advance(hass, freezer, 120, step=60)
    assert not await passes()


async def test_it_does_not_pass_without_the_integration(hass, couple, condition):
    passes = await condition(SENSOR)
    assert await passes()
    await hass.config_entries.async_unload(couple.entry.entry_id)
    assert not await passes()


async def test_the_editor_is_offered_the_condition(hass, couple):
    fields = (await async_get_all_descriptions(hass))["home_activity.is_doing"]["fields"]
    assert set(fields) == {"activity", "behavior", "min_confidence", "for"}

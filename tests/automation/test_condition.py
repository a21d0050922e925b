import pytest
from homeassistant.helpers.condition import async_get_all_descriptions

from tests.integration.helpers import SENSOR, advance

BOTH = ["sensor.resident_1_activity", "sensor.resident_2_activity"]


@pytest.fixture
def condition(hass, automate):
    """Put a condition into an automation, and return a function that says whether it passes."""

    async def condition(target=SENSOR, **options):
        config = {"condition": "home_activity.is_doing", "target": {"entity_id": target}}
        calls = await automate(
            triggers={"trigger": "event", "event_type": "try"},
            conditions=config | {"options": options},
        )

        async def passes():
            calls.clear()
            hass.bus.async_fire("try")
            await hass.async_block_till_done()
            return bool(calls)

        return passes

    return condition


@pytest.mark.parametrize(
    ("doing", "confidence", "expected"),
    [("cooking", 0.8, True), ("eating", 1, True), ("cooking", 0.79, False), (None, 0, False)],
)
async def test_it_needs_the_activity_and_the_confidence(
    oracle, condition, doing, confidence, expected
):
    passes = await condition(activity=["Cooking", "eating"], min_confidence=0.8)
    assert not await passes()
    await oracle.say(doing, confidence)
    assert await passes() == expected


async def test_it_needs_the_duration(hass, freezer, oracle, condition):
    passes = await condition(activity="sleeping", **{"for": {"minutes": 2}})
    await oracle.say("sleeping")
    await advance(hass, freezer, 119)
    assert not await passes()
    await advance(hass, freezer, 1)
    assert await passes()


@pytest.mark.parametrize(("behavior", "with_one"), [("any", True), ("all", False)])
async def test_any_or_all_of_the_residents(oracle, condition, behavior, with_one):
    passes = await condition(BOTH, activity="sleeping", behavior=behavior)
    await oracle.say("sleeping", who="Resident 1")
    assert await passes() == with_one
    await oracle.say("sleeping", who="Resident 2")
    assert await passes()


async def test_all_of_nobody_does_not_pass(oracle, condition):
    passes = await condition("sensor.kitchen_temperature", activity="other", behavior="all")
    assert not await passes()


async def test_it_does_not_pass_without_the_integration(hass, oracle, condition):
    passes = await condition(activity="other")
    assert await passes()
    await hass.config_entries.async_unload(oracle.coordinator.entry.entry_id)
    assert not await passes()


async def test_the_editor_is_offered_the_condition(hass, oracle):
    fields = (await async_get_all_descriptions(hass))["home_activity.is_doing"]["fields"]
    assert set(fields) == {"activity", "behavior", "min_confidence", "for"}

"""What our own output causes is no evidence, live or in training."""

import pytest
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from tests.integration.helpers import (
    SENSOR,
    activity,
    add_device,
    add_entity,
    advance,
    archived,
    key,
    play,
    restart,
)

LIGHT = "light.kitchen"
ON = {"action": "light.turn_on", "target": {"entity_id": LIGHT}}
WHEN_COOKING = {"trigger": "state", "entity_id": SENSOR, "to": "cooking"}
WHEN_STOVE = {"trigger": "state", "entity_id": "binary_sensor.stove", "to": "on"}
AUTOMATIONS = {
    "directly": [{"triggers": WHEN_COOKING, "actions": ON}],
    "after a delay": [{"triggers": WHEN_COOKING | {"for": 20}, "actions": ON}],
    "by script": [{"triggers": WHEN_COOKING, "actions": {"action": "script.light_up"}}],
    "by scene": [{"triggers": WHEN_COOKING, "actions": {"scene": "scene.bright"}}],
    "by our trigger": [
        {
            "triggers": {
                "trigger": "home_activity.activity_started",
                "target": {"entity_id": SENSOR},
            },
            "actions": ON,
        }
    ],
    "by a gate": [
        {
            "triggers": {
                "trigger": "state",
                "entity_id": "binary_sensor.home_activity_kitchen_gate",
            },
            "actions": ON,
        }
    ],
    "through two more automations": [
        {"triggers": WHEN_COOKING, "actions": {"event": "first"}},
        {"triggers": {"trigger": "event", "event_type": "first"}, "actions": {"event": "second"}},
        {"triggers": {"trigger": "event", "event_type": "second"}, "actions": ON},
    ],
    "by template": [
        {
            "triggers": {
                "trigger": "template",
                "value_template": "{{ is_state('sensor.home_activity', 'cooking') }}",
            },
            "actions": ON,
        }
    ],
    "on our condition": [
        {
            "triggers": WHEN_STOVE | {"for": 100},
            "conditions": {"condition": "state", "entity_id": SENSOR, "state": "cooking"},
            "actions": ON,
        }
    ],
}


async def automate(hass, automations):
    async def turn_on(call):
        hass.states.async_set(LIGHT, "on", context=call.context)

    assert await async_setup_component(hass, "light", {})
    hass.services.async_register("light", "turn_on", turn_on)
    assert await async_setup_component(hass, "script", {"script": {"light_up": {"sequence": ON}}})
    assert await async_setup_component(
        hass, "scene", {"scene": {"name": "bright", "entities": {LIGHT: "on"}}}
    )
    assert await async_setup_component(hass, "automation", {"automation": automations})
    await hass.async_block_till_done()


async def by_us(hass, freezer, runtime, entity_id, state):
    hass.states.async_set(entity_id, state, context=Context(parent_id=runtime.feedback.claim().id))
    await advance(hass, freezer, 10)


async def by_hand(hass, freezer, entity_id, state):
    hass.states.async_set(entity_id, state)
    await advance(hass, freezer, 10)


@pytest.mark.parametrize("way", AUTOMATIONS)
async def test_a_light_that_we_switched_on_is_not_evidence(hass, freezer, taught, way):
    await automate(hass, AUTOMATIONS[way])

    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 150, step=30)

    assert (activity(hass), activity(hass, LIGHT)) == ("cooking", "on")
    assert taught.feed.states[key(hass, LIGHT)] == "off"
    assert await archived(taught, LIGHT) == ["off"]


async def test_the_light_does_not_keep_us_cooking(hass, freezer, taught):
    await automate(hass, AUTOMATIONS["directly"])
    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 180, step=60)

    await play(hass, freezer, stove="off", kitchen_motion="off")
    await advance(hass, freezer, 900, step=60)

    assert (activity(hass), activity(hass, LIGHT)) == ("other", "on")


async def test_an_automation_that_has_nothing_to_do_with_us_is_evidence(hass, freezer, taught):
    await automate(hass, [{"triggers": WHEN_STOVE, "actions": ON}])

    await play(hass, freezer, stove="on")
    await advance(hass, freezer, 10)

    assert await archived(taught, LIGHT) == ["off", "on"]


async def test_a_light_that_we_switched_off_is_neither_off_nor_on(hass, freezer, taught):
    await by_hand(hass, freezer, LIGHT, "on")
    await by_us(hass, freezer, taught, LIGHT, "off")
    assert taught.feed.states[key(hass, LIGHT)] == "unknown"

    await by_hand(hass, freezer, LIGHT, "on")
    states = await archived(taught, LIGHT)
    assert states[:2] == ["off", "on"]
    assert states[2] in {"unknown", "unavailable"}
    assert states[-1] == "on"


async def test_it_stays_hidden_through_a_dropout_and_a_restart(hass, freezer, taught):
    await by_us(hass, freezer, taught, LIGHT, "on")
    await by_us(hass, freezer, taught, LIGHT, "unavailable")
    await by_hand(hass, freezer, LIGHT, "on")
    runtime = await restart(hass, taught)
    await by_hand(hass, freezer, LIGHT, "unavailable")
    await by_hand(hass, freezer, LIGHT, "on")
    assert "on" not in await archived(runtime, LIGHT)

    await by_hand(hass, freezer, LIGHT, "off")
    await by_hand(hass, freezer, LIGHT, "on")
    assert (await archived(runtime, LIGHT))[-1] == "on"


async def test_a_blind_that_arrives_late_is_still_our_doing(hass, freezer, taught, trainings):
    add_entity(hass, "cover.blind", "Bedroom", "closed")
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, "cover.blind", "opening")
    await by_hand(hass, freezer, "cover.blind", "open")
    assert taught.feed.states[key(hass, "cover.blind")] == "closed"

    await by_us(hass, freezer, taught, "cover.blind", "closed")
    assert not taught.feedback.hidden


async def test_a_lamps_meter_does_not_give_it_away(hass, freezer, taught, trainings):
    device = add_device(hass, "hall")
    add_entity(hass, "light.hall", device_id=device.id)
    meter = add_entity(hass, "sensor.hall_power", None, "0", "power", "W", device_id=device.id)
    await advance(hass, freezer, 2, step=1)
    seen = []

    for ours, state, watts in (
        (True, "on", 9),
        (False, "off", 0),
        (False, "on", 8),
        (True, "off", 0),
    ):
        context = taught.feedback.claim() if ours else None
        hass.states.async_set("light.hall", state, context=context)
        await by_hand(hass, freezer, meter.entity_id, watts)
        seen.append(taught.feed.states[meter.id])

    assert seen == ["0", "0", "8", "unknown"]


async def test_a_robot_that_we_sent_out_is_known_to_be_out(hass, freezer, taught, trainings):
    add_entity(hass, "vacuum.robot", state="docked")
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, "vacuum.robot", "cleaning")

    assert (await archived(taught, "vacuum.robot"))[-1] == "cleaning"

"""What our own output causes is no evidence, live or in training."""

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from tests.integration.helpers import (
    NOON,
    SENSOR,
    activity,
    add_device,
    add_entity,
    advance,
    archived,
    key,
    play,
    restart,
    set_up,
    subentry,
)

LIGHT = "light.kitchen"
ON = {"action": "light.turn_on", "target": {"entity_id": LIGHT}}
WHEN_COOKING = {"trigger": "state", "entity_id": SENSOR, "to": "cooking"}
WHEN_STOVE = {"trigger": "state", "entity_id": "binary_sensor.stove", "to": "on"}
IS_COOKING = "{{ states.sensor.home_activity.state == 'cooking' }}"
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
    "on a template condition": [
        {"triggers": WHEN_STOVE | {"for": 100}, "conditions": IS_COOKING, "actions": ON}
    ],
    "after waiting for us": [
        {"triggers": WHEN_STOVE | {"for": 100}, "actions": [{"wait_template": IS_COOKING}, ON]}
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


async def by_us(hass, freezer, coordinator, entity_id, state):
    hass.states.async_set(
        entity_id, state, context=Context(parent_id=coordinator.feedback.claim().id)
    )
    await advance(hass, freezer, 10)


async def by_hand(hass, freezer, entity_id, state):
    hass.states.async_set(entity_id, state)
    await advance(hass, freezer, 10)


@pytest.mark.usefixtures("every_entity")
@pytest.mark.parametrize("way", AUTOMATIONS)
async def test_a_light_that_we_switched_on_is_not_evidence(hass, freezer, taught, way):
    await automate(hass, AUTOMATIONS[way])

    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 150, step=30)

    assert (activity(hass), activity(hass, LIGHT)) == ("cooking", "on")
    assert taught.listener.states[key(hass, LIGHT)] == "off"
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
    assert taught.listener.states[key(hass, LIGHT)] == "unknown"

    await by_hand(hass, freezer, LIGHT, "on")
    states = await archived(taught, LIGHT)
    assert states[:2] == ["off", "on"]
    assert states[2] in {"unknown", "unavailable"}
    assert states[-1] == "on"


async def test_it_stays_hidden_through_a_dropout_and_a_restart(hass, freezer, taught):
    await by_us(hass, freezer, taught, LIGHT, "on")
    await by_us(hass, freezer, taught, LIGHT, "unavailable")
    await by_hand(hass, freezer, LIGHT, "on")
    coordinator = await restart(hass, taught)
    await by_hand(hass, freezer, LIGHT, "unavailable")
    await by_hand(hass, freezer, LIGHT, "on")
    assert "on" not in await archived(coordinator, LIGHT)

    await by_hand(hass, freezer, LIGHT, "off")
    await by_hand(hass, freezer, LIGHT, "on")
    assert (await archived(coordinator, LIGHT))[-1] == "on"


async def test_a_blind_that_arrives_late_is_still_our_doing(hass, freezer, taught, trainings):
    add_entity(hass, "cover.blind", "Bedroom", "closed")
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, "cover.blind", "opening")
    await by_hand(hass, freezer, "cover.blind", "open")
    assert taught.listener.states[key(hass, "cover.blind")] == "closed"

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
        seen.append(taught.listener.states[meter.id])

    assert seen == ["0", "0", "8", "unknown"]


async def test_a_robot_that_we_sent_out_is_known_to_be_out(hass, freezer, taught, trainings):
    add_entity(hass, "vacuum.robot", state="docked")
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, "vacuum.robot", "cleaning")

    assert (await archived(taught, "vacuum.robot"))[-1] == "cleaning"


async def test_our_condition_on_a_device_counts_too(hass, freezer, taught):
    condition = {
        "condition": "home_activity.is_doing",
        "target": {"device_id": er.async_get(hass).async_get(SENSOR).device_id},
        "options": {"activity": "cooking"},
    }
    await automate(hass, [{"triggers": WHEN_STOVE | {"for": 100}, "actions": [condition, ON]}])

    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 150, step=30)

    assert activity(hass, LIGHT) == "on"
    assert await archived(taught, LIGHT) == ["off"]


@pytest.mark.parametrize(
    ("ours", "delay", "user", "seen"),
    [(True, 1, None, "off"), (False, 1, None, "on"), (True, 6, None, "on"), (True, 1, "id", "on")],
)
async def test_the_lamps_in_a_hubs_scene_report_without_our_context(
    hass, freezer, taught, ours, delay, user, seen
):
    hass.services.async_register("scene", "turn_on", lambda _: None)
    context = taught.feedback.claim() if ours else None
    await hass.services.async_call("scene", "turn_on", blocking=True, context=context)
    await advance(hass, freezer, delay)

    hass.states.async_set(LIGHT, "on", context=Context(user_id=user))
    await advance(hass, freezer, 10)

    assert taught.listener.states[key(hass, LIGHT)] == seen


@pytest.mark.parametrize(
    ("entity_id", "night", "day"),
    [("input_select.mode", "Night", "Day"), ("input_boolean.awake", "off", "on")],
)
async def test_a_linked_state_that_we_ended_labels_no_further(
    hass, freezer, coordinator, trainings, entity_id, night, day
):
    add_entity(hass, entity_id, state=day)
    await subentry(
        hass, coordinator, "link", {"entity": entity_id, "state": night, "activity": "sleeping"}
    )
    await by_hand(hass, freezer, entity_id, night)
    await advance(hass, freezer, 590)
    await by_us(hass, freezer, coordinator, entity_id, day)
    await advance(hass, freezer, 7200, step=3600)

    labels = await coordinator.data.async_linked_labels(NOON.timestamp(), NOON.timestamp() + 86_400)
    assert [label.end - label.start for label in labels] == [600]


async def test_a_mode_that_we_changed_is_missing(hass, freezer, taught, trainings):
    alarm = add_entity(hass, "alarm_control_panel.house", "Hall", "armed_night")
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, alarm.entity_id, "disarmed")

    assert taught.listener.states[alarm.id] == "unknown"


async def test_a_lamp_hides_no_meter_of_a_relays_other_channel(hass, freezer, taught, trainings):
    device = add_device(hass, "kitchen")
    add_entity(hass, "light.channel_1", device_id=device.id)
    add_entity(hass, "switch.channel_2", device_id=device.id)
    meter = add_entity(hass, "sensor.channel_2_power", None, "0", "power", "W", device_id=device.id)
    await advance(hass, freezer, 2, step=1)

    await by_us(hass, freezer, taught, "light.channel_1", "on")
    await by_hand(hass, freezer, meter.entity_id, "2000")

    assert taught.listener.states[meter.id] == "2000"


async def test_what_is_hidden_is_saved_at_shutdown(hass, freezer, taught, hass_storage):
    await advance(hass, freezer, 30, step=10)
    await by_us(hass, freezer, taught, LIGHT, "on")

    for event in (EVENT_HOMEASSISTANT_STOP, EVENT_HOMEASSISTANT_FINAL_WRITE):
        hass.bus.async_fire(event)
        await hass.async_block_till_done()

    assert list(hass_storage["home_activity.memory"]["data"]["hidden"]) == [key(hass, LIGHT)]


@pytest.mark.parametrize(
    ("entity_id", "before", "commanded", "reached"),
    [
        ("cover.blind", "open", "closing", "closed"),
        ("cover.blind", "open", "closing", "open"),
        ("lock.door", "unlocked", "locking", "locked"),
        ("lock.door", "locked", "unlocking", "unlocked"),
        ("alarm_control_panel.home", "disarmed", "arming", "armed_night"),
    ],
)
async def test_what_takes_a_while_to_obey_us_is_no_ones_doing(
    hass, freezer, home, entity_id, before, commanded, reached
):
    add_entity(hass, entity_id, "Bedroom", before)
    coordinator = await set_up(hass)
    await advance(hass, freezer, 20)

    hass.states.async_set(entity_id, commanded, context=coordinator.feedback.claim())
    await advance(hass, freezer, 20)
    hass.states.async_set(entity_id, reached)
    await advance(hass, freezer, 20)

    assert set(await archived(coordinator, entity_id)) <= {before, "unknown"}
    hass.states.async_set(entity_id, commanded)
    hass.states.async_set(entity_id, before)
    await advance(hass, freezer, 20)
    assert coordinator.listener.states[key(hass, entity_id)] == before


@pytest.mark.parametrize(
    ("config", "hidden"),
    [
        ({"description": f"Simpler than going by {SENSOR}"}, False),
        ({"conditions": "{{ is_state('switch.home_activity_guests', 'off') }}"}, False),
        (
            {"conditions": "{{ not is_state('binary_sensor.home_activity_anyone_home', 'x') }}"},
            True,
        ),
    ],
)
async def test_only_an_automation_that_goes_by_our_answers_is_hidden(
    hass, coordinator, config, hidden
):
    async def turn_on(call):
        hass.states.async_set(LIGHT, "on", context=call.context)

    hass.services.async_register("test", "turn_on", turn_on)
    config |= {"triggers": {"trigger": "event", "event_type": "go"}}
    config |= {"actions": {"action": "test.turn_on"}}
    assert await async_setup_component(hass, "automation", {"automation": config})

    hass.bus.async_fire("go")
    await hass.async_block_till_done()

    assert coordinator.listener.states[key(hass, LIGHT)] == ("off" if hidden else "on")

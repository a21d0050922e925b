"""After a restart, devices coming back are no news, and someone moving is."""

import pytest
from homeassistant.const import (
    EVENT_HOMEASSISTANT_FINAL_WRITE,
    EVENT_HOMEASSISTANT_STOP,
    EVENT_STATE_CHANGED,
)
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.helpers import (
    SENSOR,
    activity,
    advance,
    archived,
    boot,
    call,
    cook,
    finish_booting,
    play,
    refused,
    restart,
    stop,
)
from tests.integration.inference.helpers import MODE, ONE, TWO, go_to_bed

MEMORY = "home_activity.memory"


async def test_a_restart_brings_the_same_activity_back(hass, freezer, taught, updates):
    await cook(hass, freezer)
    states = {e.entity_id: hass.states.get(e.entity_id) for e in taught.home.entities}
    since = hass.states.get(SENSOR).attributes["since"]
    await stop(hass, taught)
    await advance(hass, freezer, 120)
    updates.clear()

    coordinator = await boot(hass, taught)
    assert coordinator.live.model is None
    assert activity(hass) == "cooking"
    await finish_booting(hass)
    assert activity(hass) == "cooking"
    for entity_id, state in states.items():
        hass.states.async_set(entity_id, state.state, state.attributes)
        await advance(hass, freezer, 2)
    await advance(hass, freezer, 420, step=60)

    assert updates == [("cooking", True)]
    assert hass.states.get(SENSOR).attributes["since"] == since
    assert await archived(coordinator, "binary_sensor.stove") == ["off", "on", "unavailable", "on"]


async def test_an_activity_that_ended_meanwhile_ends_quietly(hass, freezer, taught, updates):
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 3600, step=300)
    await stop(hass, taught)
    await advance(hass, freezer, 1800)
    hass.states.async_set("binary_sensor.bed", "off")
    hass.states.async_set("binary_sensor.bathroom_motion", "on")
    updates.clear()

    assert await hass.config_entries.async_setup(taught.entry.entry_id)
    await advance(hass, freezer, 170, step=10)

    assert updates[0] == ("sleeping", True)
    assert activity(hass) != "sleeping"
    assert all(quiet for _, quiet in updates)


async def test_what_happens_just_after_a_restart_is_news(hass, freezer, taught, updates):
    await restart(hass, taught)
    await cook(hass, freezer)

    assert updates[-1] == ("cooking", False)


async def test_an_old_answer_is_not_brought_back(hass, freezer, taught):
    await cook(hass, freezer)
    await stop(hass, taught)
    await advance(hass, freezer, 7200)

    await boot(hass, taught)

    assert activity(hass) == "unknown"
    with refused("no_answer_yet"):
        await call(hass, "explain")


async def test_in_the_night_all_come_back_together(hass, freezer, couple):
    await advance(hass, freezer, 11 * 3600)
    await go_to_bed(hass, freezer, 1, 2, minutes=120)
    night = {
        **dict.fromkeys((SENSOR, ONE, TWO, "sensor.home_activity_bedroom"), "sleeping"),
        "sensor.home_activity_kitchen": "empty",
        "binary_sensor.home_activity_bedroom_occupied": "on",
        "binary_sensor.home_activity_kitchen_occupied": "off",
        "binary_sensor.home_activity_anyone_sleeping": "on",
        "binary_sensor.home_activity_anyone_home": "on",
        MODE: "night",
    }
    devices = [hass.states.get(entity.entity_id) for entity in couple.home.entities]
    await stop(hass, couple)
    await advance(hass, freezer, 50)
    events = async_capture_events(hass, EVENT_STATE_CHANGED)

    await boot(hass, couple)
    assert {entity_id: activity(hass, entity_id) for entity_id in night} == night
    await finish_booting(hass)
    for state in devices:
        await advance(hass, freezer, 9)
        hass.states.async_set(state.entity_id, state.state, state.attributes)
    await advance(hass, freezer, 600, step=60)

    shown = {(x.data["entity_id"], x.data["new_state"].state) for x in events}
    assert {one for one in shown if one[0] in night} == set(night.items())


@pytest.mark.parametrize("someone_moves", [False, True])
async def test_a_device_that_stays_away_is_not_waited_for_long(
    hass, freezer, taught, updates, someone_moves
):
    await cook(hass, freezer)
    await stop(hass, taught)
    await advance(hass, freezer, 1800)
    await boot(hass, taught)
    await finish_booting(hass)
    hass.states.async_set("light.kitchen", "off")
    await play(hass, freezer, stove="off", kitchen_motion="off", bathroom_motion="off")
    await advance(hass, freezer, 60)
    assert activity(hass) == "cooking"

    if someone_moves:
        await play(hass, freezer, bathroom_motion="on")
    await advance(hass, freezer, 60 if someone_moves else 180, step=60)

    assert updates[-1] == (("bathroom", False) if someone_moves else ("other", True))


async def test_the_old_answer_is_given_up_if_no_model_comes(hass, freezer, taught):
    await cook(hass, freezer)
    await stop(hass, taught)
    await boot(hass, taught)

    await advance(hass, freezer, 3700)

    assert activity(hass) == "unknown"


async def test_the_users_word_counts_while_the_devices_come_back(hass, freezer, taught):
    await cook(hass, freezer)
    await stop(hass, taught)
    await boot(hass, taught)

    await call(hass, "start_label", activity="away")
    assert activity(hass) == "away"
    assert activity(hass, "binary_sensor.home_activity_anyone_cooking") == "off"

    await call(hass, "stop_label")
    assert activity(hass) == "cooking"


async def test_automatic_after_a_restart_ends_a_correction_at_once(hass, taught, trainings):
    await call(hass, "correct", activity="working")
    await restart(hass, taught)
    assert activity(hass) == "working"

    await call(hass, "stop_label")

    assert activity(hass) == "other"
    assert hass.states.get(SENSOR).attributes["confidence"] < 1


async def test_the_answers_are_saved_at_a_stop_and_not_as_they_change(
    hass, freezer, taught, trainings, hass_storage
):
    await advance(hass, freezer, 600, step=300)
    del hass_storage[MEMORY]

    for state in ("on", "off", "on"):
        await cook(hass, freezer, state)
        await advance(hass, freezer, 900, step=300)
    assert MEMORY not in hass_storage

    hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()
    assert hass_storage[MEMORY]["data"]["snapshot"]["answers"][""]["activity"] == "cooking"

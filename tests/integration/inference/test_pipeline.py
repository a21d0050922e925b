"""The sensors at work: reacting, writing few rows, and coping with the clock."""

import logging
import threading
from datetime import timedelta
from itertools import pairwise
from unittest.mock import Mock

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.home_activity.const import SIGNAL_SNAPSHOT
from custom_components.home_activity.engine.occupancy.trees import Trees
from custom_components.home_activity.engine.occupancy.waiting import fitted_trees
from tests.integration.helpers import (
    SENSOR,
    activity,
    advance,
    archived,
    call,
    cook,
    play,
    repair,
    restart,
)
from tests.integration.tidy_life import SIGNS

GATE = "binary_sensor.home_activity_kitchen_gate"


async def test_a_change_is_logged_only_with_debug_logging(hass, taught, caplog):
    logger = "custom_components.home_activity"
    with caplog.at_level(logging.INFO, logger):
        await call(hass, "start_label", activity="sleeping")
    assert "activity='sleeping'" not in caplog.text

    with caplog.at_level(logging.DEBUG, logger):
        await call(hass, "start_label", activity="cooking")
    assert "activity='cooking'" in caplog.text


@pytest.mark.usefixtures("every_entity")
async def test_reacts_with_no_wait(hass, taught, updates):
    assert activity(hass) == "other"

    for entity_id in SIGNS["cooking"]:
        hass.states.async_set(entity_id, "on")
    await hass.async_block_till_done()

    state = hass.states.get(SENSOR)
    assert state.state == "cooking"
    assert state.attributes["since"] == "2026-03-10T12:01:30+00:00"
    assert state.attributes["forwarding"] == ["Kitchen"]
    assert state.attributes["model"] == "taught"
    assert state.attributes["activity_name"] == "Cooking"
    assert 0.5 < state.attributes["confidence"] <= 1
    assert activity(hass, GATE) == "on"
    assert updates == [("cooking", False)]


@pytest.mark.usefixtures("every_entity")
async def test_moves_on_when_nothing_changes(hass, freezer, taught):
    await cook(hass, freezer)
    assert activity(hass, GATE) == "on"
    hass.states.async_set("light.kitchen", "off")
    await play(hass, freezer, kitchen_motion="off", stove="off")

    await advance(hass, freezer, 1200, step=60)

    assert activity(hass) == "other"
    assert activity(hass, GATE) == "off"


async def test_a_quiet_home_writes_hardly_any_rows(hass, freezer, taught):
    await advance(hass, freezer, 600, step=60)
    events = async_capture_events(hass, EVENT_STATE_CHANGED)

    await advance(hass, freezer, 3600, step=60)

    assert len(events) <= 3


async def test_a_sensor_at_20_hertz_is_thinned_and_its_last_value_kept(hass, freezer, taught):
    observe = taught.live.recogniser.observe = Mock(wraps=taught.live.recogniser.observe)

    for tick in range(1200):
        hass.states.async_set("sensor.kitchen_temperature", tick, {"unit_of_measurement": "°C"})
        if tick % 20 == 19:
            await advance(hass, freezer, 0.05)
        else:
            freezer.tick(0.05)
    await advance(hass, freezer, 10, step=1)

    # One every five seconds for a minute, after a burst of three.
    fed = [one.args[2] for one in observe.call_args_list]
    assert 12 <= len(fed) <= 16
    assert fed[-1] == "1199"


async def test_a_chattering_contact_is_thinned_and_ends_in_its_true_state(hass, freezer, taught):
    for tick in range(601):
        hass.states.async_set("binary_sensor.front_door", ("on", "off")[tick % 2])
        freezer.tick(0.05)
    await advance(hass, freezer, 5, step=1)

    states = await archived(taught, "binary_sensor.front_door")
    assert len(states) <= 31 + 35
    assert states[-1] == "on"


async def test_carries_on_after_the_clock_is_set_back(hass, freezer, taught):
    await cook(hass, freezer)
    await cook(hass, freezer, "off")
    await advance(hass, freezer, 1200, step=60)

    freezer.tick(-timedelta(hours=2))
    for entity_id in ("binary_sensor.stove", "binary_sensor.kitchen_motion", "light.kitchen"):
        hass.states.async_set(entity_id, "on")
    await hass.async_block_till_done()

    assert activity(hass) == "cooking"
    assert hass.states.get(SENSOR).attributes["since"].startswith("2026-03-10T10:")


async def test_carries_on_after_the_clock_leaps_ahead(hass, freezer, taught, trainings):
    await advance(hass, freezer, 400 * 86_400)
    await cook(hass, freezer)

    assert activity(hass) == "cooking"


async def test_ailing_sensors_are_one_repair_that_clears_itself(hass, freezer, taught, trainings):
    await play(hass, freezer, stove="unavailable", bathroom_motion="unavailable")
    await advance(hass, freezer, 12 * 3600 - 91)
    assert repair(hass, "sensor_health") is None

    await advance(hass, freezer, 13 * 3600)

    assert repair(hass, "sensor_health").translation_placeholders == {
        "unavailable": "`binary_sensor.bathroom_motion`, `binary_sensor.stove`",
        "stuck": "-",
        "silent": "-",
    }
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 1800, step=300)
    assert activity(hass) == "sleeping"

    await play(hass, freezer, stove="off", bathroom_motion="off")
    await advance(hass, freezer, 300, step=60)
    assert repair(hass, "sensor_health") is None


async def test_updates_stay_in_order_when_one_causes_the_next(hass, freezer, taught):
    seen = []

    @callback
    def answer_back(update):
        if update.changed and update.snapshot.mode.activity == "home":
            taught.pipeline.set_mode("night", None)

    async_dispatcher_connect(hass, SIGNAL_SNAPSHOT, answer_back)
    async_dispatcher_connect(hass, SIGNAL_SNAPSHOT, callback(lambda update: seen.append(update)))
    await cook(hass, freezer)

    assert activity(hass, "sensor.home_activity_mode") == "night"
    assert all(one.snapshot is following.previous for one, following in pairwise(seen))


async def test_the_trees_are_never_read_in_the_event_loop(hass, freezer, taught, monkeypatch):
    threads, loads = [], Trees.loads

    def noted(text):
        threads.append(threading.current_thread())
        return loads(text)

    monkeypatch.setattr(Trees, "loads", noted)
    fitted_trees.cache_clear()
    coordinator = await restart(hass, taught)
    fitted_trees.cache_clear()
    await cook(hass, freezer)
    await call(hass, "explain")
    await coordinator.replay.async_fill_log(coordinator.live.model)

    assert threads
    assert threading.current_thread() not in threads

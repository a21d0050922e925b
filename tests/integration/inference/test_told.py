"""What the user says gives one picture, in every sensor."""

import random
import time

import pytest
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.home_activity.home.guests import GUESTS
from custom_components.home_activity.labels.past import async_stretches
from tests.integration.helpers import (
    SENSOR,
    activity,
    advance,
    call,
    cook,
    labels,
    play,
    restart,
)
from tests.integration.inference.helpers import ONE, TWO, everyone, leave, walk_through

SWITCH, SELECT = "switch.home_activity_guests", "select.home_activity_i_am"
ANYONE_HOME = "binary_sensor.home_activity_anyone_home"


async def guests(hass, state):
    await hass.services.async_call("switch", f"turn_{state}", {"entity_id": SWITCH}, blocking=True)


@pytest.mark.parametrize("action", ["start_label", "correct"])
async def test_residents_get_up_from_the_households_sleep_for_good(hass, freezer, couple, action):
    await call(hass, action, activity="sleeping")
    await advance(hass, freezer, 90)

    await call(hass, action, activity="cooking", resident=ONE)
    assert everyone(hass) == "cooking cooking sleeping"
    assert activity(hass, SELECT) == "automatic"
    await call(hass, action, activity="cooking", resident=TWO)
    assert everyone(hass) == "cooking cooking cooking"
    assert hass.states.get(SENSOR).attributes["source"] == "user"

    await advance(hass, freezer, 3600)
    await walk_through(hass, freezer, "living_room")
    assert everyone(hass) == "other other other"


@pytest.mark.parametrize("action", ["start_label", "correct"])
async def test_leaving_ends_what_a_resident_was_doing(hass, freezer, couple, updates, action):
    await call(hass, action, activity="washing_dishes", resident=ONE)
    await advance(hass, freezer, 90)

    await call(hass, action, activity="away")
    assert everyone(hass) == "away away away"

    await call(hass, "stop_label")
    assert everyone(hass) == "other other other"
    assert [one for one, _ in updates] == ["washing_dishes", "away", "other"]


async def test_undoing_a_correction_brings_back_the_labels_that_it_ended(hass, freezer, couple):
    await call(hass, "start_label", activity="sleeping")
    await advance(hass, freezer, 600)
    before = labels(couple)

    edit = await couple.labeller.async_correct("cooking", ONE)
    await couple.storage.labels.async_undo(edit.id)

    assert labels(couple) == before
    assert everyone(hass) == "sleeping sleeping sleeping"


async def test_a_correction_for_everyone_spares_whoever_is_out_and_is_remembered(
    hass, freezer, couple
):
    await leave(hass, freezer, 1)
    await advance(hass, freezer, 120, step=60)

    await call(hass, "correct", activity="eating")
    await advance(hass, freezer, 180, step=60)

    assert everyone(hass) == "eating away eating"
    storage, layout = couple.storage, couple.layout
    lanes = (await async_stretches(storage, layout, time.time() - 90, time.time())).values()
    assert [{x.activity for x in lane} for lane in lanes] == [{"eating"}, {"away"}, {"eating"}]


async def test_a_residents_leaving_does_not_empty_a_home_with_a_child_in_it(hass, freezer, couple):
    await leave(hass, freezer, 1, 2)
    await cook(hass, freezer)

    await call(hass, "correct", activity="away", resident=ONE)

    assert everyone(hass) == "cooking away away"


async def test_only_the_users_word_is_certain(hass, freezer, couple):
    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 3 * 3600)
    assert 0.8 < hass.states.get(SENSOR).attributes["confidence"] < 1

    await call(hass, "correct", activity="away")
    assert hass.states.get(SENSOR).attributes["confidence"] == 1


async def test_with_guests_the_household_is_never_away(hass, freezer, couple):
    await leave(hass, freezer, 1, 2)
    await advance(hass, freezer, 1800)
    assert (everyone(hass), activity(hass, ANYONE_HOME)) == ("away away away", "off")

    await guests(hass, "on")
    assert (everyone(hass), activity(hass, ANYONE_HOME)) == ("other away away", "on")
    await call(hass, "start_label", activity="away")
    await restart(hass, couple)
    assert (everyone(hass), activity(hass, SWITCH)) == ("other away away", "on")

    await guests(hass, "off")
    assert everyone(hass) == "away away away"


async def test_the_guests_switch_is_archived(hass, freezer, couple):
    for state in ("on", "off"):
        await guests(hass, state)
        await advance(hass, freezer, 10)

    history = await couple.storage.archive.async_history(couple.home.entities)
    changes = await hass.async_add_executor_job(list, history)
    assert [state for _, key, state in changes if key == GUESTS.id] == ["off", "on", "off"]


async def test_i_am_keeps_the_callers_context(hass, freezer, couple, hass_admin_user):
    context = Context(user_id=hass_admin_user.id)
    choice = {"entity_id": SELECT, "option": "cooking"}

    await hass.services.async_call("select", "select_option", choice, True, context)

    for entity_id in (SELECT, SENSOR, ONE, "binary_sensor.home_activity_anyone_cooking"):
        assert hass.states.get(entity_id).context is context
    await play(hass, freezer, bathroom_motion="on")
    bathroom = hass.states.get("binary_sensor.home_activity_bathroom_occupied")
    assert (bathroom.state, bathroom.context.user_id) == ("on", None)


async def test_the_logbook_names_who_corrected(
    recorder_mock, hass, couple, hass_admin_user, hass_ws_client
):
    assert await async_setup_component(hass, "logbook", {})
    start = dt_util.utcnow().replace(minute=0, second=0).isoformat()
    client = await hass_ws_client(hass)

    await call(hass, "correct", Context(user_id=hass_admin_user.id), activity="eating")
    await async_wait_recording_done(hass)

    await client.send_json_auto_id(
        {
            "type": "logbook/get_events",
            "start_time": start,
            "end_time": "2030-01-01T00:00:00Z",
            "entity_ids": [SENSOR],
        }
    )
    last = (await client.receive_json())["result"][-1]
    assert (last["state"], last["context_user_id"]) == ("eating", hass_admin_user.id)


@pytest.mark.parametrize("seed", range(2))
async def test_the_timeline_agrees_with_the_sensors_whatever_is_said(hass, freezer, couple, seed):
    dice, coordinator = random.Random(seed), couple
    doings = ("away", "sleeping", "cooking", "showering", "other")
    compared = 0
    for step in range(45):
        await advance(hass, freezer, 30)
        sensor = dice.choice(("kitchen_motion", "stove", "bed_1", "bed_2", "front_door"))
        await play(hass, freezer, **{sensor: dice.choice(("on", "off"))})
        action, who = dice.choice(("start_label", "correct")), dice.choice((SENSOR, ONE, TWO))
        word = dice.choice(doings)
        await call(hass, action, activity=word, resident=who)
        assert activity(hass, who) == word, step
        await advance(hass, freezer, dice.choice((61, 601)) - time.time() % 60)

        now = time.time()
        past = await async_stretches(coordinator.storage, coordinator.layout, now - 60, now)
        strips = " ".join(past[one][-1].activity for one in coordinator.layout.everyone)
        # The timeline has each minute's first guess.
        if all(guess.since <= now - now % 60 for guess in coordinator.pipeline.guesses.values()):
            assert strips == everyone(hass), step
            compared += 1
    assert compared >= 20


@pytest.mark.parametrize("action", ["start_label", "correct"])
async def test_everyone_includes_someone_whom_only_their_word_puts_at_home(
    hass, freezer, couple, action
):
    await leave(hass, freezer, 2)
    await call(hass, "start_label", activity="showering", resident=TWO)

    await call(hass, action, activity="eating")

    assert everyone(hass) == "eating eating eating"

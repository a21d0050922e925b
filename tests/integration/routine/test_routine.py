"""The routine's sensors and action, in a running Home Assistant."""

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.helpers import (
    SENSOR,
    activity,
    add_entity,
    call,
    key,
    refused,
    restart,
    set_up,
    settle,
)
from tests.integration.routine.helpers import BED, LIVING_ROOM, at, give_past, iso, live, state

WAKING, ALARM = "sensor.home_activity_next_waking", "sensor.phone_next_alarm"
ENDINGS = ("_today", "_last_night", "_waking", "_bedtime", "_return", "_unusual", "_sign_of_life")


async def forecast(hass, context=None, **fields):
    response = await hass.services.async_call(
        "home_activity", "forecast", fields, blocking=True, context=context, return_response=True
    )
    return response["forecast"]


def enabled(hass):
    entries = er.async_get(hass).entities.values()
    return {x.entity_id for x in entries if x.entity_id.endswith(ENDINGS) and not x.disabled}


async def test_a_new_install_enables_few_entities(hass, flat):
    await set_up(hass, ["Resident 1"])

    assert enabled(hass) == {
        WAKING,
        "sensor.resident_1_next_waking",
        "sensor.home_activity_last_sign_of_life",
        "event.home_activity_unusual",
    }


async def test_an_existing_install_keeps_its_entities(hass, monkeypatch, alone):
    before = enabled(hass)
    monkeypatch.undo()

    await restart(hass, alone)

    assert enabled(hass) == before
    assert state(hass, "last_night") == "8.0"


async def test_a_new_home_has_no_times_and_no_forecast(hass, all_enabled, coordinator):
    names = ("next_waking", "next_bedtime", "next_return", "last_night", "last_sign_of_life")
    assert {state(hass, name) for name in names} == {"unknown"}
    with refused("no_forecast"):
        await forecast(hass)


async def test_the_sensors_show_the_routine_and_follow_a_label(hass, couple):
    assert (state(hass, "next_bedtime"), state(hass, "next_waking")) == (iso(23), iso(31))
    shown = hass.states.get("sensor.resident_1_next_waking").attributes
    assert shown["earliest"] < iso(31) < shown["latest"]
    hours = [state(hass, name) for name in ("sleeping_today", "working_today", "last_night")]
    assert hours == ["7.0", "3.0", "8.0"]
    assert state(hass, "away_today") == "0.0"
    total = hass.states.get("sensor.resident_2_working_today")
    assert total.name == "Resident 2 Working today"
    assert (total.attributes["state_class"], total.attributes["last_reset"]) == ("total", iso(0))

    label = await couple.labeller.async_add(at(6), at(7), "cooking", "Resident 1")
    await settle(hass)

    assert (state(hass, "sleeping_today"), state(hass, "last_night")) == ("6.0", "7.0")
    assert activity(hass, "sensor.resident_2_last_night") == "8.0"

    await couple.storage.labels.async_undo(label.id)
    await settle(hass)

    assert (state(hass, "sleeping_today"), state(hass, "last_night")) == ("7.0", "8.0")


async def test_the_usual_waking_time_is_the_one_expected_and_follows_labels(hass, alone):
    assert hass.states.get(SENSOR).attributes["usual_wake_time"] == "07:00"

    for midnight in range(-216, 1, 24):
        await alone.labeller.async_add(at(midnight + 7), at(midnight + 9), "sleeping")
    await alone.labeller.async_add(at(-220), at(-219), "eating")
    await settle(hass)

    assert hass.states.get(SENSOR).attributes["usual_wake_time"] == "09:00"
    assert state(hass, "next_waking") == iso(33)


async def test_todays_hours_grow_every_five_minutes(hass, freezer, alone):
    await call(hass, "start_label", activity="working")
    shown = []
    for minutes in (5, 10, 15):
        await live(hass, freezer, 12 + minutes / 60, LIVING_ROOM, step=5)
        shown.append(state(hass, "working_today"))

    assert shown == ["3.08", "3.17", "3.25"]


async def test_the_forecast_is_for_those_who_may_see_the_resident(
    hass, couple, hass_read_only_user
):
    steps = await forecast(hass, resident="Resident 1")

    assert (len(steps), steps[0]["start"], steps[-1]["end"]) == (96, iso(12), iso(36))
    likeliest = [steps[4 * hours]["activity"] for hours in (6, 15, 22)]
    assert likeliest == ["other", "sleeping", "working"]
    assert steps[60]["probabilities"].keys() == couple.layout.activities.keys()
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {SENSOR: True}}})
    user = Context(user_id=hass_read_only_user.id)
    assert await forecast(hass, user)
    with pytest.raises(Unauthorized):
        await forecast(hass, user, resident="Resident 1")


async def with_phone(hass, *others):
    """Set up a home in which the first resident has an alarm clock."""
    add_entity(hass, ALARM, state="unavailable", device_class="timestamp")
    await give_past(await set_up(hass, [("Resident 1", {"entities": [key(hass, ALARM)]}), *others]))


async def set_alarm(hass, text):
    """Set the alarm, and return the next waking of the household and of each resident."""
    hass.states.async_set(ALARM, text)
    await settle(hass)
    return [x.state for x in hass.states.async_all() if x.entity_id.endswith("_next_waking")]


async def test_the_next_waking_follows_a_residents_alarm(hass, flat):
    await with_phone(hass, "Resident 2")

    assert await set_alarm(hass, iso(28.5)) == [iso(28.5), iso(28.5), iso(31)]
    assert await set_alarm(hass, iso(33)) == [iso(31), iso(33), iso(31)]
    for no_alarm in ("unavailable", "soon", "9999-12-31T23:59:59-12:00"):
        assert await set_alarm(hass, no_alarm) == [iso(31)] * 3


@pytest.mark.slow
async def test_a_snoozed_alarm_fires_a_time_trigger_once(hass, freezer, flat):
    await with_phone(hass)
    calls = async_mock_service(hass, "test", "act")
    config = {
        "triggers": {"trigger": "time", "at": {"entity_id": WAKING, "offset": "-00:05:00"}},
        "actions": {"action": "test.act", "data": {"at": "{{ now().isoformat() }}"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": config})

    await set_alarm(hass, iso(28.5))
    await live(hass, freezer, 23, LIVING_ROOM, step=15)
    await live(hass, freezer, 28.5, BED, step=15)
    await set_alarm(hass, iso(28.75))
    await live(hass, freezer, 28.75, BED, step=5)
    await set_alarm(hass, "unavailable")
    await live(hass, freezer, 32, LIVING_ROOM, step=15)

    assert [each.data["at"][:16] for each in calls] == [iso(28.5)[:16]]
    assert activity(hass, "sensor.resident_1_next_waking") == iso(55)
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)

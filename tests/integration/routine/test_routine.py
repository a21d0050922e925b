"""The routine's entities and action, in a running Home Assistant."""

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.helpers import SENSOR, refused, restart, settle
from tests.integration.routine.helpers import iso, live
from tests.websocket.helpers import at

WAKING = "sensor.home_activity_next_waking"


def state(hass, key):
    return hass.states.get(f"sensor.home_activity_{key}").state


async def forecast(hass, context=None, **fields):
    response = await hass.services.async_call(
        "home_activity", "forecast", fields, blocking=True, context=context, return_response=True
    )
    return response["forecast"]


async def test_a_new_home_has_no_times_and_no_forecast(hass, oracle):
    assert {state(hass, f"next_{kind}") for kind in ("waking", "bedtime", "return")} == {"unknown"}
    assert state(hass, "last_night") == "unknown"
    with refused("no_forecast"):
        await forecast(hass)


async def test_the_sensors_show_the_routine_and_follow_a_label(hass, lived):
    assert (state(hass, "next_bedtime"), state(hass, "next_waking")) == (iso(23), iso(31))
    shown = hass.states.get("sensor.resident_1_next_waking").attributes
    assert shown["earliest"] < iso(31) < shown["latest"]
    hours = [state(hass, key) for key in ("sleeping_today", "working_today", "last_night")]
    assert hours == ["7.0", "3.0", "8.0"]
    assert state(hass, "away_today") == "0.0"
    total = hass.states.get("sensor.resident_2_working_today")
    assert total.name == "Resident 2 Working today"
    assert (total.attributes["state_class"], total.attributes["last_reset"]) == ("total", iso(0))
    assert er.async_get(hass).async_get("sensor.home_activity_cooking_today").disabled

    await lived.coordinator.labeller.async_add(at(6), at(7), "cooking", "Resident 1")
    await settle(hass)

    assert (state(hass, "sleeping_today"), state(hass, "last_night")) == ("6.0", "7.0")
    assert hass.states.get("sensor.resident_2_last_night").state == "8.0"


async def test_the_forecast_is_for_those_who_may_see_the_resident(hass, lived, hass_read_only_user):
    steps = await forecast(hass, resident="Resident 1")

    assert (len(steps), steps[0]["start"], steps[-1]["end"]) == (96, iso(12), iso(36))
    assert [steps[4 * hours]["activity"] for hours in (3, 15, 22)] == [
        "other",
        "sleeping",
        "working",
    ]
    assert steps[60]["probabilities"].keys() == lived.coordinator.layout.activities.keys()
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {SENSOR: True}}})
    user = Context(user_id=hass_read_only_user.id)
    assert await forecast(hass, user)
    with pytest.raises(Unauthorized):
        await forecast(hass, user, resident="Resident 1")


@pytest.mark.slow
async def test_a_late_night_fires_a_time_trigger_once_and_writes_few_rows(
    hass, freezer, lived, automate
):
    trigger = {"trigger": "time", "at": {"entity_id": WAKING, "offset": "-00:30:00"}}
    calls = await automate({"at": "{{ now().isoformat() }}"}, triggers=trigger)
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)

    await live(lived, freezer, "other", 12, 25)
    await live(lived, freezer, "sleeping", 25, 31)
    assert state(hass, "next_waking") == iso(31.25)
    await live(lived, freezer, "sleeping", 31, 32)
    await live(lived, freezer, "working", 32, 36)

    assert len(calls) == 1
    assert iso(30.75) <= calls[0].data["at"] < iso(31)
    assert state(hass, "next_waking") == iso(55)
    ours = ("sensor.home_activity_next", "_today", "_last_night", "event.")
    rows = [x for x in changes if any(part in x.data["entity_id"] for part in ours)]
    assert len(rows) < 50 * len(lived.coordinator.layout.everyone)
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.mark.slow
async def test_not_being_up_is_reported_once_even_across_a_restart(hass, freezer, lived):
    await lived.coordinator.labeller.async_add(at(7), at(12.5), "sleeping")
    await settle(hass)

    event = hass.states.get("event.home_activity_unusual")
    assert event.attributes["event_type"] == "not_up"
    assert event.attributes["reason"] == "Does not seem to be up yet, and was expected up by 07:00."
    assert event.attributes["since"] == iso(7)

    await live(lived, freezer, "sleeping", 12, 12.2)
    lived.coordinator = await restart(hass, lived.coordinator)
    await live(lived, freezer, "sleeping", 12.17, 12.5, step=5)

    assert hass.states.get("event.home_activity_unusual").state == event.state
    assert state(hass, "next_bedtime") != "unknown"

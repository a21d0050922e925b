"""Watching over someone who lives alone, through the sensors and the first model."""

import pytest
from homeassistant.data_entry_flow import InvalidData
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.helpers import SENSOR, activity, restart, settle, suggested
from tests.integration.routine.helpers import (
    BATHROOM,
    BED,
    KITCHEN,
    LIVING_ROOM,
    iso,
    live,
    reports,
    set_limits,
    state,
)


def kinds(found):
    return [(one["at"], one["event_type"]) for one in found]


@pytest.mark.slow
async def test_a_usual_day_and_night_are_not_reported(hass, freezer, alone):
    found = reports(hass)

    await live(hass, freezer, 23, LIVING_ROOM, step=15)
    await live(hass, freezer, 31, BED, step=15)
    await live(hass, freezer, 33, KITCHEN, step=15)

    assert found == []


@pytest.mark.slow
async def test_stillness_from_the_evening_is_reported_within_three_hours(hass, freezer, alone):
    found = reports(hass)

    await live(hass, freezer, 19.6, LIVING_ROOM)
    await live(hass, freezer, 27)

    assert kinds(found) == [("22:30", "no_sign_of_life")]
    assert found[0]["reason"].endswith("there has been no sign of life since 19:31.")


@pytest.mark.slow
async def test_never_going_to_bed_is_reported_within_three_hours(hass, freezer, alone):
    found = reports(hass)

    await live(hass, freezer, 27, LIVING_ROOM)

    assert kinds(found) == [("01:40", "not_in_bed")]
    assert found[0]["reason"].endswith("was expected in bed by 23:00.")


@pytest.mark.slow
async def test_not_being_up_is_reported_once_even_across_a_restart(hass, freezer, alone):
    found = reports(hass)
    await live(hass, freezer, 23, LIVING_ROOM, step=15)
    await live(hass, freezer, 34, BED, step=15)

    await restart(hass, alone)
    await live(hass, freezer, 34.5, BED)

    assert kinds(found) == [("09:45", "not_up")]
    assert found[0]["reason"].startswith("Does not seem to be up yet, and was expected up by 07:")
    assert iso(31) <= found[0]["since"] <= iso(31.25)


async def test_a_failed_sensor_is_reported_and_the_other_alerts_go_on(hass, freezer, alone):
    found = reports(hass)

    hass.states.async_set(KITCHEN, "unavailable")
    await live(hass, freezer, 13.1, LIVING_ROOM)
    await restart(hass, alone)
    await live(hass, freezer, 17)

    assert kinds(found) == [("12:30", "cannot_watch"), ("16:00", "no_sign_of_life")]
    assert found[0]["sensors"] == [KITCHEN]
    assert found[0]["reason"].endswith("Kitchen motion.")


async def test_it_is_reported_that_nothing_at_all_can_be_seen(hass, freezer, alone):
    found = reports(hass)

    for entity in alone.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await live(hass, freezer, 16)

    assert kinds(found) == [("12:30", "cannot_watch")]
    assert {KITCHEN, LIVING_ROOM, BATHROOM} <= set(found[0]["sensors"])


async def test_sensors_that_are_slow_to_return_after_downtime_have_not_failed(hass, freezer, alone):
    found = reports(hass)
    await hass.config_entries.async_unload(alone.entry.entry_id)
    freezer.tick(2 * 3600)

    hass.states.async_set(KITCHEN, "unavailable")
    await hass.config_entries.async_setup(alone.entry.entry_id)
    await live(hass, freezer, 14.1)
    hass.states.async_set(KITCHEN, "off")
    await live(hass, freezer, 15)

    assert found == []


async def test_nothing_is_reported_on_a_holiday(hass, freezer, alone):
    found = reports(hass)

    alone.pipeline.set_mode("holiday", None)
    await live(hass, freezer, 12.1, LIVING_ROOM)
    await live(hass, freezer, 16)

    assert activity(hass, f"{SENSOR}_mode") == "holiday"
    assert found == []


async def test_the_users_own_limit_holds_from_the_first_day(hass, freezer, flat, coordinator):
    found = reports(hass)

    await set_limits(hass, coordinator, no_sign_of_life=60)
    await live(hass, freezer, 12.6, LIVING_ROOM)
    await live(hass, freezer, 14)

    assert kinds(found) == [("13:30", "no_sign_of_life")]


async def test_the_form_shows_the_limits_and_refuses_a_silly_one(hass, coordinator):
    await set_limits(hass, coordinator, not_up=60, not_in_bed=90)
    with pytest.raises(InvalidData):
        await set_limits(hass, coordinator, not_up=0)

    assert suggested(await set_limits(hass, coordinator)) == {"not_up": 60, "not_in_bed": 90}
    assert suggested(await set_limits(hass, coordinator)) == {}


async def test_the_last_sign_of_life_is_written_every_five_minutes_at_most(hass, freezer, alone):
    assert state(hass, "last_sign_of_life") == iso(12 - 10 / 60)
    changes = async_capture_events(hass, "state_changed")

    await live(hass, freezer, 12.25, LIVING_ROOM, step=1)
    await live(hass, freezer, 13)
    await settle(hass)

    rows = [x.data["new_state"] for x in changes if x.data["entity_id"].endswith("sign_of_life")]
    assert [row.state[11:16] for row in rows] == ["12:04", "12:09", "12:14"]

"""Straight after set-up, with no labels and no history."""

import pytest

from tests.integration.helpers import SENSOR, activity, advance, call, play

BUILT_IN = (
    "away sleeping cooking eating washing_dishes bathroom showering toileting "
    "working watching_tv relaxing other"
)


@pytest.mark.usefixtures("every_entity")
async def test_the_first_model_shows_in_the_sensors(hass, coordinator):
    attributes = hass.states.get(SENSOR).attributes
    assert attributes["options"] == BUILT_IN.split()
    assert attributes["friendly_name"] == "Home Activity"
    assert attributes["model"] == "starter"
    assert activity(hass, "sensor.home_activity_score") == "unknown"
    assert activity(hass, "sensor.home_activity_trained") == "2026-03-10T12:00:00+00:00"


async def test_the_starter_answers_from_live_states(hass, freezer, coordinator):
    await play(hass, freezer, kitchen_motion="on")
    assert activity(hass) not in {"away", "sleeping", "unknown", "unavailable"}

    await play(hass, freezer, stove="on")
    await advance(hass, freezer, 180, step=60)
    assert activity(hass) == "cooking"


async def test_explains_in_words(hass, freezer, coordinator):
    await play(hass, freezer, kitchen_motion="on", stove="on")
    await advance(hass, freezer, 360, step=60)

    why = await call(hass, "explain")

    assert why["activity"] == "cooking"
    assert "Stove on for 6 min" in [item["text"] for item in why["supporting"]]
    assert why["runners_up"]
    assert "cooking" not in [item["activity"] for item in why["runners_up"]]


@pytest.mark.usefixtures("every_entity")
async def test_unavailable_when_nothing_can_be_seen(hass, freezer, coordinator):
    for entity in coordinator.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await advance(hass, freezer, 1)

    assert activity(hass) == "unavailable"
    assert activity(hass, "binary_sensor.home_activity_kitchen_gate") == "unavailable"

    await play(hass, freezer, kitchen_motion="on", stove="on")

    assert activity(hass) != "unavailable"

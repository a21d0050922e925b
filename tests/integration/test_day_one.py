"""Straight after set-up, with no labels and no history."""

from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import SENSOR, activity, advance, call, play

BUILT_IN = (
    "away sleeping cooking eating washing_dishes bathroom showering toileting "
    "working watching_tv relaxing other"
)


async def test_entities(hass, coordinator):
    entries = er.async_entries_for_config_entry(er.async_get(hass), coordinator.entry.entry_id)

    assert {entry.entity_id: entry.entity_category for entry in entries} == {
        SENSOR: None,
        "select.home_activity_i_am": None,
        "calendar.home_activity_labels": None,
        "event.home_activity_unusual": None,
        "switch.home_activity_guests": None,
        **{
            f"binary_sensor.home_activity_anyone_{x}": None
            for x in {"home", *BUILT_IN.split()} - {"away", "other"}
        },
        **{f"sensor.home_activity_{x}": None for x in ("bathroom", "bedroom", "hall", "kitchen")},
        **{f"sensor.home_activity_next_{x}": None for x in ("waking", "bedtime", "return")},
        **{f"sensor.home_activity_{x}_today": None for x in BUILT_IN.split()},
        "sensor.home_activity_last_night": None,
        "button.home_activity_retrain": "config",
        "sensor.home_activity_held_back": "diagnostic",
        "sensor.home_activity_score": "diagnostic",
        "sensor.home_activity_trained": "diagnostic",
        "binary_sensor.home_activity_bathroom_gate": "diagnostic",
        "binary_sensor.home_activity_bedroom_gate": "diagnostic",
        "binary_sensor.home_activity_hall_gate": "diagnostic",
        "binary_sensor.home_activity_kitchen_gate": "diagnostic",
    }
    attributes = hass.states.get(SENSOR).attributes
    assert attributes["options"] == BUILT_IN.split()
    assert attributes["friendly_name"] == "Home Activity"
    assert attributes["model"] == "starter"
    assert activity(hass, "sensor.home_activity_score") == "unknown"
    assert activity(hass, "sensor.home_activity_trained") == "2026-03-10T12:00:00+00:00"
    assert 0 < float(activity(hass, "sensor.home_activity_held_back")) <= 100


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
    assert "Kitchen" in why["forwarding"]
    assert "Stove on for 6 min" in [item["text"] for item in why["supporting"]]
    assert why["runners_up"]
    assert "cooking" not in [item["activity"] for item in why["runners_up"]]


async def test_unavailable_when_nothing_can_be_seen(hass, freezer, coordinator):
    for entity in coordinator.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await advance(hass, freezer, 1)

    assert activity(hass) == "unavailable"
    assert activity(hass, "binary_sensor.home_activity_kitchen_gate") == "unavailable"

    await play(hass, freezer, kitchen_motion="on", stove="on")

    assert activity(hass) != "unavailable"

"""The sensors at work: reacting, rationing rows, and coping with the clock."""

from datetime import timedelta

from homeassistant.const import EVENT_STATE_CHANGED
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.helpers import SENSOR, activity, advance, archived, cook, play, repair

GATE = "binary_sensor.home_activity_kitchen_gate"


async def test_reacts_within_a_second(hass, freezer, taught, updates):
    assert activity(hass) == "other"

    hass.states.async_set("light.kitchen", "on")
    await play(hass, freezer, kitchen_motion="on", stove="on")

    state = hass.states.get(SENSOR)
    assert state.state == "cooking"
    assert state.attributes["since"] == "2026-03-10T12:01:31+00:00"
    assert state.attributes["forwarding"] == ["Kitchen"]
    assert state.attributes["model"] == "taught"
    assert state.attributes["activity_name"] == "Cooking"
    assert 0.5 < state.attributes["confidence"] <= 1
    assert activity(hass, GATE) == "on"
    assert updates == [("cooking", False)]


async def test_moves_on_when_nothing_changes(hass, freezer, taught):
    await cook(hass, freezer)
    hass.states.async_set("light.kitchen", "off")
    await play(hass, freezer, kitchen_motion="off", stove="off")
    assert activity(hass, GATE) == "on"

    await advance(hass, freezer, 1200, step=60)

    assert activity(hass) == "other"
    assert activity(hass, GATE) == "off"


async def test_a_quiet_home_writes_hardly_any_rows(hass, freezer, taught):
    await advance(hass, freezer, 600, step=60)
    events = async_capture_events(hass, EVENT_STATE_CHANGED)

    await advance(hass, freezer, 3600, step=60)

    assert len(events) <= 3


async def test_a_sensor_at_20_hertz_is_thinned_and_its_last_value_kept(hass, freezer, taught):
    fed = []
    observe = taught.live.recogniser.observe
    taught.live.recogniser.observe = lambda *change: (fed.append(change[2]), observe(*change))

    for tick in range(1200):
        hass.states.async_set("sensor.kitchen_temperature", tick, {"unit_of_measurement": "°C"})
        if tick % 20 == 19:
            await advance(hass, freezer, 0.05)
        else:
            freezer.tick(0.05)
    await advance(hass, freezer, 10, step=1)

    # One every five seconds for a minute, after a burst of three.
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
    taught.pipeline.decide()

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
    await advance(hass, freezer, 120, step=60)
    assert activity(hass) == "sleeping"

    await play(hass, freezer, stove="off", bathroom_motion="off")
    await advance(hass, freezer, 300, step=60)
    assert repair(hass, "sensor_health") is None

"""The motion lights blueprint, with a real model and real lights."""

import pytest
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er

from tests.automation.helpers import ONE, TWO, say, say_both, set_mode
from tests.automation.lights import add_lamps, inputs_for
from tests.integration.helpers import activity, advance, play

# The model does not watch this motion sensor, so it changes no answer.
BEDROOM = inputs_for("bedroom")
KITCHEN = inputs_for("kitchen")


@pytest.fixture
async def lamps(hass, couple):
    hass.states.async_set("binary_sensor.bedroom_motion", "off")
    return await add_lamps(hass, "kitchen", "bedroom", "living_room")


async def blip(hass, freezer, room):
    await play(hass, freezer, **{f"{room}_motion": "on"})
    await play(hass, freezer, **{f"{room}_motion": "off"})


async def test_they_stay_on_over_someone_who_sits_still(hass, freezer, lamps, use):
    await use("motion_lights", **KITCHEN)
    await say(hass, "cooking")
    await blip(hass, freezer, "kitchen")
    await advance(hass, freezer, 1800, step=300)
    assert lamps["kitchen"].percent == 100

    await say(hass, "away")
    assert not lamps["kitchen"].is_on


@pytest.mark.parametrize("wait", [{"minutes": 3}, "00:03:00", 180])
async def test_a_blip_in_a_room_that_stays_empty_lights_it_for_the_wait(
    hass, freezer, lamps, use, wait
):
    await say(hass, "cooking")
    await use("motion_lights", **BEDROOM, wait=wait)

    await blip(hass, freezer, "bedroom")
    await advance(hass, freezer, 175, step=25)
    assert activity(hass, BEDROOM["area"]) == "empty"
    assert lamps["bedroom"].is_on

    await advance(hass, freezer, 5)
    assert not lamps["bedroom"].is_on


async def test_they_wait_for_the_last_of_several_sensors(hass, freezer, lamps, use):
    await say(hass, "cooking")
    hass.states.async_set("binary_sensor.wardrobe_motion", "off")
    motion = [*BEDROOM["motion"], "binary_sensor.wardrobe_motion", "binary_sensor.deleted"]
    await use("motion_lights", **BEDROOM | {"motion": motion})

    await blip(hass, freezer, "bedroom")
    await advance(hass, freezer, 60)
    await blip(hass, freezer, "wardrobe")
    await advance(hass, freezer, 100, step=20)
    assert lamps["bedroom"].is_on
    await advance(hass, freezer, 20)
    assert not lamps["bedroom"].is_on


async def test_they_stay_off_over_a_film_until_it_is_over(hass, freezer, lamps, use):
    await play(hass, freezer, living_room_motion="on")
    await say(hass, "watching_tv")
    await use("motion_lights", **inputs_for("living_room"))
    await play(hass, freezer, living_room_motion="off")
    await play(hass, freezer, living_room_motion="on")
    assert not lamps["living_room"].is_on

    await say(hass, "relaxing")
    assert lamps["living_room"].is_on


async def test_they_go_off_over_a_sleeper_whom_a_radar_still_sees(hass, freezer, lamps, use):
    await say(hass, "relaxing")
    await use("motion_lights", **BEDROOM)
    await play(hass, freezer, bedroom_motion="on")
    assert lamps["bedroom"].is_on

    await say(hass, "sleeping")
    await advance(hass, freezer, 121)
    assert not lamps["bedroom"].is_on


async def test_they_are_dim_beside_a_sleeper_only(hass, freezer, lamps, use):
    await play(hass, freezer, bed="on")
    await say_both(hass, "sleeping", "sleeping")
    await use("motion_lights", BEDROOM, KITCHEN)
    await play(hass, freezer, bedroom_motion="on")
    assert not lamps["bedroom"].is_on

    await say(hass, "relaxing", ONE)
    assert activity(hass, TWO) == "sleeping"
    assert lamps["bedroom"].percent == 10

    await say(hass, "cooking", ONE)
    await blip(hass, freezer, "kitchen")
    assert lamps["kitchen"].percent == 100


@pytest.mark.parametrize(
    "lights",
    [
        {"entity_id": "light.kitchen_lamp"},
        {"entity_id": ["light.kitchen_lamp"]},
        {"area_id": "hall"},
    ],
)
async def test_the_night_light_ends_with_the_night(hass, freezer, lamps, use, lights):
    er.async_get(hass).async_update_entity("light.kitchen_lamp", area_id="hall")
    await say(hass, "cooking")
    await use("motion_lights", **KITCHEN | {"lights": lights})
    lamp = lamps["kitchen"]

    await set_mode(hass, "night")
    await blip(hass, freezer, "kitchen")
    assert lamp.percent == 10

    await set_mode(hass, "home")
    await blip(hass, freezer, "kitchen")
    assert lamp.percent == 100

    await lamp.async_turn_on(brightness=102)
    await blip(hass, freezer, "kitchen")
    assert lamp.percent == 40


async def test_without_a_night_light_the_brightness_is_left_alone(hass, freezer, lamps, use):
    await use("motion_lights", **KITCHEN, night_brightness=0)
    await set_mode(hass, "night")
    await blip(hass, freezer, "kitchen")
    assert lamps["kitchen"].percent == 50


async def test_further_conditions_keep_them_off(hass, freezer, lamps, use):
    stove_on = {"condition": "state", "entity_id": "binary_sensor.stove", "state": "on"}
    await use("motion_lights", **KITCHEN, only_if=[stove_on])
    await blip(hass, freezer, "kitchen")
    assert not lamps["kitchen"].is_on
    await play(hass, freezer, stove="on")
    await blip(hass, freezer, "kitchen")
    assert lamps["kitchen"].is_on


async def test_without_an_answer_they_are_ordinary_motion_lights(hass, freezer, couple, lamps, use):
    await use("motion_lights", **KITCHEN)
    await hass.config_entries.async_unload(couple.entry.entry_id)

    await blip(hass, freezer, "kitchen")
    assert lamps["kitchen"].is_on
    await advance(hass, freezer, 121)
    assert not lamps["kitchen"].is_on


async def test_a_light_that_a_restart_left_on_goes_off(hass, freezer, lamps, use):
    await say(hass, "cooking")
    await lamps["bedroom"].async_turn_on()
    hass.set_state(CoreState.not_running)
    await use("motion_lights", **BEDROOM)

    await hass.async_start()
    await advance(hass, freezer, 121)

    assert not lamps["bedroom"].is_on

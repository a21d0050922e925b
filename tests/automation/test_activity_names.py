"""Activities that the user adds, renames and removes."""

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import condition, service, trigger
from homeassistant.helpers.translation import async_get_translations
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.home_activity.home.activities import with_activity
from tests.automation.helpers import REPORT, activities, say, when
from tests.integration.helpers import activity, advance, settle

STATES = "component.home_activity.entity.sensor.activity.state."


@pytest.fixture
def name(hass, couple):
    """Give an activity a name, or with `None` remove it."""

    async def name(key, text):
        entry = couple.entry
        options = with_activity(hass, entry.options, key, text)
        hass.config_entries.async_update_entry(entry, options=options)
        await settle(hass)

    return name


async def test_dialogs_show_the_name_until_the_integration_stops(hass, couple, name):
    await name("musical_keyboard", "🎹")
    await name("cooking", "Chef's {best} <3")

    for language in ("en", "de"):
        texts = await async_get_translations(hass, language, "entity")
        assert texts[f"{STATES}musical_keyboard"] == "🎹"
        assert texts[f"{STATES}cooking"] == "Chef''s '{'best'}' '<'3"
    assert (
        hass.states.get("binary_sensor.home_activity_anyone_musical_keyboard").name == "Anyone: 🎹"
    )

    await hass.config_entries.async_unload(couple.entry.entry_id)
    texts = await async_get_translations(hass, "en", "entity")
    assert texts[f"{STATES}cooking"] == "Cooking"
    assert f"{STATES}musical_keyboard" not in texts


async def test_the_editors_list_it_whatever_the_target(hass, name):
    async def fields():
        return [
            (await service.async_get_all_descriptions(hass))["home_activity"]["correct"],
            (await trigger.async_get_all_descriptions(hass))["home_activity.activity_ended"],
            (await condition.async_get_all_descriptions(hass))["home_activity.is_doing"],
        ]

    option = {"value": "piano", "label": "Playing piano"}
    for text in ("Playing piano", None):
        await name("piano", text)
        *_, trigger_field, _ = found = [one["fields"]["activity"] for one in await fields()]
        assert "night" in [x["value"] for x in trigger_field["selector"]["select"]["options"]]
        for field in found:
            assert "context" not in field
            assert (option in field["selector"]["select"]["options"]) == bool(text)


async def test_the_select_takes_the_id_and_every_name_after_a_rename(hass, name):
    async def choose(option):
        choice = {"entity_id": "select.home_activity_i_am", "option": option}
        await hass.services.async_call("select", "select_option", choice, blocking=True)

    await name("cooking", "Baking")
    await name("cooking", "Making dinner")

    for option in ("cooking", "Baking", "Making dinner"):
        await choose(option)
        assert activity(hass) == "cooking"
        await choose("automatic")
    with pytest.raises(ServiceValidationError, match="juggling"):
        await choose("juggling")


async def test_a_scene_outlives_a_rename(hass, freezer, couple, name, use):
    await name("piano", "Playing piano")
    await use("scenes", scenes=[{"activity": "Playing piano", "scene": "scene.stage"}])
    calls = async_mock_service(hass, "scene", "turn_on")

    await name("piano", "Music")
    await say(hass, "piano")
    await advance(hass, freezer, 31)

    assert [each.data["entity_id"] for each in calls] == [["scene.stage"]]


async def test_an_automation_that_names_a_removed_activity_still_loads(hass, name, automate):
    await name("piano", "Playing piano")
    await name("piano", None)

    named = ["piano", "Playing piano", "cooking"]
    calls = await automate(REPORT, triggers=when("started", activity=named))
    await say(hass, "working")
    await say(hass, "cooking")

    assert activities(calls) == ["cooking"]

"""The link form: which states it takes, what it says of the history, and the link's title."""

import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from tests.integration.helpers import add_entity, advance, set_up, settle, subentry

BED = {"entity": "binary_sensor.bed", "activity": "sleeping"}


async def test_only_states_that_can_occur_are_taken(hass, coordinator):
    add_entity(hass, "person.one", state="home")
    add_entity(hass, "media_player.tv")
    add_entity(hass, "cover.blind", state="open")
    add_entity(hass, "sensor.free_text", state="Idle")
    add_entity(hass, "select.mode", state="Day", capabilities={"options": ["Day", "Night"]})
    hass.states.async_set("zone.work", "0", {"friendly_name": "Work"})
    cases = {
        "binary_sensor.front_door": ("open", "on"),
        "person.one": ("Away", "Work"),
        "media_player.tv": ("playng", "Playing"),
        "cover.blind": ("on", "closed"),
        "select.mode": ("Evening", "Night"),
        "sensor.free_text": ("unavailable", "Anything"),
    }

    for entity, (wrong, right) in cases.items():
        given = {"entity": entity, "activity": "relaxing"}
        form = await subentry(hass, coordinator, "link", given | {"state": wrong})
        assert form["errors"] == {"state": "unknown_state"}, entity
        result = await subentry(hass, coordinator, "link", given | {"state": right})
        assert result["type"] == "create_entry", entity


async def test_the_state_field_follows_the_entity_and_a_refusal_names_the_states(hass, coordinator):
    form = await subentry(hass, coordinator, "link", BED | {"state": "Detected"})

    field = form["data_schema"].schema["state"].serialize()
    assert (list(field["selector"]), field["context"]) == (["state"], {"filter_entity": "entity"})
    assert form["description_placeholders"] == {"states": "on, off"}


async def lie_down_twice(hass, freezer, entity_id):
    for state, minutes in [("off", 5), ("on", 50), ("off", 5), ("on", 25), ("off", 5)]:
        hass.states.async_set(entity_id, state)
        await advance(hass, freezer, 60 * minutes)


def outcome(result):
    figures = result["description_placeholders"]
    return result.get("description") or result["reason"], figures["time"], figures["count"]


async def test_saving_says_how_much_history_is_labelled(hass, freezer, coordinator):
    await lie_down_twice(hass, freezer, "binary_sensor.bed")

    saved = await subentry(hass, coordinator, "link", BED)
    assert outcome(saved) == ("labels_history", "1 h 15 min", "2")

    [link] = coordinator.entry.subentries
    changed = await subentry(hass, coordinator, "link", BED | {"entity": "light.kitchen"}, link)
    assert outcome(changed) == ("labels_nothing", "0 min", "0")


@pytest.fixture
def recorded(recorder_mock, home):
    """The recorder has to be there before Home Assistant is."""


async def test_an_entity_that_is_not_watched_is_read_from_the_recorder(recorded, hass, freezer):
    add_entity(hass, "input_boolean.nap")
    await lie_down_twice(hass, freezer, "input_boolean.nap")
    await async_wait_recording_done(hass)
    coordinator = await set_up(hass)

    saved = await subentry(hass, coordinator, "link", BED | {"entity": "input_boolean.nap"})

    assert outcome(saved) == ("labels_history", "1 h 15 min", "2")


async def test_a_title_follows_renames_unless_the_user_wrote_it(hass, freezer, coordinator):
    await subentry(hass, coordinator, "link", BED)
    await subentry(hass, coordinator, "link", BED | {"activity": "relaxing"})
    entry = coordinator.entry
    ours, theirs = entry.subentries.values()
    hass.config_entries.async_update_subentry(entry, theirs, title="My link")

    er.async_get(hass).async_update_entity("binary_sensor.bed", name="Mat")
    hass.config_entries.async_update_entry(entry, options={"activities": {"sleeping": "Dozing"}})
    await advance(hass, freezer, 2, step=1)
    await settle(hass)

    assert (ours.title, theirs.title) == ("Mat → Dozing", "My link")

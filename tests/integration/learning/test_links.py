"""Entities that label their own history."""

from dataclasses import replace

import pytest

from custom_components.home_activity.engine.supervision.links import Link, linked_labels
from custom_components.home_activity.engine.types.home import Entity, Home, Label
from tests.integration.helpers import (
    NOON,
    add_entity,
    advance,
    call,
    key,
    set_up,
    subentry,
    suggested,
)


def test_labels_from_states():
    home = Home(
        (Entity("bed", "binary_sensor.bed", ""), Entity("mode", "input_select.mode", "")), ()
    )
    links = [
        Link("bed", "sleeping", "r1"),
        Link("mode", "working", state="at desk"),
        Link("gone", "away"),
    ]
    history = [
        (0, "bed", "on"),
        (5, "mode", "At desk"),
        (10, "bed", "unavailable"),
        (20, "bed", "on"),
        (25, "mode", "Idle"),
        (40, "bed", "off"),
    ]

    assert linked_labels(home, links, history, until=30) == [
        Label(0, 10, "sleeping", "r1", "bed"),
        Label(5, 25, "working", "", "mode"),
        Label(20, 30, "sleeping", "r1", "bed"),
    ]
    assert linked_labels(home, links[2:], history, until=30) == []


@pytest.mark.parametrize(
    "entity_id", ["binary_sensor.bed", "calendar.work", "schedule.shift", "input_boolean.nap"]
)
async def test_a_link_teaches_and_the_users_own_label_wins(
    hass, freezer, coordinator, trainings, entity_id
):
    if not hass.states.get(entity_id):
        add_entity(hass, entity_id)
    await subentry(hass, coordinator, "link", {"entity": entity_id, "activity": "sleeping"})
    for state in ("on", "off"):
        await advance(hass, freezer, 600)
        hass.states.async_set(entity_id, state)
    await call(
        hass, "add_label", activity="relaxing", start="2026-03-10 12:05", end="2026-03-10 12:12"
    )
    await advance(hass, freezer, 301)

    noon = NOON.timestamp()
    linked = Label(noon + 600, noon + 1200, "sleeping", "", key(hass, entity_id))
    assert trainings[-1]["labels"] == [
        Label(noon + 300, noon + 720, "relaxing", given=noon + 1200),
        replace(linked, start=noon + 720),
    ]
    assert await coordinator.data.async_linked_labels(noon, noon + 1500) == [linked]


async def test_changing_a_link(hass, home):
    coordinator = await set_up(hass, ["Resident 1"])
    [resident] = coordinator.layout.residents
    given = {"entity": "binary_sensor.bed", "activity": "sleeping", "resident": resident}

    assert (await subentry(hass, coordinator, "link", given))[
        "title"
    ] == "Bed → Resident 1: Sleeping"
    assert (await subentry(hass, coordinator, "link", given))["errors"] == {
        "base": "already_linked"
    }
    [link] = coordinator.entry.get_subentries_of_type("link")
    assert suggested(await subentry(hass, coordinator, "link", change=link.subentry_id)) == given

    await subentry(
        hass, coordinator, "link", given | {"activity": "relaxing"}, change=link.subentry_id
    )
    assert coordinator.layout.links == (Link(key(hass, "binary_sensor.bed"), "relaxing", resident),)

    hass.config_entries.async_remove_subentry(coordinator.entry, resident)
    await hass.async_block_till_done()
    assert coordinator.layout.links == ()


@pytest.mark.parametrize(
    ("given", "errors"),
    [
        ({"entity": "sensor.kitchen_temperature"}, {"entity": "unlinkable_entity"}),
        ({"entity": "binary_sensor.bed", "state": "Detected"}, {"state": "unknown_state"}),
        ({"entity": "input_select.mode"}, {"state": "state_needed"}),
        ({"entity": "input_select.mode", "state": "Night"}, None),
    ],
)
async def test_a_link_that_could_never_hold_is_refused(hass, coordinator, given, errors):
    add_entity(hass, "input_select.mode", state="Day")

    result = await subentry(hass, coordinator, "link", given | {"activity": "sleeping"})

    assert result.get("errors") == errors

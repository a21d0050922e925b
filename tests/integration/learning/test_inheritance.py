"""Devices are paired again, or replaced, and what was taught survives."""

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from tests.integration.helpers import (
    activity,
    advance,
    archived,
    cook,
    key,
    play,
    repair,
    restart,
    subentry,
)


def pair(hass, entity_id, area, device_class=None):
    """Register an entity as another integration would."""
    registry, (domain, name) = er.async_get(hass), entity_id.split(".")
    entry = registry.async_get_or_create(
        domain, "mqtt", name, suggested_object_id=name, original_device_class=device_class
    )
    assert entry.entity_id == entity_id
    registry.async_update_entity(entity_id, area_id=area)
    hass.states.async_set(entity_id, "off")


def unpair(hass, entity_id):
    er.async_get(hass).async_remove(entity_id)
    hass.states.async_remove(entity_id)


@pytest.fixture
async def fix(hass, coordinator, hass_client):
    """Open the repair's dialog, and return its fields and a function that submits it."""
    assert await async_setup_component(hass, "repairs", {})
    url = "/api/repairs/issues/fix"

    async def open_dialog():
        client = await hass_client()
        body = {"handler": "home_activity", "issue_id": "sensors_replaced"}
        form = await (await client.post(url, json=body)).json()

        async def submit(choices):
            return await (await client.post(f"{url}/{form['flow_id']}", json=choices)).json()

        return {field["name"]: field for field in form["data_schema"]}, submit

    return open_dialog


async def test_entities_with_the_same_ids_inherit_history_and_model(hass, freezer, taught):
    await cook(hass, freezer)
    await cook(hass, freezer, "off")
    model, entities = taught.storage.models.current.saved, taught.home.entities
    for entity in entities:
        unpair(hass, entity.entity_id)
    await advance(hass, freezer, 120, step=60)
    for entity in entities:
        kind = "occupancy" if entity.device_class == "motion" else entity.device_class
        pair(hass, entity.entity_id, entity.area, kind or None)
    await advance(hass, freezer, 2, step=1)
    await cook(hass, freezer)

    assert activity(hass) == "cooking"
    assert taught.storage.models.current.saved == model
    assert repair(hass, "sensors_replaced") is None
    history = await archived(await restart(hass, taught), "binary_sensor.stove")
    assert history[-5:] == ["on", "off", "unavailable", "off", "on"]


async def test_an_entity_of_another_kind_inherits_nothing(hass, freezer, coordinator):
    await play(hass, freezer, front_door="on")
    unpair(hass, "binary_sensor.front_door")
    await advance(hass, freezer, 2, step=1)
    pair(hass, "binary_sensor.front_door", "hall", "motion")
    await advance(hass, freezer, 3, step=1)

    assert await archived(coordinator, "binary_sensor.front_door") == ["off"]
    assert repair(hass, "sensors_replaced") is None


async def test_a_repair_offers_a_new_entity_of_the_same_area_and_kind(
    hass, freezer, coordinator, fix
):
    old, new = "binary_sensor.kitchen_motion", "binary_sensor.0x00158d_occupancy"
    await subentry(hass, coordinator, "link", {"entity": old, "activity": "cooking"})
    await play(hass, freezer, kitchen_motion="on")
    await advance(hass, freezer, 20)
    pair(hass, new, "kitchen", "occupancy")
    pair(hass, "binary_sensor.elsewhere", "hall", "motion")
    await advance(hass, freezer, 2, step=1)
    assert repair(hass, "sensors_replaced") is None
    unpair(hass, old)
    await advance(hass, freezer, 2, step=1)

    fields, submit = await fix()
    assert list(fields) == ["replacement"]
    assert [x["value"] for x in fields["replacement"]["selector"]["select"]["options"]] == [
        key(hass, new)
    ]
    assert fields["replacement"]["description"] == {"suggested_value": key(hass, new)}
    assert (await submit({"replacement": key(hass, new)}))["type"] == "create_entry"
    await advance(hass, freezer, 2, step=1)

    assert (await archived(coordinator, new))[-2:] == ["on", "off"]
    assert [link.entity for link in coordinator.layout.links] == [key(hass, new)]
    assert repair(hass, "sensors_replaced") is None


async def test_an_offer_that_was_declined_is_not_made_again(hass, freezer, coordinator, fix):
    await advance(hass, freezer, 2)
    unpair(hass, "binary_sensor.front_door")
    pair(hass, "binary_sensor.back_door", "hall", "door")
    await advance(hass, freezer, 2, step=1)
    _, submit = await fix()
    await submit({})

    assert await archived(await restart(hass, coordinator), "binary_sensor.back_door") == ["off"]
    assert repair(hass, "sensors_replaced") is None


async def test_a_new_entity_replaces_only_one_old_one(hass, freezer, coordinator, fix):
    pair(hass, "binary_sensor.side_door", "hall", "door")
    await advance(hass, freezer, 4, step=1)
    unpair(hass, "binary_sensor.front_door")
    unpair(hass, "binary_sensor.side_door")
    pair(hass, "binary_sensor.back_door", "hall", "door")
    await advance(hass, freezer, 2, step=1)

    fields, submit = await fix()

    assert "description" not in fields["replacement"]
    done = await submit({"replacement": key(hass, "binary_sensor.back_door")})
    assert done["type"] == "create_entry"

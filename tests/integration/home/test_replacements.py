"""A device that is paired again keeps its place in the settings."""

from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import add_entity, advance, key, restart, set_up, subentry

BED, STOVE, LIGHT = "binary_sensor.bed", "binary_sensor.stove", "light.kitchen"


def pair_again(hass, entity_id, area, device_class=None):
    domain, name = entity_id.split(".")
    registry = er.async_get(hass)
    entry = registry.async_get_or_create(
        domain, "other", name, suggested_object_id=name, original_device_class=device_class
    )
    registry.async_update_entity(entry.entity_id, area_id=area)
    hass.states.async_set(entity_id, "off")


def unpair(hass, *entity_ids):
    for entity_id in entity_ids:
        er.async_get(hass).async_remove(entity_id)
        hass.states.async_remove(entity_id)


async def test_owners_links_roles_and_exclusions_pass_on_also_over_a_restart(hass, freezer, home):
    options = {
        "areas": {"kitchen": {"excluded": [key(hass, LIGHT)]}},
        "roles": {key(hass, STOVE): "food"},
    }
    coordinator = await set_up(hass, [("Resident 1", {"entities": [key(hass, BED)]})], options)
    await subentry(hass, coordinator, "link", {"entity": BED, "activity": "sleeping"})
    [link] = coordinator.entry.get_subentries_of_type("link")

    unpair(hass, BED, STOVE, LIGHT)
    await advance(hass, freezer, 2, step=1)
    assert link.title == "Bed → Sleeping ⚠ labels nothing"
    coordinator = await restart(hass, coordinator)
    pair_again(hass, BED, "bedroom", "presence")
    pair_again(hass, STOVE, "kitchen")
    pair_again(hass, LIGHT, "kitchen")
    await advance(hass, freezer, 2, step=1)

    layout = coordinator.layout
    assert layout.residents[layout.entities[key(hass, BED)].area] == "Resident 1"
    assert (layout.linked, link.title) == ({key(hass, BED)}, "Bed → Sleeping")
    assert layout.entities[key(hass, STOVE)].role == "food"
    assert key(hass, LIGHT) not in layout.entities


async def test_another_kind_of_entity_with_the_same_id_inherits_nothing(hass, freezer, home):
    old = add_entity(hass, "binary_sensor.side", "Bedroom", device_class="occupancy")
    coordinator = await set_up(hass, [("Resident 1", {"entities": [old.id]})])

    unpair(hass, old.entity_id)
    pair_again(hass, old.entity_id, "bedroom", "window")
    await advance(hass, freezer, 2, step=1)

    assert coordinator.layout.entities[key(hass, old.entity_id)].area == "bedroom"

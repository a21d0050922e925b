"""Nothing of ours reaches a voice assistant until the user exposes it."""

from homeassistant.components.homeassistant.exposed_entities import (
    DATA_EXPOSED_ENTITIES,
    KNOWN_ASSISTANTS,
    async_expose_entity,
    async_should_expose,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from tests.integration.helpers import restart, subentry


def exposed(hass):
    return {
        one.entity_id
        for one in list(er.async_get(hass).entities.values())
        for assistant in KNOWN_ASSISTANTS
        if one.platform == "home_activity" and async_should_expose(hass, assistant, one.entity_id)
    }


async def test_only_what_the_user_exposes_is_exposed(hass, coordinator):
    assert await async_setup_component(hass, "homeassistant", {})
    for assistant in KNOWN_ASSISTANTS:
        hass.data[DATA_EXPOSED_ENTITIES].async_set_expose_new_entities(assistant, True)
    await subentry(hass, coordinator, "resident", {"name": "Resident 1"})
    assert hass.states.get("select.resident_1_i_am")
    assert exposed(hass) == set()

    async_expose_entity(hass, "conversation", "switch.home_activity_guests", True)
    await restart(hass, coordinator)

    assert exposed(hass) == {"switch.home_activity_guests"}

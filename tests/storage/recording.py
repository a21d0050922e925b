"""Put a past into a real recorder."""

from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from tests.storage.helpers import HOME


async def record_past(hass, changes, entities=HOME.entities):
    by_id = {entity.id: entity for entity in entities}
    for time, key, state in changes:
        entity = by_id[key]
        attributes = {"unit_of_measurement": entity.unit} if entity.unit else {}
        hass.states.async_set(entity.entity_id, state, attributes, timestamp=time)
    await async_wait_recording_done(hass)

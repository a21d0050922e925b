"""A flat with a motion sensor in each room, and ten days of past."""

import pytest
from homeassistant.helpers.entity import Entity

from tests.integration.helpers import add_entity, set_up
from tests.integration.routine.helpers import give_past


@pytest.fixture
def all_enabled(monkeypatch):
    """As if the user had enabled every entity."""
    monkeypatch.setattr(Entity, "entity_registry_enabled_default", True)


@pytest.fixture
async def flat(hass, home):
    for room in ("Living room", "Bedroom"):
        name = room.lower().replace(" ", "_")
        add_entity(hass, f"binary_sensor.{name}_motion", room, device_class="motion")


@pytest.fixture
async def alone(hass, flat, all_enabled):
    """Someone who sleeps from 23:00 to 07:00. It is a Tuesday, at noon."""
    return await give_past(await set_up(hass))


@pytest.fixture
async def couple(hass, flat, all_enabled):
    """Two residents who live the same days."""
    return await give_past(await set_up(hass, ["Resident 1", "Resident 2"]))

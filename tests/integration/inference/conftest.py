import pytest

from tests.integration.helpers import add_entity, advance, set_up
from tests.integration.inference.helpers import walk_through


@pytest.fixture
async def couple(hass, freezer, home, monkeypatch):
    """Two residents with a phone and a side of the bed each, up and about in the living room.

    The first model answers throughout, however long the test takes.
    """
    add_entity(hass, "binary_sensor.living_room_motion", "Living room", device_class="motion")
    people = []
    for n in (1, 2):
        person = add_entity(hass, f"person.resident_{n}", state="home")
        side = add_entity(hass, f"binary_sensor.bed_{n}", "Bedroom", device_class="occupancy")
        people.append((f"Resident {n}", {"person": person.id, "entities": [side.id]}))
    coordinator = await set_up(hass, people)
    monkeypatch.setattr(type(coordinator.trainer), "request", lambda *_, **__: None)
    await advance(hass, freezer, 35)
    await walk_through(hass, freezer, "living_room")
    return coordinator

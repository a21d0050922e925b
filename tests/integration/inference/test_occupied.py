"""The `occupied` sensors of areas and floors."""

import random

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.helpers import activity, add_entity, advance, call, play, set_up

KITCHEN, DOWNSTAIRS, UPSTAIRS = (
    f"binary_sensor.home_activity_{name}_occupied" for name in ("kitchen", "downstairs", "upstairs")
)
FLOORS = {"downstairs": ("kitchen", "hall"), "upstairs": ("bedroom", "bathroom")}


def add_floor(hass, name):
    floor = fr.async_get(hass).async_create(name.capitalize())
    for area in FLOORS[name]:
        ar.async_get(hass).async_update(area, floor_id=floor.floor_id)


@pytest.fixture
async def house(hass, freezer, home):
    """Two floors. Someone is in the bathroom."""
    for name in FLOORS:
        add_floor(hass, name)
    coordinator = await set_up(hass)
    await play(hass, freezer, bathroom_motion="on")
    await advance(hass, freezer, 600, step=60)
    return coordinator


async def test_a_room_and_its_floor_turn_on_with_the_motion_sensor(hass, house):
    assert [activity(hass, one) for one in (KITCHEN, DOWNSTAIRS, UPSTAIRS)] == ["off", "off", "on"]
    assert hass.states.get(KITCHEN).attributes["probability"] < 0.2

    hass.states.async_set("binary_sensor.kitchen_motion", "on")
    await hass.async_block_till_done()

    for entity_id, name in ((KITCHEN, "Kitchen occupied"), (DOWNSTAIRS, "Downstairs occupied")):
        state = hass.states.get(entity_id)
        assert (state.state, state.name) == ("on", name)
        assert state.attributes["device_class"] == "occupancy"
        assert 0.3 < state.attributes["probability"] < 1
        assert state.last_changed == hass.states.get("binary_sensor.kitchen_motion").last_changed
    assert er.async_get(hass).async_get(KITCHEN).area_id == "kitchen"


async def test_they_always_agree_with_the_areas_sensors(hass, freezer, house):
    dice, seen = random.Random(0), set()
    for _ in range(150):
        sensor = dice.choice(("kitchen_motion", "bathroom_motion", "bed", "front_door"))
        await play(hass, freezer, **{sensor: dice.choice(("on", "off", "off"))})
        if dice.random() < 0.1:
            word = dice.choice(("away", "sleeping", "cooking"))
            await call(hass, "start_label", activity=word, duration={"minutes": 2})
        await advance(hass, freezer, dice.choice((0, 20, 300)))

        used = set()
        for area in ("kitchen", "bedroom", "bathroom"):
            state = activity(hass, f"binary_sensor.home_activity_{area}_occupied")
            assert (state == "off") == (activity(hass, f"sensor.home_activity_{area}") == "empty")
            used |= {area} if state == "on" else set()
        for floor, areas in FLOORS.items():
            state = activity(hass, f"binary_sensor.home_activity_{floor}_occupied")
            assert state == ("on" if used.intersection(areas) else "off")
            seen.add((floor, state))
    assert len(seen) == 4


async def test_a_probability_that_hardly_moves_writes_no_row(hass, freezer, house):
    await play(hass, freezer, bathroom_motion="off", bed="on")
    await advance(hass, freezer, 3600, step=300)
    events = async_capture_events(hass, EVENT_STATE_CHANGED)

    await advance(hass, freezer, 1800, step=60)

    assert [x for x in events if x.data["entity_id"].endswith("_occupied")] == []


async def test_floors_come_are_renamed_and_go(hass, freezer, coordinator, trainings):
    await play(hass, freezer, kitchen_motion="on")

    add_floor(hass, "downstairs")
    await advance(hass, freezer, 2, step=1)
    assert activity(hass, DOWNSTAIRS) == "on"

    fr.async_get(hass).async_update("downstairs", name="Ground floor")
    await advance(hass, freezer, 2, step=1)
    state = hass.states.get(DOWNSTAIRS)
    assert (state.name, state.state) == ("Ground floor occupied", "on")

    ar.async_get(hass).async_update("kitchen", floor_id=None)
    ar.async_get(hass).async_update("bathroom", floor_id="downstairs")
    await advance(hass, freezer, 2, step=1)
    assert activity(hass, DOWNSTAIRS) == activity(hass, KITCHEN.replace("kitchen", "bathroom"))

    fr.async_get(hass).async_delete("downstairs")
    await advance(hass, freezer, 600, step=100)
    assert not hass.states.get(DOWNSTAIRS)
    assert not er.async_get(hass).async_get(DOWNSTAIRS)
    assert trainings == []


async def test_areas_come_are_renamed_and_go(hass, freezer, coordinator):
    areas, registry = ar.async_get(hass), er.async_get(hass)
    ours = ("sensor.home_activity_pantry", "binary_sensor.home_activity_pantry_occupied")

    add_entity(hass, "binary_sensor.pantry_motion", "Pantry", device_class="motion")
    await advance(hass, freezer, 400, step=100)
    await play(hass, freezer, pantry_motion="on")
    assert [registry.async_get(one).area_id for one in ours] == ["pantry", "pantry"]

    areas.async_update("pantry", name="Larder")
    await advance(hass, freezer, 2, step=1)
    assert [hass.states.get(one).name for one in ours] == ["Larder activity", "Larder occupied"]
    assert activity(hass, ours[1]) == "on"

    areas.async_delete("pantry")
    await advance(hass, freezer, 2, step=1)
    assert not any(hass.states.get(one) or registry.async_get(one) for one in ours)

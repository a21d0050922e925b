"""The integration follows renames, moves, additions, removals and units with no restart."""

import pytest
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from tests.integration.helpers import (
    SENSOR,
    activity,
    add_device,
    add_entity,
    advance,
    archived,
    call,
    cook,
    key,
    labels,
    play,
    restart,
    set_up,
)

TEMPERATURE = "sensor.kitchen_temperature"


def areas(coordinator):
    return {entity.entity_id: entity.area for entity in coordinator.home.entities}


async def test_what_is_left_out(hass, home):
    add_entity(hass, "sensor.signal", "Kitchen", "3", entity_category=EntityCategory.DIAGNOSTIC)
    add_entity(hass, "switch.led", "Kitchen", entity_category=EntityCategory.CONFIG)
    add_entity(hass, "switch.spare", "Kitchen", disabled_by=er.RegistryEntryDisabler.USER)
    add_entity(hass, "sensor.battery", "Kitchen", "80", "battery", "%")
    add_entity(hass, "camera.door", "Porch")
    add_entity(hass, "switch.nowhere")
    add_entity(hass, "person.resident_1", state="home")
    add_entity(hass, "person.untracked", state="unknown")
    coordinator = await set_up(hass)
    er.async_get(hass).async_update_entity("select.home_activity_i_am", area_id="kitchen")
    coordinator.registry.refresh()

    assert areas(coordinator) == {
        "binary_sensor.bathroom_motion": "bathroom",
        "binary_sensor.bed": "bedroom",
        "binary_sensor.front_door": "hall",
        "binary_sensor.kitchen_motion": "kitchen",
        "binary_sensor.stove": "kitchen",
        "light.kitchen": "kitchen",
        TEMPERATURE: "kitchen",
        "person.resident_1": "_people",
        "person.untracked": "",
        "switch.home_activity_guests": "",
    }


async def test_a_renamed_entity_goes_on_without_retraining(hass, freezer, taught, trainings):
    er.async_get(hass).async_update_entity(
        "binary_sensor.bed", new_entity_id="binary_sensor.mat", name="Bed mat"
    )
    hass.states.async_remove("binary_sensor.bed")
    hass.states.async_set("binary_sensor.mat", "off")
    await advance(hass, freezer, 400, step=100)

    await play(hass, freezer, mat="on")
    await advance(hass, freezer, 1800, step=300)

    assert activity(hass) == "sleeping"
    assert (await call(hass, "explain"))["supporting"][0]["text"].startswith("Bed mat ")
    assert (await archived(taught, "binary_sensor.mat"))[0] == "off"
    assert trainings == []


@pytest.mark.usefixtures("every_entity")
async def test_a_renamed_area_keeps_its_gate(hass, freezer, taught):
    ar.async_get(hass).async_update("kitchen", name="Galley")
    await cook(hass, freezer)

    gate = hass.states.get("binary_sensor.home_activity_kitchen_gate")
    assert (gate.name, gate.state) == ("Home Activity Galley gate", "on")
    assert hass.states.get(SENSOR).attributes["forwarding"] == ["Galley"]


@pytest.mark.usefixtures("every_entity")
async def test_a_new_device_joins_and_moves(hass, freezer, coordinator, trainings):
    ar.async_get(hass).async_create("Office")
    device = add_device(hass, "office")
    add_entity(hass, "switch.desk", device_id=device.id)
    await advance(hass, freezer, 2, step=1)
    assert areas(coordinator)["switch.desk"] == "office"
    assert activity(hass, "binary_sensor.home_activity_office_gate") == "off"

    dr.async_get(hass).async_update_device(device.id, area_id="hall")
    await advance(hass, freezer, 2, step=1)
    assert areas(coordinator)["switch.desk"] == "hall"
    assert hass.states.get("binary_sensor.home_activity_office_gate") is None

    await advance(hass, freezer, 300)
    assert [training["home"] for training in trainings] == [coordinator.home]
    assert trainings[0]["incumbent"] is not None


@pytest.mark.usefixtures("every_entity")
@pytest.mark.parametrize(
    "change",
    [
        lambda hass: er.async_get(hass).async_remove("binary_sensor.bed"),
        lambda hass: er.async_get(hass).async_update_entity("binary_sensor.bed", area_id="hall"),
        lambda hass: ar.async_get(hass).async_delete("bedroom"),
    ],
    ids=["entity removed", "entity moved", "area removed"],
)
async def test_losing_an_input_retrains_and_loses_no_label(
    hass, freezer, taught, trainings, change
):
    await call(
        hass, "add_label", activity="sleeping", start="2026-03-10 12:00", end="2026-03-10 12:01"
    )

    change(hass)
    await advance(hass, freezer, 12, step=2)

    assert hass.states.get("binary_sensor.home_activity_bedroom_gate") is None
    assert trainings[0]["incumbent"] is None
    assert len(trainings[0]["labels"]) == 1
    assert labels(taught) == [(0, 1, "sleeping", "")]
    await cook(hass, freezer)
    assert activity(hass) == "cooking"


async def test_a_new_unit_is_converted_also_after_a_restart(hass, freezer, coordinator):
    await advance(hass, freezer, 30)
    er.async_get(hass).async_update_entity(TEMPERATURE, unit_of_measurement="°F")
    hass.states.async_set(TEMPERATURE, "77", {"unit_of_measurement": "°F"})
    await advance(hass, freezer, 90, step=30)
    coordinator = await restart(hass, coordinator)
    hass.states.async_set(TEMPERATURE, "86", {"unit_of_measurement": "°F"})
    await advance(hass, freezer, 90, step=30)

    assert [float(state) for state in await archived(coordinator, TEMPERATURE)] == [20, 25, 30]


async def test_a_unit_of_another_quantity_starts_afresh(hass, freezer, coordinator, trainings):
    await advance(hass, freezer, 30)
    hass.states.async_set(TEMPERATURE, "55", {"unit_of_measurement": "%"})
    await advance(hass, freezer, 90, step=30)

    assert coordinator.layout.entities[key(hass, TEMPERATURE)].unit == "%"
    assert coordinator.listener.states[key(hass, TEMPERATURE)] == "55"
    assert "20" not in await archived(coordinator, TEMPERATURE)


@pytest.mark.parametrize("state", ["nan", "inf", "", "calibrating", "1e999"])
async def test_nonsense_where_a_number_was(hass, freezer, taught, state):
    hass.states.async_set(TEMPERATURE, state, {"unit_of_measurement": "°F"})
    await cook(hass, freezer)

    assert activity(hass) == "cooking"


async def test_a_new_time_zone_reaches_the_model(hass, freezer, taught, updates):
    await hass.config.async_update(time_zone="Asia/Dubai")
    await advance(hass, freezer, 2, step=1)

    assert taught.live.model.home.time_zone == "Asia/Dubai"
    assert hass.states.get(SENSOR).attributes["since"].endswith("+04:00")
    assert all(quiet for _, quiet in updates)


async def test_with_nothing_left_to_watch(hass, freezer, enable_custom_integrations):
    coordinator = await set_up(hass)
    assert activity(hass) == "unavailable"
    assert "no entities" in str(coordinator.trainer.error)

    add_entity(hass, "binary_sensor.kitchen_motion", "Kitchen", device_class="motion")
    await advance(hass, freezer, 14, step=2)

    assert activity(hass) not in {"unavailable", "unknown"}


async def test_activities_are_named_in_a_new_language(hass, freezer, coordinator):
    await hass.config.async_update(language="de")
    await advance(hass, freezer, 5, step=1)

    assert coordinator.layout.activities["cooking"] == "Kochen"


async def test_an_entity_is_described_anew_when_only_its_device_changes(hass, freezer, home):
    device = add_device(hass, "Kitchen")
    entry = add_entity(hass, "switch.plug", device_id=device.id, has_entity_name=True)
    coordinator = await set_up(hass)

    dr.async_get(hass).async_update_device(device.id, name_by_user="Kettle")
    await advance(hass, freezer, 2, step=1)

    assert coordinator.layout.entities[entry.id].name == "Kettle"

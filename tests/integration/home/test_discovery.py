"""Which entities are found, what is known of each, and what a very large home keeps."""

from unittest.mock import patch

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.home_activity.discovery.discover import discover
from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.sensors import roles_of
from tests.integration.helpers import add_device, add_entity, advance, key, set_up, subentry

HIDDEN = er.RegistryEntryHider


def watched(home):
    return {entity.entity_id: entity for entity in home.entities}


def reasons(hass, options=None):
    left_out = discover(hass, options or {}).left_out
    return {er.async_get(hass).async_get(k).entity_id: one.reason for k, one in left_out.items()}


async def test_an_entity_comes_with_its_device_integration_icon_and_members(hass, home):
    device = add_device(hass, "kitchen")
    add_entity(hass, "binary_sensor.radar", device_id=device.id, original_icon="mdi:radar")
    add_entity(hass, "light.all", "Kitchen")
    hass.states.async_set("light.all", "on", {"entity_id": ["light.kitchen"]})

    found = watched(discover(hass, {}).home)

    radar = found["binary_sensor.radar"]
    assert (radar.device, radar.integration, radar.icon) == (device.id, "test", "mdi:radar")
    assert found["light.all"].members == (key(hass, "light.kitchen"),)


async def test_what_is_not_about_people_is_left_out_with_its_reason(hass, home):
    add_entity(hass, "sensor.grass_pollen", "Hall", "3", unit="grains/m³")
    add_entity(hass, "sensor.printer_black_ink", "Hall", "40", unit="%")
    add_entity(hass, "binary_sensor.trunk", "Car", device_class="door")
    add_entity(hass, "camera.hall", "Hall")
    add_entity(hass, "light.spare", "Hall", hidden_by=HIDDEN.USER)
    add_entity(hass, "light.old", "Hall", disabled_by=er.RegistryEntryDisabler.USER)
    add_entity(hass, "binary_sensor.extra", "Hall", entity_category=EntityCategory.DIAGNOSTIC)
    add_entity(hass, "light.nowhere")
    add_entity(hass, "person.tidied_away", state="home", hidden_by=HIDDEN.USER)

    assert reasons(hass) == {
        "sensor.grass_pollen": "weather",
        "sensor.printer_black_ink": "equipment",
        "binary_sensor.trunk": "vehicle",
        "camera.hall": "type",
        "light.spare": "hidden",
        "light.old": "disabled",
        "binary_sensor.extra": "diagnostic",
        "light.nowhere": "no_area",
    }


async def test_a_device_tracker_is_found_although_it_is_diagnostic(hass, home):
    add_entity(
        hass, "device_tracker.phone", "Hall", "home", entity_category=EntityCategory.DIAGNOSTIC
    )

    assert watched(discover(hass, {}).home)["device_tracker.phone"].area == "hall"


async def test_a_member_that_its_group_hides_stays_unless_the_group_is_in_its_area(hass, home):
    members = [
        add_entity(hass, f"light.{name}", area, hidden_by=HIDDEN.INTEGRATION).entity_id
        for name, area in [("here", "Hall"), ("elsewhere", "Bedroom")]
    ]
    helper = MockConfigEntry(domain="group", options={"entities": members})
    helper.add_to_hass(hass)
    add_entity(hass, "light.both", "Hall", config_entry=helper)

    assert reasons(hass) == {"light.here": "hidden"}


async def test_people_are_named_in_the_servers_language(hass, home):
    add_entity(hass, "person.one", state="home")
    hass.config.language = "de"

    assert (await set_up(hass)).layout.area_names["_people"] == "Personen"


async def test_a_firmware_update_does_not_make_it_read_the_registries(hass, freezer, coordinator):
    device, devices = add_device(hass, "hall"), dr.async_get(hass)
    await advance(hass, freezer, 2, step=1)
    listener = "custom_components.home_activity.discovery.registry_listener"

    with patch(f"{listener}.discover", wraps=discover) as reading:
        devices.async_update_device(device.id, sw_version="2")
        await advance(hass, freezer, 2, step=1)
        assert not reading.called

        devices.async_update_device(device.id, sw_version="3", area_id="kitchen")
        await advance(hass, freezer, 2, step=1)
        assert reading.called


async def test_a_home_with_too_many_areas_keeps_the_useful_ones(hass, home):
    add_entity(hass, "sensor.attic_temperature", "Attic", "9", "temperature", "°C")

    with patch.dict(LIMITS, areas=4):
        assert reasons(hass) == {"sensor.attic_temperature": "limit"}


async def test_a_home_that_outgrows_the_limit_still_follows_every_change(
    hass, freezer, coordinator, trainings
):
    registry = er.async_get(hass)
    with patch.dict(LIMITS, entities=len(coordinator.home.entities)):
        add_entity(hass, "sensor.attic_temperature", "Kitchen", "9", "temperature", "°C")
        add_entity(hass, "binary_sensor.office_motion", "Office", device_class="motion")
        registry.async_update_entity("binary_sensor.bed", new_entity_id="binary_sensor.bed_mat")
        ar.async_get(hass).async_update("hall", name="Lobby")
        await advance(hass, freezer, 2, step=1)

        found = watched(coordinator.home).keys()
        assert found >= {"binary_sensor.office_motion", "binary_sensor.bed_mat"}
        assert not found & {"sensor.attic_temperature", "sensor.kitchen_temperature"}
        assert coordinator.layout.area_names["hall"] == "Lobby"

        registry.async_remove("binary_sensor.stove")
        await advance(hass, freezer, 2, step=1)
        assert "binary_sensor.stove" not in watched(coordinator.home)
        assert len(coordinator.home.entities) == LIMITS["entities"]


async def test_a_homepod_that_is_named_after_its_room_is_no_television(hass, home):
    device = add_device(hass, "kitchen")
    player = er.async_get(hass).async_get_or_create(
        "media_player", "apple_tv", "1", suggested_object_id="kitchen", device_id=device.id
    )

    for model, role in [("Apple TV 4K", Role.TV), ("HomePod Mini", None)]:
        dr.async_get(hass).async_update_device(device.id, model=model)
        assert roles_of(discover(hass, {}).home).get(player.id) is role


async def test_an_area_follows_its_floor(hass, freezer, coordinator):
    floors = fr.async_get(hass)
    floor = floors.async_create("Upstairs").floor_id

    ar.async_get(hass).async_update("bedroom", floor_id=floor)
    await advance(hass, freezer, 2, step=1)
    assert [(one.id, one.floor) for one in coordinator.home.areas if one.floor] == [
        ("bedroom", floor)
    ]

    floors.async_delete(floor)
    await advance(hass, freezer, 2, step=1)
    assert not any(area.floor for area in coordinator.home.areas)


async def test_a_group_knows_its_members_in_other_areas_even_while_unavailable(hass, home):
    hall = add_entity(hass, "binary_sensor.hall_motion", "Hall", device_class="motion")
    inner = add_entity(hass, "binary_sensor.inner")
    hass.states.async_set(inner.entity_id, "off", {"entity_id": [hall.entity_id]})
    members = ["binary_sensor.kitchen_motion", inner.id, "binary_sensor.main_floor_motion"]
    helper = MockConfigEntry(domain="group", options={"entities": members})
    helper.add_to_hass(hass)
    registry = er.async_get(hass)
    group = registry.async_get_or_create(
        "binary_sensor", "group", "1", suggested_object_id="main_floor_motion", config_entry=helper
    )
    floor = ar.async_get(hass).async_create("Main floor")
    registry.async_update_entity(group.entity_id, area_id=floor.id)

    found = watched(discover(hass, {}).home)[group.entity_id]

    assert set(found.members) == {key(hass, members[0]), inner.id, hall.id}


async def test_a_residents_bed_stands_in_its_room_and_their_phone_in_none(
    hass, freezer, coordinator
):
    add_entity(hass, "binary_sensor.phone_focus", "Hall")
    own = ["binary_sensor.bed", "binary_sensor.phone_focus"]
    await subentry(hass, coordinator, "resident", {"name": "Resident 1", "entities": own})

    assert [watched(coordinator.home)[one].room for one in own] == ["bedroom", ""]
    assert "bedroom" in coordinator.layout.area_names

    er.async_get(hass).async_update_entity(own[0], area_id="hall")
    await advance(hass, freezer, 2, step=1)
    assert watched(coordinator.home)[own[0]].room == "hall"


async def test_a_room_tracker_brings_in_the_areas_without_a_sensor(hass, coordinator):
    for name in ("Study", "Car", "Cellar"):
        ar.async_get(hass).async_create(name)
    before, entry = set(coordinator.layout.area_names), coordinator.entry
    hass.config_entries.async_update_entry(entry, options={"excluded_areas": ["cellar"]})
    assert "study" not in coordinator.layout.area_names

    add_entity(hass, "sensor.phone_area", None, "Study", "bermuda__custom_device_class")
    given = {"name": "Resident 1", "entities": ["sensor.phone_area"]}
    await subentry(hass, coordinator, "resident", given)

    assert coordinator.layout.area_names.keys() - before == {"study", *coordinator.layout.residents}
    with patch.dict(LIMITS, areas=len(before) + 1):
        assert "study" not in {
            a.id for a in discover(hass, entry.options, entry.subentries).home.areas
        }

"""The resident form suggests a person's devices, and offers a removed resident's past back."""

import pytest
from homeassistant.const import EntityCategory

from tests.integration.helpers import (
    add_device,
    add_entity,
    advance,
    call,
    key,
    settle,
    subentry,
    suggested,
)

GIVEN = {"name": "Resident 1", "person": "person.one"}
PHONE = ["binary_sensor.phone_focus", "binary_sensor.phone_is_charging", "sensor.phone_area"]


async def submit(hass, form, given):
    result = await hass.config_entries.subentries.async_configure(form["flow_id"], given)
    await settle(hass)
    return result


@pytest.fixture
def phone(hass, home):
    on_phone = {"device_id": add_device(hass, None).id}
    diagnostic = on_phone | {"entity_category": EntityCategory.DIAGNOSTIC}
    add_entity(hass, "device_tracker.phone", state="home", **diagnostic)
    add_entity(hass, PHONE[0], **on_phone)
    add_entity(hass, PHONE[1], device_class="battery_charging", **diagnostic)
    add_entity(hass, PHONE[2], None, "Kitchen", "bermuda__custom_device_class", **on_phone)
    add_entity(hass, "sensor.phone_battery_level", None, "80", "battery", "%", **diagnostic)
    add_entity(hass, "sensor.phone_app_version", None, "2026.10", **diagnostic)
    add_entity(hass, "binary_sensor.other_phone_focus")
    add_entity(hass, "person.one")
    hass.states.async_set("person.one", "home", {"device_trackers": ["device_tracker.phone"]})


async def test_the_persons_own_devices_are_suggested_once(hass, phone, coordinator):
    given = GIVEN | {"entities": ["binary_sensor.bed"]}
    form = await subentry(hass, coordinator, "resident", given)
    assert (form["step_id"], suggested(form)) == ("devices", {"entities": PHONE})

    refused = await submit(hass, form, {"entities": ["sensor.phone_battery_level"]})
    assert refused["errors"] == {"entities": "unusable_entity"}
    await submit(hass, form, {"entities": PHONE[:2]})

    [resident] = coordinator.layout.residents
    own = [one.entity_id for one in coordinator.home.entities if one.area == resident]
    assert own == ["binary_sensor.bed", *PHONE[:2]]
    again = await subentry(hass, coordinator, "resident", GIVEN | {"entities": own}, resident)
    assert again["reason"] == "reconfigure_successful"


async def test_the_suggestions_can_be_turned_down(hass, phone, coordinator):
    form = await subentry(hass, coordinator, "resident", GIVEN)

    assert (await submit(hass, form, {}))["data"]["entities"] == []


@pytest.fixture
async def removed(hass, freezer, coordinator):
    """A resident with a label and a link, who has been removed."""
    await subentry(hass, coordinator, "resident", {"name": "Resident 1"})
    [resident] = coordinator.layout.residents
    await advance(hass, freezer, 600)
    period = {"start": "2026-03-10 12:01", "end": "2026-03-10 12:05"}
    await call(hass, "add_label", activity="working", resident="Resident 1", **period)
    link = {"entity": "binary_sensor.bed", "activity": "sleeping", "resident": resident}
    await subentry(hass, coordinator, "link", link)
    hass.config_entries.async_remove_subentry(coordinator.entry, resident)
    await settle(hass)
    return coordinator, resident


async def test_a_resident_who_is_added_again_gets_their_labels_and_links(
    hass, freezer, removed, trainings
):
    coordinator, resident = removed
    [link] = coordinator.entry.get_subentries_of_type("link")
    assert link.title == "Bed → Resident 1: Sleeping ⚠ labels nothing"

    form = await subentry(hass, coordinator, "resident", {"name": "resident 1"})
    [offer] = form["data_schema"].schema["resident"].config["options"]
    assert offer == {"value": resident, "label": "Resident 1 (labels: 1, links: 1)"}
    assert (await submit(hass, form, suggested(form)))["reason"] == "restored"
    await advance(hass, freezer, 12, step=6)

    assert [(x.activity, x.resident) for x in trainings[-1]["labels"]] == [("working", resident)]
    assert coordinator.layout.linked == {key(hass, "binary_sensor.bed")}
    assert link.title == "Bed → resident 1: Sleeping"
    assert hass.states.get("sensor.resident_1_activity")


async def test_someone_new_is_not_given_anothers_labels(hass, removed):
    coordinator, resident = removed

    form = await subentry(hass, coordinator, "resident", {"name": "Resident 2"})
    assert (form["step_id"], suggested(form)) == ("restore", {})
    await submit(hass, form, {})

    assert list(coordinator.layout.residents.values()) == ["Resident 2"]
    assert resident not in coordinator.layout.residents


async def test_labels_of_a_resident_whose_name_is_not_known_are_offered_too(hass, removed):
    coordinator, _ = removed
    coordinator.registry.former_residents.clear()

    form = await subentry(hass, coordinator, "resident", {"name": "Resident 1"})

    [offer] = form["data_schema"].schema["resident"].config["options"]
    assert offer["label"] == "A removed resident (labels: 1, links: 1)"


async def test_a_resident_can_be_added_while_it_is_not_running(hass, coordinator):
    await hass.config_entries.async_unload(coordinator.entry.entry_id)

    result = await subentry(hass, coordinator, "resident", {"name": "Resident 1"})

    assert result["type"] == "create_entry"

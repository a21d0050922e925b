"""A new install enables few entities, and more as they become of use."""

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.home_activity.home.activities import with_activity
from tests.integration.helpers import (
    activity,
    add_entity,
    advance,
    call,
    restart,
    set_up,
    settle,
    subentry,
)

ANYONE = "binary_sensor.home_activity_anyone_"
ROUTINE = ("_today", "_last_night", "_waking", "_bedtime", "_return", "_unusual", "_sign_of_life")


def enabled(hass, coordinator):
    """Return the enabled entities, but for those of the routine."""
    entries = er.async_entries_for_config_entry(er.async_get(hass), coordinator.entry.entry_id)
    return {x.entity_id for x in entries if not x.disabled and not x.entity_id.endswith(ROUTINE)}


async def test_a_new_install(hass, coordinator):
    rooms = ("bathroom", "bedroom", "kitchen")

    assert enabled(hass, coordinator) == {
        "sensor.home_activity",
        "sensor.home_activity_mode",
        "select.home_activity_i_am",
        "switch.home_activity_guests",
        *(ANYONE + one for one in ("home", "sleeping", "cooking")),
        *(f"sensor.home_activity_{room}" for room in rooms),
        *(f"binary_sensor.home_activity_{room}_occupied" for room in rooms),
    }
    assert all(hass.states.get(one) for one in enabled(hass, coordinator))


async def test_a_new_sensor_enables_what_it_can_show_with_no_reload(hass, freezer, coordinator):
    before = enabled(hass, coordinator)

    add_entity(hass, "media_player.tv", "Kitchen", device_class="tv")
    add_entity(hass, "binary_sensor.hall_motion", "Hall", device_class="motion")
    await advance(hass, freezer, 400, step=100)

    hall = "binary_sensor.home_activity_hall_occupied"
    new = {f"{ANYONE}watching_tv", "sensor.home_activity_hall", hall}
    assert enabled(hass, coordinator) - before == new
    assert activity(hass, f"{ANYONE}watching_tv") == "off"
    assert er.async_get(hass).async_get(hall).area_id == "hall"
    assert coordinator.entry.runtime_data is coordinator


async def test_a_label_enables_its_activity_the_calendar_and_the_score(hass, coordinator):
    before = enabled(hass, coordinator)

    await call(hass, "start_label", activity="eating")
    await settle(hass)

    new = {f"{ANYONE}eating", "calendar.home_activity_labels", "sensor.home_activity_score"}
    assert enabled(hass, coordinator) - before == new
    assert activity(hass, f"{ANYONE}eating") == "on"


async def test_an_added_or_linked_activity_is_enabled(hass, coordinator):
    add_entity(hass, "input_boolean.focus")
    options = with_activity(hass, coordinator.entry.options, "piano", "Piano")

    hass.config_entries.async_update_entry(coordinator.entry, options=options)
    await subentry(
        hass, coordinator, "link", {"entity": "input_boolean.focus", "activity": "working"}
    )

    assert {f"{ANYONE}piano", f"{ANYONE}working"} <= enabled(hass, coordinator)


@pytest.mark.parametrize("choice", ["this entity", "all new entities"])
async def test_what_the_user_disabled_stays_so(hass, coordinator, choice):
    if choice == "this entity":
        er.async_get(hass).async_update_entity(
            f"{ANYONE}eating", disabled_by=er.RegistryEntryDisabler.USER
        )
    else:
        hass.config_entries.async_update_entry(coordinator.entry, pref_disable_new_entities=True)

    await call(hass, "start_label", activity="eating")
    coordinator = await restart(hass, coordinator)

    assert f"{ANYONE}eating" not in enabled(hass, coordinator)


async def test_an_existing_install_keeps_its_entities(hass, freezer, coordinator):
    kept = (f"{ANYONE}toileting", "sensor.home_activity_held_back", "sensor.home_activity_hall")
    for entity_id in kept:
        er.async_get(hass).async_update_entity(entity_id, disabled_by=None)
    await advance(hass, freezer, 31)

    await restart(hass, coordinator)

    assert all(hass.states.get(one).state != "unavailable" for one in kept)


@pytest.mark.usefixtures("every_entity")
async def test_each_residents_gate_has_their_name(hass, home):
    phones = [add_entity(hass, f"sensor.phone_{n}", state="idle").id for n in (1, 2)]
    await set_up(hass, [(f"Resident {n}", {"entities": [x]}) for n, x in enumerate(phones, 1)])

    for n in (1, 2):
        gate = er.async_get(hass).async_get(f"binary_sensor.home_activity_resident_{n}_gate")
        assert gate.original_name == hass.states.get(gate.entity_id).name == f"Resident {n} gate"
        assert gate.device_id is None  # The right to the household's device must not show it.

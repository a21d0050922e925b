"""The companion app's sensors, registered as the app does it."""

from homeassistant.const import EntityCategory

from custom_components.home_activity.engine.features.scaling import find_channels
from custom_components.home_activity.engine.meaning.sensors import roles_of
from tests.integration.helpers import add_device, add_entity, key, settle, subentry, suggested

ALARM = "sensor.phone_next_alarm"
ROLES = {
    "binary_sensor.phone_interactive": "SCREEN",
    ALARM: "ALARM",
    "sensor.phone_sleep_confidence": "SLEEP",
}


async def test_sleep_screen_and_alarm_are_suggested_and_the_alarm_is_no_channel(hass, coordinator):
    phone = {"device_id": add_device(hass, None).id}
    diagnostic = phone | {"entity_category": EntityCategory.DIAGNOSTIC}
    add_entity(hass, "device_tracker.phone", state="home", **diagnostic)
    add_entity(hass, "binary_sensor.phone_interactive", **diagnostic)
    add_entity(hass, "sensor.phone_sleep_confidence", None, "5", unit="%", **phone)
    add_entity(hass, ALARM, None, "2026-03-03T04:30:00+00:00", "timestamp", **phone)
    add_entity(hass, "sensor.phone_last_reboot", None, "unknown", "timestamp", **diagnostic)
    add_entity(hass, "sensor.phone_connection_type", None, "Wi-Fi", **diagnostic)
    add_entity(hass, "person.one")
    hass.states.async_set("person.one", "home", {"device_trackers": ["device_tracker.phone"]})

    form = await subentry(hass, coordinator, "resident", {"name": "One", "person": "person.one"})
    assert suggested(form) == {"entities": list(ROLES)}
    await hass.config_entries.subentries.async_configure(form["flow_id"], suggested(form))
    await settle(hass)

    roles, alarm = roles_of(coordinator.home), key(hass, ALARM)
    assert {one: roles[key(hass, one)].name for one in ROLES} == ROLES
    assert alarm in coordinator.storage.archive.watched
    history = [(60.0 * n, alarm, f"2026-03-03T0{4 + n % 2}:30:00+00:00") for n in range(20)]
    assert find_channels(coordinator.home, history).channels == ()

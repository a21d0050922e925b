"""Find the entities of the phones and watches that a person carries."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..engine.meaning.roles import role_of
from ..engine.meaning.states import kind_of
from .entities import describe

_TRACKERS = "device_trackers"


def personal_entities(hass: HomeAssistant, person_id: str) -> list[str]:
    """Return the keys of the entities that have a role, on the devices that track a person.

    Diagnostic entities count, as the companion apps file charging and Wi-Fi under those.
    """
    registry, person = er.async_get(hass), hass.states.get(person_id)
    trackers = map(registry.async_get, person.attributes.get(_TRACKERS, ()) if person else ())
    devices = {tracker.device_id for tracker in trackers if tracker and tracker.device_id}
    return sorted(
        entry.id
        for device in devices
        for entry in er.async_entries_for_device(registry, device)
        if entry.domain != Platform.DEVICE_TRACKER
        and (entity := describe(hass, entry.id))
        and kind_of(entity)
        and role_of(entity, ("other",), own=True)
    )

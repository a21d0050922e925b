"""The ids of our own entities and devices, and which resident each belongs to."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..engine.types.home import HOUSEHOLD
from ..storage.kept_registry import id_prefix
from .layout import GetLayout


class OwnEntities:
    """Looks our entities up in the registry, as users can rename them."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, layout: GetLayout) -> None:
        self._hass, self._entry_id, self._layout = hass, entry.entry_id, layout
        self.id_prefix = id_prefix(entry)

    def unique_id(self, key: str, owner: str = HOUSEHOLD) -> str:
        """Return the unique id of one of our entities, which may be a resident's or an area's."""
        return "_".join(filter(None, (self.id_prefix, owner, key)))

    def entity_id(self, resident: str = HOUSEHOLD) -> str | None:
        """Return the entity id of a resident's activity sensor."""
        return self.find(Platform.SENSOR, "activity", resident)

    def find(self, platform: str, key: str, owner: str = HOUSEHOLD) -> str | None:
        """Return the entity id of one of our entities."""
        registry = er.async_get(self._hass)
        return registry.async_get_entity_id(platform, DOMAIN, self.unique_id(key, owner))

    def resident_of(self, entity_id: str) -> str | None:
        """Return whose activity sensor an entity is."""
        everyone = self._layout().everyone
        return next((one for one in everyone if self.entity_id(one) == entity_id), None)

    def key_of(self, entity_id: str) -> str | None:
        """Return what follows the prefix in the unique id of one of our entities."""
        entry = er.async_get(self._hass).async_get(entity_id)
        if entry is None or entry.config_entry_id != self._entry_id:
            return None
        return entry.unique_id.removeprefix(f"{self.id_prefix}_")

    def find_resident(self, text: str | None) -> str:
        """Return the resident meant by an id, a name, a person or an activity sensor."""
        owner = self.resident_of(text) if text else None
        return self._layout().find_resident(text) if owner is None else owner

    @callback
    def name_devices(self) -> None:
        """Give each resident's device the resident's present name."""
        devices, residents = dr.async_get(self._hass), self._layout().residents
        for device in dr.async_entries_for_config_entry(devices, self._entry_id):
            for _, owner in device.identifiers:
                if owner in residents:
                    devices.async_update_device(device.id, name=residents[owner])

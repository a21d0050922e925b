"""The demo's lights. The scenario switches them, and so can a user or an automation."""

from typing import Any

from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ColorMode
from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType


def signal(entity_id: str) -> str:
    """Return the signal by which the scenario gives a light its next state."""
    return f"demo_home_{entity_id}"


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    """Add the lights, given each one's name and state by entity id."""
    async_add_entities(Light(key, *light) for key, light in (discovery_info or {}).items())


class Light(LightEntity):
    """A light that is on or off, and stays as it was last switched."""

    _attr_color_mode = ColorMode.ONOFF
    _attr_should_poll = False

    def __init__(self, entity_id: str, name: str, state: str) -> None:
        self._attr_unique_id, self._attr_name = entity_id, name
        self._attr_supported_color_modes = {ColorMode.ONOFF}
        self._signal = signal(entity_id)
        self._take(state)

    async def async_added_to_hass(self) -> None:
        """Follow the scenario."""
        self.async_on_remove(async_dispatcher_connect(self.hass, self._signal, self._switch))

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Switch on."""
        self._switch(STATE_ON)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Switch off."""
        self._switch(STATE_OFF)

    @callback
    def _switch(self, state: str) -> None:
        self._take(state)
        self.async_write_ha_state()

    def _take(self, state: str) -> None:
        self._attr_available = state != STATE_UNAVAILABLE
        self._attr_is_on = {STATE_ON: True, STATE_OFF: False}.get(state)

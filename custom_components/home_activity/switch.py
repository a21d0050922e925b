"""The guests switch."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeActivityConfigEntry
from .entity import HomeActivityEntity
from .home.guests import GUESTS_KEY

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switch."""
    add_entities([GuestsSwitch(entry.runtime_data, Platform.SWITCH, GUESTS_KEY)])


class GuestsSwitch(HomeActivityEntity, SwitchEntity):
    """While it is on, the household is not away, and nothing is learnt about the residents."""

    @property
    def is_on(self) -> bool:
        """Whether there are guests."""
        return self.coordinator.told.guests

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Say that there are guests."""
        self._set(guests=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Say that the guests have left."""
        self._set(guests=False)

    def _set(self, *, guests: bool) -> None:
        self.coordinator.told.set_guests(guests=guests)
        self.async_write_ha_state()
        self.coordinator.pipeline.decide(context=self._context)

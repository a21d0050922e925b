"""The Retrain button."""

from homeassistant.components.button import ButtonEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeActivityConfigEntry
from .entity import HomeActivityEntity
from .home.permissions import async_user_of

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the button."""
    add_entities([RetrainButton(entry.runtime_data, Platform.BUTTON, "retrain")])


class RetrainButton(HomeActivityEntity, ButtonEntity):
    """Retrains, and shows the reason if that fails."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_entity_registry_enabled_default = False

    async def async_press(self) -> None:
        """Retrain, for an admin only, as the action does."""
        context = self._context
        if (user := await async_user_of(self.hass, context)) and not user.is_admin:
            raise Unauthorized(context=context)
        await self.coordinator.trainer.async_retrain()

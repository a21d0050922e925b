"""Make a backup hold everything up to the moment it starts."""

from homeassistant.core import HomeAssistant

from .coordinator import find_coordinator
from .storage.storage import OPEN_STORAGE


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Save what is only in memory, and put off routine saves while the files are copied.

    Labelling goes on, as every file is replaced in one step.
    """
    if (storage := hass.data.get(OPEN_STORAGE)) is not None:
        storage.backing_up = True
        await storage.async_save()
    if coordinator := find_coordinator(hass):
        await coordinator.state.async_save()


async def async_post_backup(hass: HomeAssistant) -> None:
    """Take up routine saves again."""
    if (storage := hass.data.get(OPEN_STORAGE)) is not None:
        storage.backing_up = False

"""Make a backup hold everything up to the moment it starts, and keep files still while it runs."""

from homeassistant.core import HomeAssistant

from .coordinator import find_coordinator
from .storage.backup_state import backup_ended, backup_started
from .storage.storage import OPEN_STORAGE


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Save what is only in memory, and from then on replace no file. Labelling goes on."""
    if storage := hass.data.get(OPEN_STORAGE):
        await storage.async_save()
    backup_started(hass)
    if storage:
        await storage.async_finish_writing()
    if coordinator := find_coordinator(hass):
        await coordinator.state.async_save()


async def async_post_backup(hass: HomeAssistant) -> None:
    """Take up what was put off."""
    backup_ended(hass)
    if coordinator := find_coordinator(hass):
        await coordinator.state.async_save()

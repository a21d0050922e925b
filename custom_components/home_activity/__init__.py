"""Home Activity tells what the people at home are doing."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .common import issues
from .const import DOMAIN
from .coordinator import Coordinator, HomeActivityConfigEntry
from .services.actions import async_setup_services
from .services.forecast import async_setup_forecast
from .services.home_import import RESTORE, async_restore
from .services.questions import async_setup_questions
from .services.transfer import async_setup_transfer
from .storage import Storage
from .storage.kept_export import async_find_kept, async_remove_storage, restore_settings
from .storage.state_store import StateStore
from .voice.intents import async_setup_intents
from .voice.sentences import Sentences
from .websocket.panel import async_setup_frontend

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.EVENT,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, the card and the panel."""
    async_setup_services(hass)
    async_setup_questions(hass)
    async_setup_transfer(hass)
    async_setup_forecast(hass)
    async_setup_intents(hass)
    await async_setup_frontend(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> bool:
    """Start watching the home. Neither history nor training is waited for."""
    kept = await async_find_kept(hass) if entry.data.get(RESTORE) else None
    if kept:
        restore_settings(hass, entry, kept)
    state = StateStore(hass)
    await state.async_load()
    storage = await Storage.async_open(hass)
    # These run last to first, so the coordinator has stopped by the time its files are closed.
    entry.async_on_unload(storage.async_close)
    entry.async_on_unload(state.async_save)
    entry.runtime_data = Coordinator(hass, entry, storage, state)
    entry.runtime_data.start()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    Sentences(entry.runtime_data).start()
    entry.runtime_data.start_learning()
    if entry.data.get(RESTORE):
        entry.runtime_data.jobs.spawn(async_restore(entry.runtime_data, kept), "restore")
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> bool:
    """Stop, which also ends a retrain."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> None:
    """Keep the labels as an export, and delete everything else."""
    issues.clear(hass)
    await async_remove_storage(hass, entry)

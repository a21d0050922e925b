"""Home Activity tells what the people at home are doing."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .automation.blueprints import async_remove_blueprints, async_setup_blueprints
from .common import issues
from .common.exposure import withdraw_default_exposure
from .const import CONF_RESTORE, DOMAIN
from .coordinator import Coordinator, HomeActivityConfigEntry
from .discovery.candidates import async_prepare
from .labels.labelling import HOLD
from .services.actions import async_setup_services
from .services.forecast import async_setup_forecast
from .services.mode import async_setup_mode
from .services.preview import async_setup_preview
from .services.questions import async_setup_questions
from .services.restore import async_restore, async_restore_settings
from .services.transfer import async_setup_transfer
from .storage import Storage
from .storage.held_corrections import async_migrate_corrections
from .storage.kept_export import async_remove_storage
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
    async_setup_mode(hass)
    async_setup_questions(hass)
    async_setup_transfer(hass)
    async_setup_forecast(hass)
    async_setup_preview(hass)
    async_setup_intents(hass)
    await async_setup_frontend(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> bool:
    """Start watching the home. Neither history nor training is waited for."""
    kept = await async_restore_settings(hass, entry)
    state = StateStore(hass)
    await state.async_load()
    storage = await Storage.async_open(hass)
    # These run last to first, so the coordinator has stopped by the time its files are closed.
    entry.async_on_unload(storage.async_close)
    entry.async_on_unload(state.async_save)
    await async_migrate_corrections(state, storage.labels, HOLD)
    await async_prepare(hass, entry.options)
    entry.runtime_data = Coordinator(hass, entry, storage, state)
    entry.runtime_data.start()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    Sentences(entry.runtime_data).start()
    async_setup_blueprints(entry.runtime_data)
    entry.runtime_data.start_learning()
    if entry.data.get(CONF_RESTORE):
        entry.runtime_data.jobs.spawn(async_restore(entry.runtime_data, kept), "restore")
    return True


async def async_migrate_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> bool:
    """Bring an entry of an earlier release up to date."""
    if entry.version == 1 and entry.minor_version < 2:
        withdraw_default_exposure(hass, entry.entry_id)
        hass.config_entries.async_update_entry(entry, minor_version=2)
    return entry.version == 1


async def async_unload_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> bool:
    """Stop, which also ends a retrain."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: HomeActivityConfigEntry) -> None:
    """Keep the labels as an export, and the blueprints in use. Delete everything else."""
    issues.clear(hass)
    await async_remove_storage(hass, entry)
    await async_remove_blueprints(hass)

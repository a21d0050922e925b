"""Take back an export that a removal kept: its settings first, and then its labels and history."""

from types import MappingProxyType

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..common.errors import in_language
from ..common.exposure import withdraw_default_exposure
from ..common.notifications import async_notify
from ..const import CONF_EXCLUDED_AREAS, CONF_ID_PREFIX, CONF_RESTORE
from ..coordinator import Coordinator
from ..formats.kept_settings import KeptExport
from ..formats.paths import EXPORTS, LOG
from ..storage.kept_export import async_find_kept
from ..storage.kept_registry import former_id_prefix, restore_registries
from .home_import import async_import_home


async def async_restore_settings(hass: HomeAssistant, entry: ConfigEntry) -> KeptExport | None:
    """Give an entry the options, residents, links and ids of the export that it is to take back."""
    if not (name := entry.data.get(CONF_RESTORE)):
        return None
    # 0.2.0 named no folder, and meant the newest.
    found = (x for x in await async_find_kept(hass) if name in (x.folder.name, True))
    if (kept := next(found, None)) is None:
        return None
    options = {**entry.options, **kept.options}
    if excluded := entry.options.get(CONF_EXCLUDED_AREAS):
        options[CONF_EXCLUDED_AREAS] = excluded
    data = {CONF_ID_PREFIX: former_id_prefix(hass, kept), **entry.data}
    hass.config_entries.async_update_entry(entry, data=data, options=options)
    for each in kept.subentries:
        if each["subentry_id"] not in entry.subentries:
            fields = {**each, "data": MappingProxyType(each["data"])}
            hass.config_entries.async_add_subentry(entry, ConfigSubentry(**fields))
    restore_registries(hass, entry, kept)
    return kept


async def async_restore(coordinator: Coordinator, kept: KeptExport | None) -> None:
    """Take back an export's labels and history, and say how that went."""
    hass, entry, storage = coordinator.hass, coordinator.entry, coordinator.storage
    if kept:
        if not kept.id_prefix:
            withdraw_default_exposure(hass, entry.entry_id)
        path = f"{EXPORTS}/{kept.folder.name}"
        try:
            await storage.log.async_import(kept.folder / LOG)
            await storage.labels.async_apply((), kept.running, undoable=False)
            await async_import_home(coordinator, kept.folder, path, restoring=True)
        except HomeAssistantError as error:
            if error.translation_key == "storage_closed":
                return  # The next set-up goes on with it.
            await async_notify(hass, "not_restored", path=path, reason=in_language(hass, error))
        else:
            count = sum(storage.labels.counts().values())
            await async_notify(hass, "restored", path=path, labels=str(count))
    data = {key: value for key, value in entry.data.items() if key != CONF_RESTORE}
    hass.config_entries.async_update_entry(entry, data=data)

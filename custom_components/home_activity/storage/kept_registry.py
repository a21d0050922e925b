"""Keep what automations and dashboards know our entities and devices by, and bring it back.

For 30 days Home Assistant does that itself, for whatever returns under the same unique id.
"""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.util.enum import try_parse_enum

from ..common.exposure import NOT_EXPOSED, SHOULD_EXPOSE
from ..const import CONF_ID_PREFIX, DOMAIN
from ..engine.types.home import HOUR
from ..formats.kept_settings import KeptDevice, KeptEntity, KeptExport

_OWN_DISABLERS = (er.RegistryEntryDisabler.USER, er.RegistryEntryDisabler.INTEGRATION)


def id_prefix(entry: ConfigEntry) -> str:
    """Return what our unique ids begin with: the entry's id, or that of the one it took back."""
    return str(entry.data.get(CONF_ID_PREFIX) or entry.entry_id)


@callback
def kept_entities(hass: HomeAssistant, entry: ConfigEntry) -> list[KeptEntity]:
    """Describe our entities."""
    return [
        KeptEntity(
            one.id,
            one.entity_id,
            one.unique_id,
            one.name,
            one.icon,
            one.area_id,
            sorted(one.labels),
            [alias if isinstance(alias, str) else None for alias in one.aliases],
            one.hidden_by,
            one.disabled_by if one.disabled_by in _OWN_DISABLERS else None,
            {
                key: key in one.options and bool(one.options[key].get(SHOULD_EXPOSE))
                for key in NOT_EXPOSED
            },
        )
        for one in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    ]


@callback
def kept_devices(hass: HomeAssistant, entry: ConfigEntry) -> list[KeptDevice]:
    """Describe our devices."""
    return [
        KeptDevice(one.id, identifier, one.name_by_user, one.area_id, sorted(one.labels))
        for one in dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
        for _, identifier in one.identifiers
    ]


@callback
def former_id_prefix(hass: HomeAssistant, kept: KeptExport) -> str:
    """Return an export's prefix. 0.2.0 kept none, so it is that of the entities deleted then."""
    deleted = (
        (one.orphaned_timestamp, one.unique_id.partition("_")[0])
        for one in er.async_get(hass).deleted_entities.values()
        if one.platform == DOMAIN
        and one.orphaned_timestamp
        and 0 <= one.orphaned_timestamp - kept.time < HOUR
    )
    return kept.id_prefix or min(deleted, default=(0, ""))[1]


@callback
def restore_registries(hass: HomeAssistant, entry: ConfigEntry, kept: KeptExport) -> None:
    """Register the kept devices and entities, and set up again those that were forgotten."""
    devices, entities = dr.async_get(hass), er.async_get(hass)
    areas, labels = ar.async_get(hass).areas, lr.async_get(hass).labels
    for old_device in kept.devices:
        owner = old_device.identifier
        device = devices.async_get_or_create(
            config_entry_id=entry.entry_id,
            config_subentry_id=owner if owner in entry.subentries else None,
            identifiers={(DOMAIN, owner)},
        )
        if device.id != old_device.id:
            devices.async_update_device(
                device.id,
                name_by_user=old_device.name,
                area_id=old_device.area if old_device.area in areas else None,
                labels=labels.keys() & old_device.labels,
            )
    for old in kept.entities:
        domain, object_id = split_entity_id(old.entity_id)
        if (domain, DOMAIN, old.unique_id) in entities.deleted_entities:
            continue
        entity_id = entities.async_get_or_create(
            domain, DOMAIN, old.unique_id, config_entry=entry, suggested_object_id=object_id
        ).entity_id
        entities.async_update_entity(
            entity_id,
            name=old.name,
            icon=old.icon,
            area_id=old.area if old.area in areas else None,
            labels=labels.keys() & old.labels,
            aliases=[alias or er.COMPUTED_NAME for alias in old.aliases],
            hidden_by=try_parse_enum(er.RegistryEntryHider, old.hidden_by),
            disabled_by=try_parse_enum(er.RegistryEntryDisabler, old.disabled_by),
        )
        for assistant, exposed in old.exposed.items():
            entities.async_update_entity_options(entity_id, assistant, {SHOULD_EXPOSE: exposed})

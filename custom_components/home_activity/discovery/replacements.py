"""Pass the user's choices about an entity on to the one that replaces it."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import (
    CONF_ADDED,
    CONF_AREAS,
    CONF_ENTITIES,
    CONF_ENTITY,
    CONF_EXCLUDED,
    CONF_PERSON,
    CONF_ROLES,
)
from ..engine.types.home import Entity
from ..formats.watched import can_replace
from .entities import describe

_FIELDS = (CONF_ADDED, CONF_ENTITIES, CONF_ENTITY, CONF_EXCLUDED, CONF_PERSON)
"""The fields of an area's choices, a resident or a link that hold one key or several."""


def named_entities(
    hass: HomeAssistant, entry: ConfigEntry, before: Mapping[str, Entity]
) -> dict[str, Entity]:
    """Describe the entities that the settings name. One that is gone stays as it was `before`."""
    keys = set(entry.options.get(CONF_ROLES, ()))
    choices = entry.options.get(CONF_AREAS, {}).values()
    for part in (*choices, *(subentry.data for subentry in entry.subentries.values())):
        for value in filter(None, map(part.get, _FIELDS)):
            keys.update([value] if isinstance(value, str) else value)
    return {
        key: entity
        for key in sorted(keys)
        if (entity := describe(hass, key, known=before.get(key)) or before.get(key))
    }


def find_heirs(hass: HomeAssistant, entities: Iterable[Entity]) -> dict[str, str]:
    """Return the key of the new entity that has the entity id and the kind of each vanished one."""
    registry = er.async_get(hass)
    return {
        old.id: new.id
        for old in entities
        if registry.entities.get_entry(old.id) is None
        and (entry := registry.async_get(old.entity_id))
        and (new := describe(hass, entry.id))
        and can_replace(old, new)
    }


@callback
def async_replace_keys(hass: HomeAssistant, entry: ConfigEntry, heirs: Mapping[str, str]) -> None:
    """Put each heir in its predecessor's place in the options, the residents and the links."""
    options = dict(entry.options)
    if areas := options.get(CONF_AREAS):
        options[CONF_AREAS] = {area: _replaced(choice, heirs) for area, choice in areas.items()}
    if roles := options.get(CONF_ROLES):
        options[CONF_ROLES] = {heirs.get(key, key): role for key, role in roles.items()}
    hass.config_entries.async_update_entry(entry, options=options)
    for subentry in list(entry.subentries.values()):
        data = _replaced(subentry.data, heirs)
        hass.config_entries.async_update_subentry(entry, subentry, data=data)


def _replaced(part: Mapping[str, Any], heirs: Mapping[str, str]) -> dict[str, Any]:
    def follow(value: str | list[str]) -> str | list[str]:
        if isinstance(value, str):
            return heirs.get(value, value)
        return list(dict.fromkeys(heirs.get(key, key) for key in value))

    return {field: follow(value) if field in _FIELDS else value for field, value in part.items()}

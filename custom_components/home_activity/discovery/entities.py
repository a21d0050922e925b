"""Describe one of Home Assistant's entities for the engine."""

from dataclasses import replace
from typing import Any

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    ATTR_FRIENDLY_NAME,
    ATTR_GROUP_ENTITIES,
    ATTR_ICON,
    ATTR_UNIT_OF_MEASUREMENT,
    CONF_ENTITIES,
)
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine.meaning.classes import class_of_model
from ..engine.meaning.devices import nested_members
from ..engine.types.home import Entity
from ..formats.units import convertible

_DESCRIBED: HassKey[dict[str, tuple[object, Entity | None]]] = HassKey(f"{DOMAIN}_described")
"""Each registry entry's last description, after what it was made from."""


def key_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the id of an entity that survives a rename, if it has one."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


def describe(
    hass: HomeAssistant, key: str, area: str = "", known: Entity | None = None, role: str = ""
) -> Entity | None:
    """Return an entity as the engine sees it, or `None` if it is gone, disabled or our own.

    What is `known` from before stands in while it has no state, and keeps its first unit.
    """
    entry = er.async_get(hass).async_get(key)
    if entry is None and not valid_entity_id(key):
        return None
    if entry and (entry.disabled or entry.platform == DOMAIN):
        return None
    entity_id = entry.entity_id if entry else key
    known = known or Entity(key, entity_id, area)
    facts: dict[str, Any] = {}
    if entry:
        facts = {
            **(entry.capabilities or {}),
            ATTR_DEVICE_CLASS: entry.device_class or entry.original_device_class,
            ATTR_UNIT_OF_MEASUREMENT: entry.unit_of_measurement,
        }
    if state := hass.states.get(entity_id):
        facts |= state.attributes
    name = er.async_get_full_entity_name(hass, entry) if entry else ""
    # A state's icon can change with the state, so it is read only once.
    icon = (entry.icon or entry.original_icon) if entry else (known.icon or facts.get(ATTR_ICON))
    unit = str(facts.get(ATTR_UNIT_OF_MEASUREMENT) or known.unit)
    entity = Entity(
        id=key,
        entity_id=entity_id,
        area=area,
        name=name or str(facts.get(ATTR_FRIENDLY_NAME) or known.name),
        device_class=str(facts.get(ATTR_DEVICE_CLASS) or known.device_class),
        unit=known.unit if known.unit and convertible(unit, known.unit) else unit,
        state_class=str(facts.get("state_class") or known.state_class),
        role=role,
        device=(entry.device_id or "") if entry else "",
        integration=entry.platform if entry else "",
        icon=str(icon or ""),
        members=_members(hass, key) or known.members,
    )
    device = dr.async_get(hass).async_get(entity.device)
    if isinstance(device, dr.DeviceEntry) and (told := class_of_model(entity, device.model or "")):
        return replace(entity, device_class=entity.device_class or told)
    return entity


def describe_entry(hass: HomeAssistant, key: str, area: str, role: str) -> Entity | None:
    """Return what `describe` does, which is worked out again only if the entity has changed.

    One change of settings reads the whole registry several times.
    """
    registry, remembered = er.async_get(hass), hass.data.setdefault(_DESCRIBED, {})
    if (entry := registry.async_get(key)) is None:
        return None
    if len(remembered) > 2 * len(registry.entities):
        remembered.clear()  # Most are of entities that have been deleted.
    state = hass.states.get(entry.entity_id)
    device = entry.device_id and dr.async_get(hass).async_get(entry.device_id)
    sources = (entry, state and state.attributes, device, area, role)
    before, entity = remembered.get(key, (None, None))
    # A group also depends on its members, and a child device on its parent.
    has_others = entry.platform == "group" or isinstance(device, dr.ChildDeviceEntry)
    if sources != before or has_others or (entity and entity.members):
        entity = describe(hass, key, area, role=role)
        remembered[key] = sources, entity
    return entity


def _members(hass: HomeAssistant, key: str) -> tuple[str, ...]:
    """Return a group's members, and those of the groups among them."""
    if not _listed_members(hass, key):
        return ()
    return tuple(sorted(nested_members(key, lambda group: _listed_members(hass, group))))


def _listed_members(hass: HomeAssistant, key: str) -> list[str]:
    entry, listed = er.async_get(hass).async_get(key), None
    facts = dict(entry.capabilities or {}) if entry else {}
    if state := hass.states.get(entry.entity_id if entry else key):
        facts |= state.attributes
    if entry and entry.platform == "group" and entry.config_entry_id:
        # A group that is unavailable has no attributes, but its helper still lists the members.
        helper = hass.config_entries.async_get_entry(entry.config_entry_id)
        listed = helper and helper.options.get(CONF_ENTITIES)
    listed = listed or facts.get(ATTR_GROUP_ENTITIES) or facts.get(ATTR_ENTITY_ID)
    if not isinstance(listed, list | tuple | set):
        return []
    return [key_of(hass, str(member)) for member in listed]

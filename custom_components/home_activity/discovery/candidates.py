"""Sort the registry's entities into those that can tell what people do, and the rest."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import batched
from typing import Any, Literal

from homeassistant.const import CONF_ENTITIES, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ..const import (
    CONF_ADDED,
    CONF_AREAS,
    CONF_EXCLUDED,
    CONF_EXCLUDED_AREAS,
    CONF_KIND,
    CONF_ROLES,
    DOMAIN,
)
from ..engine.meaning.relevance import Unrelated, unrelated_entities
from ..engine.meaning.sensors import by_usefulness
from ..engine.types.home import Area, Entity
from .entities import describe_entry

type Reason = (
    Unrelated
    | Literal["disabled", "diagnostic", "hidden", "no_area", "area_excluded", "excluded", "limit"]
)
"""Why an entity is not watched."""

CAN_BE_OVERRULED = frozenset(
    {*Unrelated, "diagnostic", "hidden", "excluded", "limit"}
    - {Unrelated.TYPE, Unrelated.DEVICE_STATUS}
)
"""The reasons that give way when the user adds the entity to its area."""

# Watched wherever they are: they tell who is home, and when motion is a robot's.
_ROAMING = frozenset({"person", "vacuum"})

_AT_ONCE = 500

# One form or page reads the registry several times, and reading names is the slow part.
_unrelated_entities = lru_cache(maxsize=2)(unrelated_entities)


@dataclass(frozen=True, slots=True)
class Candidate:
    """An entity's area, which is empty for one that has none, and why it is left out, if it is."""

    area: str
    reason: Reason | None = None
    entity: Entity | None = field(default=None, compare=False)
    """Its description, which need not be read a second time."""


def room_of(area: ar.AreaEntry, options: Mapping[str, Any]) -> Area:
    """Return an area as the engine sees it, with the kinds that the user chose."""
    kind = options.get(CONF_AREAS, {}).get(area.id, {}).get(CONF_KIND, "")
    return Area(area.id, area.name, kind, area.icon or "", floor=area.floor_id or "")


async def async_prepare(hass: HomeAssistant, options: Mapping[str, Any]) -> None:
    """Work out in a thread what the entities' names mean, so that the next reading finds it cached.

    With thousands of new entities, that would stop the event loop for a third of a second.
    """
    described: list[Entity] = []
    for entries in batched(_foreign_entries(hass), _AT_ONCE, strict=False):
        described += _describe_all(hass, options, _areas_of(hass, entries))
        await asyncio.sleep(0)
    rooms = _rooms(hass, options)

    def understand() -> None:
        unrelated = _unrelated_entities(tuple(described), rooms)
        by_usefulness([one for one in described if one.id not in unrelated], rooms)

    await hass.async_add_executor_job(understand)


def find_candidates(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, Candidate]:
    """Return every entity of the registry but ours, by key, before the user's choice of them."""
    entries, lone = _foreign_entries(hass), _grouped_elsewhere(hass)
    areas = _areas_of(hass, entries)
    described = {entity.id: entity for entity in _describe_all(hass, options, areas)}
    unrelated = _unrelated_entities(tuple(described.values()), _rooms(hass, options))

    def why(entry: er.RegistryEntry) -> Reason | None:
        if entry.disabled:
            return "disabled"
        if entry.id in unrelated:
            return unrelated[entry.id]
        # Home Assistant files every device tracker under diagnostics.
        if entry.entity_category and entry.domain != Platform.DEVICE_TRACKER:
            return "diagnostic"
        # A person or a robot is hidden to tidy a dashboard, and is needed all the same.
        if entry.domain in _ROAMING:
            return None
        if entry.hidden and entry.id not in lone:
            return "hidden"
        return None if areas[entry.id] else "no_area"

    return {x.id: Candidate(areas[x.id], why(x), described.get(x.id)) for x in entries}


def usable_entities(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, list[str]]:
    """Return the keys of the entities that can tell what people do, by area.

    Persons and vacuums are under the empty area.
    """
    found: dict[str, list[str]] = {}
    for key, candidate in find_candidates(hass, options).items():
        if candidate.reason is None:
            found.setdefault(candidate.area, []).append(key)
    return found


def chosen_candidates(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, Candidate]:
    """Return the candidates after the user's choice of areas and entities."""
    found = find_candidates(hass, options)
    areas = {"", *ar.async_get(hass).areas}
    choices = {area: one for area, one in options.get(CONF_AREAS, {}).items() if area in areas}
    turned_down = set(options.get(CONF_EXCLUDED_AREAS, ()))
    for area, choice in choices.items():
        for key in choice.get(CONF_EXCLUDED, ()):
            if found.get(key) == Candidate(area):
                found[key] = Candidate(area, "excluded")
    for area, choice in choices.items():
        for key in choice.get(CONF_ADDED, ()):
            if area not in turned_down and (key not in found or found[key].reason != "disabled"):
                found[key] = Candidate(area)
    return {
        key: replace(one, reason="area_excluded")
        if one.area in turned_down and one.reason in (None, "excluded")
        else one
        for key, one in found.items()
    }


def chosen_entities(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, str]:
    """Return the area of every entity that the options leave in or add."""
    found = chosen_candidates(hass, options)
    return {key: one.area for key, one in found.items() if one.reason is None}


def _foreign_entries(hass: HomeAssistant) -> list[er.RegistryEntry]:
    return [one for one in er.async_get(hass).entities.values() if one.platform != DOMAIN]


def _areas_of(hass: HomeAssistant, entries: Iterable[er.RegistryEntry]) -> dict[str, str]:
    return {
        one.id: "" if one.domain in _ROAMING else er.async_get_effective_area_id(hass, one) or ""
        for one in entries
    }


def _describe_all(
    hass: HomeAssistant, options: Mapping[str, Any], areas: Mapping[str, str]
) -> list[Entity]:
    roles = options.get(CONF_ROLES, {})
    found = (describe_entry(hass, key, area, roles.get(key, "")) for key, area in areas.items())
    return list(filter(None, found))


def _rooms(hass: HomeAssistant, options: Mapping[str, Any]) -> tuple[Area, ...]:
    return tuple(room_of(area, options) for area in ar.async_get(hass).async_list_areas())


def _grouped_elsewhere(hass: HomeAssistant) -> set[str]:
    """Return the entities that a group helper hides, but does not stand in for in their area."""
    registry = er.async_get(hass)
    found = set()
    for helper in hass.config_entries.async_entries("group"):
        groups = er.async_entries_for_config_entry(registry, helper.entry_id)
        areas = {er.async_get_effective_area_id(hass, group) for group in groups}
        found |= {
            member.id
            for member in map(registry.async_get, helper.options.get(CONF_ENTITIES, ()))
            if member
            and member.hidden_by is er.RegistryEntryHider.INTEGRATION
            and er.async_get_effective_area_id(hass, member) not in areas
        }
    return found

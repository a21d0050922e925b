"""Find the home in Home Assistant's registries, and apply the user's choices to it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_FRIENDLY_NAME, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ..const import (
    CONF_ADDED,
    CONF_AREAS,
    CONF_ENTITIES,
    CONF_ENTITY,
    CONF_EXCLUDED,
    CONF_EXCLUDED_AREAS,
    CONF_KIND,
    CONF_PERSON,
    DOMAIN,
    PEOPLE,
    SUBENTRY_LINK,
    SUBENTRY_RESIDENT,
)
from ..engine.meaning.states import DOMAINS, MISSING, kind_of
from ..engine.types.home import Area, Entity, Home, Resident
from ..formats.units import convertible

# Watched wherever they are: they tell who is home, and when motion is a robot's.
_ROAMING = frozenset({"person", "vacuum"})


def key_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the id of an entity that survives a rename, if it has one."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


def describe(
    hass: HomeAssistant, key: str, area: str = "", known: Entity | None = None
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
    unit = str(facts.get(ATTR_UNIT_OF_MEASUREMENT) or known.unit)
    return Entity(
        id=key,
        entity_id=entity_id,
        area=area,
        name=name or str(facts.get(ATTR_FRIENDLY_NAME) or known.name),
        device_class=str(facts.get(ATTR_DEVICE_CLASS) or known.device_class),
        unit=known.unit if known.unit and convertible(unit, known.unit) else unit,
        state_class=str(facts.get("state_class") or known.state_class),
    )


def usable_entities(hass: HomeAssistant) -> dict[str, list[str]]:
    """Return the keys of the entities that can tell what people do, by area.

    Persons and vacuums are under the empty area.
    """
    found: dict[str, list[str]] = {}
    for entry in er.async_get(hass).entities.values():
        if entry.domain not in DOMAINS or entry.entity_category:
            continue
        area = "" if entry.domain in _ROAMING else er.async_get_effective_area_id(hass, entry)
        if area is not None and (entity := describe(hass, entry.id)) and kind_of(entity):
            found.setdefault(area, []).append(entry.id)
    return found


def chosen_entities(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, str]:
    """Return the area of every entity that the options leave in or add."""
    choices = options.get(CONF_AREAS, {})
    areas = {"", *ar.async_get(hass).areas} - set(options.get(CONF_EXCLUDED_AREAS, ()))
    places = {
        key: area
        for area, keys in usable_entities(hass).items()
        for key in keys
        if area in areas and key not in choices.get(area, {}).get(CONF_EXCLUDED, ())
    }
    for area, choice in choices.items():
        if area in areas:
            places |= dict.fromkeys(choice.get(CONF_ADDED, ()), area)
    return places


def _is_tracked(hass: HomeAssistant, entity: Entity, known: Mapping[str, Entity]) -> bool:
    """Say whether an entity is a person whose whereabouts have ever been known."""
    if entity.domain != "person":
        return False
    state, before = hass.states.get(entity.entity_id), known.get(entity.id)
    return bool((state and state.state not in MISSING) or (before and before.area == PEOPLE))


def find_home(
    hass: HomeAssistant,
    options: Mapping[str, Any],
    subentries: Mapping[str, ConfigSubentry] | None = None,
    known: Mapping[str, Entity] | None = None,
) -> Home:
    """Return the home, or raise `LimitError` if it is too large."""
    places = chosen_entities(hass, options)
    people = []
    for subentry in (subentries or {}).values():
        if subentry.subentry_type == SUBENTRY_LINK:
            places.setdefault(subentry.data[CONF_ENTITY], "")
        elif subentry.subentry_type == SUBENTRY_RESIDENT:
            people.append(subentry)
            places |= dict.fromkeys(subentry.data[CONF_ENTITIES], subentry.subentry_id)
            places.setdefault(subentry.data[CONF_PERSON], "")

    entities = {
        key: entity
        for key, area in places.items()
        if (entity := describe(hass, key, area, (known or {}).get(key)))
    }
    linked = {one.data[CONF_PERSON] for one in people}
    for key, entity in entities.items():
        if not entity.area and key not in linked and _is_tracked(hass, entity, known or {}):
            entities[key] = replace(entity, area=PEOPLE)

    choices = options.get(CONF_AREAS, {})
    heads = [
        Area(area.id, area.name, choices.get(area.id, {}).get(CONF_KIND, ""), area.icon or "")
        for area in sorted(ar.async_get(hass).async_list_areas(), key=lambda area: area.id)
    ]
    heads += [Area(one.subentry_id, one.title, resident=one.subentry_id) for one in people]
    heads.append(Area(PEOPLE, "People"))
    inhabited = {entity.area for entity in entities.values()}
    return Home(
        entities=tuple(sorted(entities.values(), key=lambda entity: entity.entity_id)),
        areas=tuple(head for head in heads if head.id in inhabited),
        residents=tuple(
            Resident(one.subentry_id, one.title, person if person in entities else "")
            for one in people
            for person in [one.data[CONF_PERSON]]
        ),
        time_zone=hass.config.time_zone,
    )

"""The options that result from the user's choices about areas and entities."""

from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..const import (
    CONF_ADDED,
    CONF_AREAS,
    CONF_EXCLUDED,
    CONF_EXCLUDED_AREAS,
    CONF_KIND,
    CONF_ROLES,
)
from ..engine.meaning.relevance import Unrelated
from .candidates import chosen_candidates, usable_entities
from .discover import discover

type Options = Mapping[str, Any]


def with_areas(hass: HomeAssistant, options: Options, chosen: list[str]) -> dict[str, Any]:
    """Return options that watch the `chosen` areas.

    What is stored is the areas turned down, so that an area furnished later joins by itself.
    """
    found = chosen_candidates(hass, options).values()
    # Picking an area that was taken for a vehicle says that it is a room, most likely a garage.
    watched = {one.area for one in found if one.reason is None}
    vehicles = {one.area for one in found if one.reason is Unrelated.VEHICLE}
    for area in vehicles.intersection(chosen) - watched:
        options = with_kind(options, area, "utility")
    offered = {
        *usable_entities(hass, options),
        *options.get(CONF_AREAS, ()),
        *options.get(CONF_EXCLUDED_AREAS, ()),
    }
    turned_down = offered.intersection(ar.async_get(hass).areas).difference(chosen)
    return {**options, CONF_EXCLUDED_AREAS: sorted(turned_down)}


def with_kind(options: Options, area: str, kind: str) -> dict[str, Any]:
    """Return options in which an area has the kinds joined by `|`, or with none is guessed."""
    choices = options.get(CONF_AREAS, {})
    return {**options, CONF_AREAS: {**choices, area: {**choices.get(area, {}), CONF_KIND: kind}}}


def with_entities(
    hass: HomeAssistant,
    options: Options,
    area: str,
    *,
    take: Collection[str] = (),
    leave: Collection[str] = (),
) -> dict[str, Any]:
    """Return options in which an area watches the entities `take`, and not those in `leave`."""
    found = set(usable_entities(hass, options).get(area, ()))
    # What would be found anyway is not tied to the area, so that it follows its device.
    # In a home over the limit it is, or it might not be among those that fit.
    crowded = take and discover(hass, options).over_limit > 0
    tied = set(take) if crowded else set(take) - found
    # An entity is in one area only, so the latest choice takes it from the others.
    choices = {
        key: {**choice, CONF_ADDED: sorted(set(choice.get(CONF_ADDED, ())).difference(take))}
        for key, choice in options.get(CONF_AREAS, {}).items()
    }
    own = choices.setdefault(area, {})
    own[CONF_ADDED] = sorted({*own.get(CONF_ADDED, ()), *tied}.difference(leave))
    own[CONF_EXCLUDED] = sorted(
        {*own.get(CONF_EXCLUDED, ()), *found.intersection(leave)}.difference(take)
    )
    return {**options, CONF_AREAS: choices}


def with_role(options: Options, key: str, role: str) -> dict[str, Any]:
    """Return options in which an entity has a role, or with an empty one is guessed again."""
    roles = {**options.get(CONF_ROLES, {}), key: role}
    return {**options, CONF_ROLES: {entity: one for entity, one in roles.items() if one}}

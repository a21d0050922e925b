"""Fields and checks that the set-up, options, resident and link forms share."""

from collections.abc import Iterable, Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    AreaSelector,
    AreaSelectorConfig,
    EntitySelector,
    EntitySelectorConfig,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
)

from ..common.errors import limit_placeholders
from ..const import CONF_AREAS, CONF_EXCLUDED_AREAS, DOMAIN, PEOPLE
from ..engine.errors import LimitError
from ..engine.meaning.states import DOMAINS, kind_of
from ..engine.types.home import Home
from ..home.discovery import describe, find_home, key_of, usable_entities

LONGEST_NAME = 60


class FormError(Exception):
    """Input that a form refuses."""

    def __init__(self, field: str, key: str, **placeholders: str) -> None:
        super().__init__(key)
        self.errors, self.placeholders = {field: key}, placeholders


def complaint(error: FormError | LimitError | None, **placeholders: str) -> dict[str, Any]:
    """Return the arguments that make a form show an error, if there is one."""
    if isinstance(error, LimitError):
        error = FormError("base", "over_limit", **limit_placeholders(error))
    return {
        "errors": error.errors if error else None,
        "description_placeholders": placeholders | (error.placeholders if error else {}),
    }


def choice(names: Mapping[str, str]) -> SelectSelector:
    """Return a drop-down of names, whose values are their ids."""
    options = [SelectOptionDict(value=key, label=name) for key, name in names.items()]
    return SelectSelector(SelectSelectorConfig(options=options, mode=SelectSelectorMode.DROPDOWN))


def entity_picker(
    hass: HomeAssistant, *, multiple: bool, also: Iterable[str] = ()
) -> EntitySelector:
    """Return a picker of the entities that can be inputs, or are of the domains `also`."""
    own = [
        entry.entity_id
        for entry in er.async_get(hass).entities.values()
        if entry.platform == DOMAIN
    ]
    domains = sorted({*DOMAINS, *also})
    return EntitySelector(
        EntitySelectorConfig(domain=domains, exclude_entities=own, multiple=multiple)
    )


def entity_ids(hass: HomeAssistant, keys: Iterable[str]) -> list[str]:
    """Return today's entity ids of those stored entities that are still there."""
    return sorted(entity.entity_id for key in keys if (entity := describe(hass, key)))


def input_keys(hass: HomeAssistant, field: str, picked: Iterable[str]) -> list[str]:
    """Return the keys to store for picked entities, refusing one that cannot be an input."""
    keys = {key_of(hass, entity_id): entity_id for entity_id in picked}
    for key, entity_id in keys.items():
        if (entity := describe(hass, key)) is None or kind_of(entity) is None:
            raise FormError(field, "unusable_entity", entity=entity_id)
    return list(keys)


def tidy_name(field: str, text: str) -> str:
    """Return a name without stray white space."""
    name = " ".join(text.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise FormError(field, "bad_name", longest=str(LONGEST_NAME))
    return name


def areas_schema(chosen: list[str]) -> probatio.Schema:
    """Return the form that picks the areas."""
    picker = AreaSelector(AreaSelectorConfig(multiple=True))
    return probatio.Schema({probatio.Required(CONF_AREAS, default=chosen): picker})


def with_areas(
    hass: HomeAssistant, options: Mapping[str, Any], chosen: list[str]
) -> dict[str, Any]:
    """Return options that watch the `chosen` areas.

    What is stored is the areas turned down, so that an area furnished later joins by itself.
    """
    offered = {
        *usable_entities(hass),
        *options.get(CONF_AREAS, ()),
        *options.get(CONF_EXCLUDED_AREAS, ()),
    }
    turned_down = offered.intersection(ar.async_get(hass).areas).difference(chosen)
    return {**options, CONF_EXCLUDED_AREAS: sorted(turned_down)}


def checked_home(
    hass: HomeAssistant,
    options: Mapping[str, Any],
    subentries: Mapping[str, ConfigSubentry] | None = None,
) -> Home:
    """Return the home that these choices make, refusing one with nothing to watch."""
    home = find_home(hass, options, subentries)
    if all(area.id == PEOPLE for area in home.areas):
        raise FormError("base", "nothing_to_watch")
    return home

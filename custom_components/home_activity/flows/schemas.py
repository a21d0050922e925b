"""Fields and checks that the set-up, options, resident and link forms share."""

from collections.abc import Iterable, Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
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
from ..const import CONF_AREAS, DOMAIN
from ..coordinator import find_coordinator
from ..discovery.discover import Discovery, check_fits, discover
from ..discovery.entities import describe, key_of
from ..engine.errors import LimitError
from ..engine.meaning.states import DOMAINS, kind_of
from ..engine.types.home import PEOPLE
from ..home.names import LONGEST_NAME, has_control_characters


class FormError(Exception):
    """Input that a form refuses."""

    def __init__(self, field: str, key: str, **placeholders: str) -> None:
        super().__init__(key)
        self.errors, self.placeholders = {field: key}, placeholders


def complaint(error: FormError | LimitError | None, **placeholders: str) -> dict[str, Any]:
    """Return the arguments that make a form show an error, if there is one."""
    if isinstance(error, LimitError):
        error = FormError("base", f"over_limit_{error.what}", **limit_placeholders(error))
    return {
        "errors": error.errors if error else None,
        "description_placeholders": placeholders | (error.placeholders if error else {}),
    }


def choice(names: Mapping[str, str]) -> SelectSelector:
    """Return a drop-down of names, whose values are their ids."""
    options = [SelectOptionDict(value=key, label=name) for key, name in names.items()]
    return SelectSelector(SelectSelectorConfig(options=options, mode=SelectSelectorMode.DROPDOWN))


def unchosen(field: str) -> probatio.Required:
    """Return a required field that starts empty. Home Assistant would preselect the first choice."""
    return probatio.Required(field, description={"suggested_value": ""})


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
    if not 0 < len(name) <= LONGEST_NAME or has_control_characters(name):
        raise FormError(field, "bad_name", longest=str(LONGEST_NAME))
    return name


def areas_schema(chosen: list[str]) -> probatio.Schema:
    """Return the form that picks the areas."""
    picker = AreaSelector(AreaSelectorConfig(multiple=True))
    return probatio.Schema({probatio.Required(CONF_AREAS, default=chosen): picker})


def discover_again(hass: HomeAssistant, entry: ConfigEntry) -> Discovery:
    """Return the home as it is set up. Of a large one, that depends on what is watched now."""
    coordinator = find_coordinator(hass)
    known = coordinator.layout.entities if coordinator else None
    return discover(hass, entry.options, entry.subentries, known)


def checked_size(
    hass: HomeAssistant,
    options: Mapping[str, Any],
    subentries: Mapping[str, ConfigSubentry],
    before: ConfigEntry,
) -> Discovery:
    """Return what these choices make, or raise `LimitError`."""
    found = discover(hass, options, subentries)
    check_fits(found, lambda: discover_again(hass, before))
    return found


def watching_something(found: Discovery) -> Discovery:
    """Refuse a home with nothing to watch."""
    if all(area.id == PEOPLE for area in found.home.areas):
        raise FormError("base", "nothing_to_watch")
    return found

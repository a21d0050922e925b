"""An admin's corrections on the Areas page. They are saved as the options that the forms set."""

from collections.abc import Callable

import probatio
from homeassistant.components.websocket_api.decorators import require_admin
from homeassistant.helpers import area_registry as ar

from ..common.errors import refusal, translated
from ..discovery.candidates import CAN_BE_OVERRULED, async_prepare
from ..discovery.choices import Options, with_entities, with_kind, with_role
from ..discovery.discover import Discovery, check_fits, discover
from ..engine.errors import LimitError
from ..engine.meaning.roles import roles_for
from ..engine.meaning.room_names import AREA_KINDS, combined
from .area_entities import NO_ROLE
from .command import Caller, Message, command

_ENTITY = probatio.Required("entity")


def _kinds(text: str) -> str:
    kinds = map(probatio.In(AREA_KINDS), filter(None, text.split("|")))
    return "|".join(combined(kinds))


@require_admin
@command({probatio.Required("area"): str, probatio.Required("kind"): probatio.All(str, _kinds)})
async def set_kind(caller: Caller, message: Message) -> None:
    """Say what an area is used for: its kinds, joined by `|`. With none it is guessed again."""
    if message["area"] not in ar.async_get(caller.hass).areas:
        raise refusal("setting_outdated")
    await _async_save(caller, lambda old: with_kind(old, message["area"], message["kind"]))


@require_admin
@command({_ENTITY: str, probatio.Required("role"): str})
async def set_role(caller: Caller, message: Message) -> None:
    """Say what an entity means. An empty role is guessed again."""
    entity, role = caller.coordinator.layout.entities.get(message["entity"]), message["role"]
    if entity is None or role not in ("", NO_ROLE, *(x.name.lower() for x in roles_for(entity))):
        raise refusal("setting_outdated")
    await _async_save(caller, lambda old: with_role(old, entity.id, role))


@require_admin
@command({_ENTITY: str, probatio.Required("watched"): bool})
async def set_watched(caller: Caller, message: Message) -> None:
    """Leave an entity out of its area, or take in one that was left out."""
    hass, key, options = caller.hass, message["entity"], caller.coordinator.entry.options
    entity = caller.coordinator.layout.entities.get(key)
    left = _discover(caller, options).left_out.get(key) if message["watched"] else None
    if left and left.area and left.reason in CAN_BE_OVERRULED:
        await _async_save(caller, lambda old: with_entities(hass, old, left.area, take=[key]))
    elif not message["watched"] and entity and entity.area in ar.async_get(hass).areas:
        await _async_save(caller, lambda old: with_entities(hass, old, entity.area, leave=[key]))
    else:
        raise refusal("setting_outdated")


def _discover(caller: Caller, options: Options) -> Discovery:
    coordinator = caller.coordinator
    return discover(caller.hass, options, coordinator.entry.subentries, coordinator.layout.entities)


async def _async_save(caller: Caller, change: Callable[[Options], Options]) -> None:
    entry = caller.coordinator.entry
    before, options = entry.options, change(entry.options)
    await async_prepare(caller.hass, options)
    if entry.options is not before:  # Another change was saved meanwhile.
        options = change(entry.options)
    try:
        check_fits(_discover(caller, options), lambda: _discover(caller, entry.options))
    except LimitError as error:
        raise translated(error) from error
    caller.hass.config_entries.async_update_entry(entry, options=options)

"""The states that an entity can have in this home, and so can be linked to an activity."""

from homeassistant.components.sensor import ATTR_OPTIONS
from homeassistant.const import STATE_HOME, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..engine.meaning.linkable import can_have_state, possible_states
from ..engine.meaning.states import MISSING
from ..engine.types.home import Entity


def known_states(hass: HomeAssistant, entity: Entity) -> list[str]:
    """Return every state that an entity can have, or none if it can be any text."""
    return list(dict.fromkeys((*possible_states(entity), *_offered(hass, entity))))


def can_occur(hass: HomeAssistant, entity: Entity, state: str) -> bool:
    """Say whether an entity can have a state, in upper or lower case."""
    return state.casefold() not in MISSING and can_have_state(entity, state, _offered(hass, entity))


def _offered(hass: HomeAssistant, entity: Entity) -> list[str]:
    """Return an entity's own options, or the places where a tracker can be."""
    entry, state = er.async_get(hass).async_get(entity.id), hass.states.get(entity.entity_id)
    if entity.domain in ("person", Platform.DEVICE_TRACKER):
        zones = [one.name for one in hass.states.async_all("zone") if one.object_id != STATE_HOME]
        # A tracker may also name a place that is no zone.
        return [*zones, state.state] if state and state.state not in MISSING else zones
    facts = {**((entry and entry.capabilities) or {}), **(state.attributes if state else {})}
    options = facts.get(ATTR_OPTIONS)
    return list(map(str, options)) if isinstance(options, list | tuple) else []

"""Which entities and states can be linked to an activity."""

from collections.abc import Iterable

from ..types.home import Entity
from .states import Kind, kind_of

_IN_USE_DOMAINS = frozenset({"device_tracker", "media_player", "person", "vacuum"})
_OPENS = "open opening closed closing"
_STATES = {
    "alarm_control_panel": "disarmed armed_home armed_away armed_night armed_vacation "
    "armed_custom_bypass pending arming disarming triggered",
    "climate": "off heat cool heat_cool auto dry fan_only",
    "cover": _OPENS,
    "device_tracker": "home not_home",
    "lock": "locked locking unlocked unlocking open opening jammed",
    "media_player": "off on idle playing paused standby buffering",
    "person": "home not_home",
    "vacuum": "cleaning docked idle paused returning error",
    "valve": _OPENS,
}


def is_linkable(entity: Entity) -> bool:
    """Say whether an entity has states that last, rather than numbers, presses or times."""
    return kind_of(entity) not in {Kind.NUMERIC, Kind.COUNTER, Kind.EVENT, Kind.TIME}


def needs_state(entity: Entity) -> bool:
    """Say whether a link has to name a state, as the entity has none that means "in use"."""
    return not _is_on_or_off(entity) and entity.domain not in _IN_USE_DOMAINS


def possible_states(entity: Entity) -> tuple[str, ...]:
    """Return the states that an entity's domain gives it, or none if they can be any text."""
    return tuple(_STATES.get(entity.domain, "on off" if _is_on_or_off(entity) else "").split())


def can_have_state(entity: Entity, state: str, offered: Iterable[str] = ()) -> bool:
    """Say whether an entity can ever have a state, as far as is known.

    `offered` are its own options or, for a person or a tracker, the names of the zones.
    """
    known = {one.casefold() for one in (*possible_states(entity), *offered)}
    return not known or state.casefold() in known


def _is_on_or_off(entity: Entity) -> bool:
    return kind_of(entity) is Kind.BINARY or entity.domain == "calendar"

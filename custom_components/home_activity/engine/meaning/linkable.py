"""Which entities and states can be linked to an activity."""

from ..types.home import Entity
from .states import Kind, is_on, kind_of

_IN_USE_DOMAINS = frozenset({"device_tracker", "media_player", "person", "vacuum"})


def is_linkable(entity: Entity) -> bool:
    """Say whether an entity has states that last, rather than numbers or presses."""
    return kind_of(entity) not in {Kind.NUMERIC, Kind.COUNTER, Kind.EVENT}


def needs_state(entity: Entity) -> bool:
    """Say whether a link has to name a state, as the entity has none that means "in use"."""
    return not _is_on_or_off(entity) and entity.domain not in _IN_USE_DOMAINS


def can_have_state(entity: Entity, state: str) -> bool:
    """Say whether an entity can ever have a state, as far as is known."""
    return not _is_on_or_off(entity) or is_on(entity, state.casefold()) is not None


def _is_on_or_off(entity: Entity) -> bool:
    return kind_of(entity) is Kind.BINARY or entity.domain == "calendar"

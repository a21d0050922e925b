"""Who is at home, counted by zones as Home Assistant counts it."""

from collections.abc import Mapping
from typing import Any

from ..engine.meaning.states import HOME, MISSING

ZONED_DOMAINS = frozenset({"device_tracker", "person"})


def state_of(entity_id: str, state: str, attributes: Mapping[str, Any]) -> str:
    """Return an entity's state, which is `home` for someone in a zone inside the home zone."""
    zoned = entity_id.partition(".")[0] in ZONED_DOMAINS and state not in MISSING
    return HOME if zoned and "zone.home" in (attributes.get("in_zones") or ()) else state

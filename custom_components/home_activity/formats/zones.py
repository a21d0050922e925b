"""States that need their attributes: who is in the home zone, and what a player plays."""

from collections.abc import Mapping
from typing import Any

from ..engine.meaning.states import HOME, MISSING, player_state

ZONED_DOMAINS = frozenset({"device_tracker", "person"})
DETAILED_DOMAINS = ZONED_DOMAINS | {"media_player"}
"""The domains for which `state_of` reads the attributes."""


def state_of(entity_id: str, state: str, attributes: Mapping[str, Any]) -> str:
    """Return an entity's state, which is `home` for someone in a zone inside the home zone."""
    if entity_id.startswith("media_player."):
        return player_state(state, attributes.get("media_content_type"))
    zoned = entity_id.partition(".")[0] in ZONED_DOMAINS and state not in MISSING
    return HOME if zoned and "zone.home" in (attributes.get("in_zones") or ()) else state

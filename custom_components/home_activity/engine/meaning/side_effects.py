"""What an automation's command does to an entity and to its neighbours."""

from collections.abc import Iterable

from ..types.home import Entity
from .states import IN_TRANSIT, MISSING, Kind, is_on, kind_of

LIGHTING_DOMAINS = frozenset({"light", "scene"})
"""A command to one of these may make other lamps report, under no context."""

_METER_CLASSES = frozenset({"apparent_power", "current", "power"})
_LOAD_DOMAINS = frozenset({"cover", "fan", "light", "switch"})
_UNDER_WAY = IN_TRANSIT | {"arming", "disarming"}


def is_lamp(entity: Entity) -> bool:
    """Say whether an entity is a lamp."""
    return entity.domain == "light"


def metered_lamp(meter: Entity, device_entity_ids: Iterable[str]) -> str | None:
    """Return the lamp whose power `meter` measures, given the entities of the meter's device."""
    if meter.device_class not in _METER_CLASSES:
        return None
    loads = [one for one in device_entity_ids if one.partition(".")[0] in _LOAD_DOMAINS]
    # On a relay with two channels, the meter may as well be the kettle's.
    return loads[0] if len(loads) == 1 and loads[0].startswith("light.") else None


def ends_use(entity: Entity, before: str, after: str) -> bool:
    """Say whether a change switches an entity off, or ends a named mode of it."""
    if is_on(entity, before) and not is_on(entity, after):
        return True
    return after != before and before != "off" and kind_of(entity) is Kind.TEXT


def completes(entity: Entity, commanded: str, state: str) -> bool:
    """Say whether `state` only completes a command, as `open` does after `opening`."""
    if state in MISSING:
        return False
    if state in _UNDER_WAY:
        return state == commanded  # Any other is a new movement.
    if commanded in _UNDER_WAY:
        return True  # A blind that stops half way reports `open`, whichever way it went.
    return state == commanded or (
        kind_of(entity) is Kind.BINARY and is_on(entity, state) == is_on(entity, commanded)
    )

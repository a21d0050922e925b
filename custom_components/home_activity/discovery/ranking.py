"""Keep the most useful entities of a home that is larger than the limits."""

from collections.abc import Container, Sequence

from ..engine.limits import LIMITS
from ..engine.meaning.sensors import by_usefulness
from ..engine.types.home import Area, Entity


def within_limits(
    entities: Sequence[Entity],
    areas: Sequence[Area],
    wanted: Container[str],
    watched: Container[str],
) -> Sequence[Entity]:
    """Return as many entities as fit: those `wanted` by the user, and then the most useful.

    Among equals, those already `watched` stay.
    """
    if len(entities) <= LIMITS["entities"] and len({e.area for e in entities}) <= LIMITS["areas"]:
        return entities
    old_first = sorted(entities, key=lambda one: (one.id not in watched, one.entity_id))
    ranked = sorted(by_usefulness(old_first, areas), key=lambda entity: entity.id not in wanted)
    best = list(dict.fromkeys(entity.area for entity in ranked if entity.area))
    kept = {"", *best[: LIMITS["areas"]]}
    return [entity for entity in ranked if entity.area in kept][: LIMITS["entities"]]

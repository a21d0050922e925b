"""What each area's gate holds back, and which entities count."""

from homeassistant.helpers import entity_registry as er

from ..engine.model import Model
from ..engine.types.home import Entity
from .command import Caller, Message, command
from .model import current_model


@command()
async def gates(caller: Caller, _message: Message) -> Message:
    """Describe every area's gate."""
    model = current_model(caller).model
    entities = caller.entities().values()
    return {
        "reduction": model.report.reduction,
        "gates": [
            _gate(caller, model, area, [one for one in entities if one.area == area])
            for area in caller.areas()
        ],
    }


def _gate(caller: Caller, model: Model, area: str, entities: list[Entity]) -> Message:
    gate = model.report.gates.get(area)
    importance = gate.importance if gate else {}
    health = caller.coordinator.live.health()
    used = [entity for entity in entities if entity.id in importance]
    used.sort(key=lambda entity: -importance[entity.id])
    return {
        "id": area,
        "held_back": gate.held_back if gate else None,
        "opened_by": gate.opened_by if gate else (),
        "entities": [
            _named(one) | {"importance": importance[one.id], "ailment": health.get(one.id)}
            for one in used
        ],
        "ignored": [
            _named(one) | {"reason": model.report.ignored.get(one.id, "new")}
            for one in entities
            if one.id not in importance
        ]
        + _excluded(caller, area),
    }


def _named(entity: Entity) -> Message:
    return {"entity_id": entity.entity_id, "name": entity.title}


def _excluded(caller: Caller, area: str) -> list[Message]:
    """Return the entities that the user has taken out of an area."""
    registry = er.async_get(caller.hass)
    options = caller.coordinator.entry.options.get("areas", {}).get(area, {})
    ids = (er.async_resolve_entity_id(registry, key) for key in options.get("excluded", ()))
    states = (caller.hass.states.get(one) for one in ids if one and caller.can_see(one))
    return [
        {"entity_id": state.entity_id, "name": state.name, "reason": "excluded"}
        for state in states
        if state
    ]

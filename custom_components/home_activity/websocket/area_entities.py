"""The Areas page's line for each entity: its role, and its influence or why it is ignored."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from homeassistant.helpers import entity_registry as er

from ..discovery.candidates import CAN_BE_OVERRULED, Candidate
from ..discovery.discover import is_untracked
from ..engine.meaning.relevance import Unrelated
from ..engine.meaning.roles import roles_for
from ..engine.meaning.sensors import sensors_of
from ..engine.meaning.states import DOMAINS, Kind, kind_of
from ..engine.model import Model
from ..engine.types.home import Entity, Home
from ..home.guests import GUESTS
from .command import Caller, Message

NO_ROLE = "none"


class Roles:
    """The roles that are `guessed` without the user's choices, and those a model was `trained` with.

    In a large home, working them out takes too long for the event loop.
    """

    def __init__(self, home: Home, model: Model) -> None:
        unchosen = tuple(replace(entity, role="") for entity in home.entities)
        self.guessed, self.trained = _roles(replace(home, entities=unchosen)), _roles(model.home)


class EntityRows:
    """Describes the entities that a user may read."""

    def __init__(self, caller: Caller, model: Model, roles: Roles) -> None:
        self._caller, self._model, self._roles = caller, model, roles
        home = caller.coordinator.home
        self._trained_on = {entity.id: entity for entity in model.home.entities}
        self._health = caller.coordinator.live.health()
        self._rooms = {area.id for area in home.areas if not area.resident}

    def all(self, left_out: Mapping[str, Candidate]) -> Iterator[tuple[str, Message]]:
        """Yield every entity of Home Assistant's but our own, with its area."""
        hass, watched = self._caller.hass, self._caller.coordinator.layout.entities
        registry = er.async_get(hass)
        for entity in self._caller.entities().values():
            if entity.id != GUESTS.id:
                yield entity.area, self._watched(entity)
        # An entity with no unique id is in no registry, and so cannot be given an area.
        unregistered = {
            state.entity_id: Candidate("", "no_area" if state.domain in DOMAINS else Unrelated.TYPE)
            for state in hass.states.async_all()
            if not registry.async_is_registered(state.entity_id)
        }
        for key, one in {**unregistered, **left_out}.items():
            entry, state = registry.async_get(key), hass.states.get(key)
            entity_id = entry.entity_id if entry else key
            if key not in watched and self._caller.can_see(entity_id):
                name = er.async_get_full_entity_name(hass, entry) if entry else state and state.name
                row = _named(Entity(key, entity_id, one.area, name or ""))
                can_take = bool(one.area) and one.reason in CAN_BE_OVERRULED
                yield one.area, row | {"reason": one.reason, "can_take": can_take}

    def _watched(self, entity: Entity) -> Message:
        # Outside the areas, and for a person, the role follows from what the entity is.
        is_fixed = not entity.area or entity.domain == "person"
        choices = [] if is_fixed else [role.name.lower() for role in roles_for(entity)]
        row = _named(entity) | {
            "role": {
                "chosen": entity.role,
                "guess": self._roles.guessed.get(entity.id, NO_ROLE),
                "choices": [*choices, NO_ROLE] if choices else [],
            },
            "can_leave": entity.area in self._rooms,
            "linked": entity.id in self._caller.coordinator.layout.linked,
        }
        gate = self._model.report.gates.get(entity.area)
        importance = gate.importance.get(entity.id) if gate else None
        if importance is None and (reason := self._why_ignored(entity)):
            return row | {"reason": reason}
        return row | {"importance": importance, "ailment": self._health.get(entity.id)}

    def _why_ignored(self, entity: Entity) -> str | None:
        """Say why the model does not use an entity that has no share in a gate."""
        coordinator = self._caller.coordinator
        if entity.id in coordinator.layout.linked:
            return None
        if kind_of(entity) is Kind.TIME and entity.area not in self._rooms:
            return None  # A resident's alarm is never meant for the model.
        if is_untracked(self._caller.hass, entity):
            return "untracked"
        before = self._trained_on.get(entity.id)
        if before is None or before.area != entity.area:
            trainer = coordinator.trainer
            return "new" if trainer.due and not trainer.error else "not_in_model"
        # With a role, it still tells who is in and where, unless training found otherwise.
        unreported = None if entity.id in self._roles.trained else "uninformative"
        return self._model.report.ignored.get(entity.id, unreported)


def _named(entity: Entity) -> Message:
    return {"key": entity.id, "entity_id": entity.entity_id, "name": entity.title}


def _roles(home: Home) -> dict[str, str]:
    return {sensor.entity.id: sensor.role.name.lower() for sensor in sensors_of(home)}

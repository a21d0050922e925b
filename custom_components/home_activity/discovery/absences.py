"""Go on recording an entity that a change of the registries took out of the home.

Hiding a sensor or taking it out of its area is often undone, and its history would have a gap.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import CONF_EXCLUDED_AREAS
from ..engine.types.home import DAY, Entity, Home
from ..storage.state_store import Saved, StateStore
from .entities import describe

_LONGEST = 30 * DAY


@dataclass(frozen=True, slots=True)
class _Absence:
    entity: Entity
    since: float


class Absences:
    """Remembers those entities, over a restart too."""

    def __init__(self, hass: HomeAssistant, state: StateStore) -> None:
        self._hass = hass
        self._saved: Saved[dict[str, _Absence]] = state.slot("absences", dict[str, _Absence], {})

    @property
    def entities(self) -> dict[str, Entity]:
        """The absent entities, as they were when they dropped out."""
        return {key: absence.entity for key, absence in self._saved.value.items()}

    @callback
    def update(
        self, before: Home, home: Home, options: Mapping[str, Any], *, chosen: bool
    ) -> tuple[Entity, ...]:
        """Return the entities to go on recording. None is added for a change that was `chosen`."""
        now, present = time.time(), {entity.id for entity in home.entities}
        left = {} if chosen else {entity.id: _Absence(entity, now) for entity in before.entities}
        self._saved.set(
            {
                key: absence
                for key, absence in (self._saved.value | left).items()
                if key not in present and now - absence.since < _LONGEST
            }
        )
        excluded = options.get(CONF_EXCLUDED_AREAS, ())
        found = (
            describe(self._hass, key, old.area, old, old.role)
            for key, old in self.entities.items()
            if self._area_of(key) not in excluded
        )
        return tuple(filter(None, found))

    def _area_of(self, key: str) -> str | None:
        entry = er.async_get(self._hass).async_get(key)
        return er.async_get_effective_area_id(self._hass, entry) if entry else None

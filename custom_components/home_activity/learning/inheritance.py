"""Pass a vanished entity's history, and its place in the models, to the one that replaces it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import entity_registry as er

from ..common import issues
from ..common.jobs import Jobs
from ..engine.model import Model
from ..engine.types.home import DAY, Entity
from ..formats.watched import ArchivedEntity, can_replace
from ..home.layout import GetLayout
from ..storage import Storage
from ..storage.state_store import Saved, StateStore
from .trainer import Trainer

_LONGEST_OVERLAP = 30 * DAY
"""A new sensor is often paired before the dead one is deleted, but hardly earlier than this."""


class Inheritance:
    """A new entity with a vanished one's id and kind inherits. For others, a repair asks."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        trainer: Trainer,
    ) -> None:
        self._hass, self._jobs, self._archive = hass, jobs, storage.archive
        self._layout, self._trainer = layout, trainer
        self._declined: Saved[dict[str, list[str]]] = state.slot(
            "declined_replacements", dict[str, list[str]], {}
        )

    @callback
    def check(self) -> None:
        """Look for replacements, after the archive has been told what is watched."""
        by_entity_id = {entity.entity_id: entity for entity in self._layout().home.entities}
        heirs = {
            old.entity.id: new.id
            for old in self._vanished()
            if (new := by_entity_id.get(old.entity.entity_id)) and can_replace(old.entity, new)
        }
        self.inherit(heirs)

    @callback
    def offers(self) -> dict[Entity, list[Entity]]:
        """Return each vanished entity that has newer ones of its kind in its area, with those."""
        by_area: defaultdict[str, list[ArchivedEntity]] = defaultdict(list)
        for each in self._archive.watched.values():
            if each.until is None and each.entity.area and not each.predecessors:
                by_area[each.entity.area].append(each)
        vanished = {each.entity.entity_id: each for each in self._vanished()}
        offers = {
            old.entity: [
                new.entity
                for new in by_area[old.entity.area]
                if new.since > max(old.since, (old.until or 0) - _LONGEST_OVERLAP)
                and new.entity.id not in self._declined.value.get(old.entity.id, ())
                and can_replace(old.entity, new.entity)
            ]
            for old in vanished.values()
        }
        return {old: candidates for old, candidates in offers.items() if candidates}

    @callback
    def inherit(self, heirs: Mapping[str, str]) -> None:
        """Let entities take over from vanished ones. `heirs` has the new id for each old one."""
        entities = {old: self._layout().entities[new] for old, new in heirs.items()}
        # Of several that vanished, the last is the heir's nearest predecessor.
        for old in sorted(heirs, key=lambda key: -self._archive.watched[key].since):
            self._archive.inherit(old, entities[old])
        if heirs:
            rewriting = self._trainer.async_rewrite(lambda model: _rebound(model, entities))
            self._jobs.spawn(rewriting, "replacement")
        issues.report_replaced(self._hass, [old.entity_id for old in self.offers()])

    @callback
    def decline(self, offers: Mapping[Entity, list[Entity]]) -> None:
        """Do not make these offers again."""
        declined = {x: y for x, y in self._declined.value.items() if x in self._archive.watched}
        for old, candidates in offers.items():
            declined[old.id] = [*declined.get(old.id, ()), *(new.id for new in candidates)]
        self._declined.set(declined)

    def _vanished(self) -> list[ArchivedEntity]:
        """Return the entities that were deleted or disabled, and not just left out."""
        registry = er.async_get(self._hass)

        def is_gone(key: str) -> bool:
            entry = registry.async_get(key)
            if valid_entity_id(key):  # It had no registry entry.
                return entry is not None or self._hass.states.get(key) is None
            return entry is None or entry.disabled

        return [x for key, x in self._archive.watched.items() if x.until and is_gone(key)]


def _rebound(model: Model, heirs: Mapping[str, Entity]) -> Model:
    """Return a model that reads each heir where it read the old entity, in the same unit."""
    taken = {entity.id for entity in model.home.entities}
    ids: dict[str, str] = {}
    for old, new in heirs.items():
        if old in taken and new.id not in taken:
            ids[old] = new.id
            taken.add(new.id)
    entities = (
        replace(each, id=new.id, entity_id=new.entity_id, device_class=new.device_class)
        if each.id in ids and (new := heirs[each.id])
        else each
        for each in model.home.entities
    )
    residents = (replace(x, person=ids.get(x.person, x.person)) for x in model.home.residents)
    home = replace(model.home, entities=tuple(entities), residents=tuple(residents))
    return model.rebound(home, ids)

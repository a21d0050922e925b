"""The dialogs that fix a repair. `common/issues.py` raises and withdraws the repairs."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .common.errors import verbatim
from .common.issues import REPLACED
from .coordinator import find_coordinator
from .discovery.replacements import async_replace_keys
from .engine.types.home import Entity
from .flows.schemas import choice

_HEIR = "replacement"


class RecoverLabelsFlow(RepairsFlow):
    """Set the damaged labels aside and take the last good copy."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go straight to the question."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask, then recover."""
        if (coordinator := find_coordinator(self.hass)) is None:
            return self.async_abort(reason="not_loaded")
        labels = coordinator.storage.labels
        if user_input is not None:
            await labels.async_recover()
            return self.async_create_entry(data={})
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({}),
            description_placeholders={"count": str(labels.spare_count or 0)},
        )


class ReplacementsFlow(RepairsFlow):
    """Ask which new entity has taken a vanished one's place.

    Each has a form of its own, as only a field with a fixed name can have a label.
    """

    def __init__(self) -> None:
        self._offers: dict[Entity, list[Entity]] = {}
        self._unasked: list[Entity] = []
        self._heirs: dict[str, str] = {}

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go straight to the question."""
        return await self.async_step_choose()

    async def async_step_choose(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask, then pass on the histories. An offer that is not taken is not made again."""
        if (coordinator := find_coordinator(self.hass)) is None:
            return self.async_abort(reason="not_loaded")
        if (offers := coordinator.inheritance.offers()) != self._offers:
            self._offers, self._unasked, self._heirs = offers, list(offers), {}
        elif user_input is not None:
            old = self._unasked.pop(0)
            if heir := user_input.get(_HEIR):
                self._heirs[old.id] = heir
        self._unasked = [old for old in self._unasked if self._candidates(old)]
        if self._unasked:
            return self._ask(self._unasked[0])
        coordinator.inheritance.decline(offers)
        coordinator.inheritance.inherit(self._heirs)
        async_replace_keys(self.hass, coordinator.entry, self._heirs)
        return self.async_create_entry(data={})

    def _candidates(self, old: Entity) -> list[Entity]:
        """Return the new entities on offer, of which each can replace only one."""
        return [new for new in self._offers[old] if new.id not in self._heirs.values()]

    def _ask(self, old: Entity) -> RepairsFlowResult:
        names = {new.id: f"{new.title} ({new.entity_id})" for new in self._candidates(old)}
        schema = probatio.Schema({probatio.Optional(_HEIR): choice(names)})
        return self.async_show_form(
            step_id="choose",
            data_schema=self.add_suggested_values_to_schema(schema, self._suggestion(old)),
            description_placeholders={
                "name": verbatim(old.title),
                "entity": verbatim(old.entity_id),
                "number": str(list(self._offers).index(old) + 1),
                "count": str(len(self._offers)),
            },
            last_step=len(self._unasked) == 1,
        )

    def _suggestion(self, old: Entity) -> dict[str, str]:
        """Suggest a new entity if each of the two is the other's only match."""
        first, *others = self._offers[old]
        rivals = sum(first in candidates for candidates in self._offers.values()) - 1
        return {} if others or rivals else {_HEIR: first.id}


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the dialog of a repair that has one."""
    return ReplacementsFlow() if issue_id == REPLACED else RecoverLabelsFlow()

"""The dialogs that fix a repair. `common/issues.py` raises and withdraws the repairs."""

from collections import Counter
from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .common.errors import listed
from .common.issues import REPLACED
from .coordinator import find_coordinator
from .discovery.replacements import async_replace_keys
from .engine.types.home import Entity
from .flows.schemas import choice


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
    """Ask, for each vanished entity, which new one has taken its place."""

    def __init__(self) -> None:
        self._offers: dict[Entity, list[Entity]] = {}

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go straight to the question."""
        return await self.async_step_choose()

    async def async_step_choose(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask, then pass on the histories. An offer that is not taken is not made again."""
        if (coordinator := find_coordinator(self.hass)) is None:
            return self.async_abort(reason="not_loaded")
        shown, offers, errors = self._offers, coordinator.inheritance.offers(), {}
        self._offers = offers
        if user_input is not None and offers == shown:
            heirs = {
                old.id: user_input[key] for old in offers if (key := old.entity_id) in user_input
            }
            if len(set(heirs.values())) < len(heirs):
                errors["base"] = "chosen_twice"
            else:
                coordinator.inheritance.decline(offers)
                coordinator.inheritance.inherit(heirs)
                async_replace_keys(self.hass, coordinator.entry, heirs)
                return self.async_create_entry(data={})
        schema = probatio.Schema(
            {
                probatio.Optional(old.entity_id): choice(
                    {new.id: f"{new.title} ({new.entity_id})" for new in candidates}
                )
                for old, candidates in offers.items()
            }
        )
        return self.async_show_form(
            step_id="choose",
            data_schema=self.add_suggested_values_to_schema(schema, user_input or _sure(offers)),
            errors=errors,
            description_placeholders={"entities": listed(old.entity_id for old in offers)},
        )


def _sure(offers: dict[Entity, list[Entity]]) -> dict[str, str]:
    """Return the offers in which each of the two entities is the other's only match."""
    offered = Counter(new.id for candidates in offers.values() for new in candidates)
    return {
        old.entity_id: first.id
        for old, (first, *others) in offers.items()
        if not others and offered[first.id] == 1
    }


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the dialog of a repair that has one."""
    return ReplacementsFlow() if issue_id == REPLACED else RecoverLabelsFlow()

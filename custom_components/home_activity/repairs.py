"""The dialogs that fix a repair. `common/issues.py` raises and withdraws the repairs."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .coordinator import find_coordinator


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


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of the one repair that can be fixed from its dialog."""
    return RecoverLabelsFlow()

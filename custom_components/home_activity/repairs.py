"""Repairs, raised only for what the user has to put right. Each clears itself."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .common.errors import limit_placeholders, verbatim
from .const import DOMAIN
from .engine.errors import LimitError

if TYPE_CHECKING:
    from .coordinator import Coordinator

_DAMAGED, _DRIFT, _HEALTH, _LIMIT = "damaged_labels", "sensors_moved", "sensor_health", "over_limit"


@callback
def report_health(runtime: Coordinator) -> None:
    """Name every ailing entity in one repair."""
    ailments, entities = runtime.live.health(), runtime.layout.entities
    lists = {
        kind: _listed(entities[key].entity_id for key in ailments if ailments[key] == kind)
        for kind in ("unavailable", "stuck", "silent")
    }
    _report(runtime.hass, _HEALTH, lists if ailments else None)


@callback
def report_drift(runtime: Coordinator, areas: Iterable[str]) -> None:
    """Name the areas whose sensors seem to have been moved."""
    known = runtime.layout.area_names
    names = [known[area] for area in areas if area in known]
    _report(runtime.hass, _DRIFT, {"areas": _listed(names)} if names else None)


@callback
def report_limit(hass: HomeAssistant, error: LimitError | None) -> None:
    """Say that the home has outgrown a limit."""
    _report(hass, _LIMIT, limit_placeholders(error) if error else None)


@callback
def report_labels(runtime: Coordinator) -> None:
    """Offer the last good copy of damaged labels."""
    book = runtime.storage.labels
    _report(runtime.hass, _DAMAGED, {"count": str(book.spare_count or 0)} if book.damaged else None)


@callback
def clear(hass: HomeAssistant) -> None:
    """Withdraw every repair."""
    for issue in (_DAMAGED, _DRIFT, _HEALTH, _LIMIT):
        _report(hass, issue, None)


class RecoverLabelsFlow(RepairsFlow):
    """Set the damaged labels aside and take the last good copy."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Go straight to the question."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask, then recover."""
        if not (entries := self.hass.config_entries.async_loaded_entries(DOMAIN)):
            return self.async_abort(reason="not_loaded")
        book = entries[0].runtime_data.storage.labels
        if user_input is not None:
            await book.async_recover()
            return self.async_create_entry(data={})
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({}),
            description_placeholders={"count": str(book.spare_count or 0)},
        )


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of the one repair that can be fixed from its dialog."""
    return RecoverLabelsFlow()


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(verbatim, sorted(names))) or "-"


def _report(hass: HomeAssistant, issue: str, placeholders: dict[str, str] | None) -> None:
    if placeholders is None:
        ir.async_delete_issue(hass, DOMAIN, issue)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue,
        is_fixable=issue == _DAMAGED,
        is_persistent=issue == _DRIFT,  # Nothing finds it again before the next night.
        severity=ir.IssueSeverity.ERROR if issue == _DAMAGED else ir.IssueSeverity.WARNING,
        translation_key=issue,
        translation_placeholders=placeholders,
    )

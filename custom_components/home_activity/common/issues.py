"""Raise and withdraw repair issues. They are only for what the user has to put right."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..engine.errors import LimitError
from ..engine.types.answers import Ailment
from .errors import limit_placeholders, verbatim

_DAMAGED, _DRIFT, _HEALTH, _LIMIT = "damaged_labels", "sensors_moved", "sensor_health", "over_limit"


@callback
def report_health(hass: HomeAssistant, ailments: Mapping[str, Ailment]) -> None:
    """Name every faulty entity in one repair. `ailments` is by entity id."""
    lists = {
        kind: _listed(entity_id for entity_id, ailment in ailments.items() if ailment == kind)
        for kind in ("unavailable", "stuck", "silent")
    }
    _report(hass, _HEALTH, lists if ailments else None)


@callback
def report_drift(hass: HomeAssistant, area_names: list[str]) -> None:
    """Name the areas whose sensors seem to have been moved."""
    _report(hass, _DRIFT, {"areas": _listed(area_names)} if area_names else None)


@callback
def report_limit(hass: HomeAssistant, error: LimitError | None) -> None:
    """Say that the home has outgrown a limit."""
    _report(hass, _LIMIT, limit_placeholders(error) if error else None)


@callback
def report_labels(hass: HomeAssistant, *, damaged: bool, spare_count: int | None) -> None:
    """Offer the last good copy of damaged labels."""
    _report(hass, _DAMAGED, {"count": str(spare_count or 0)} if damaged else None)


@callback
def clear(hass: HomeAssistant) -> None:
    """Withdraw every repair."""
    for issue in (_DAMAGED, _DRIFT, _HEALTH, _LIMIT):
        _report(hass, issue, None)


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

"""Raise and withdraw repair issues. They are only for what the user has to put right."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..engine.types.answers import Ailment
from .errors import listed

_DAMAGED, _DRIFT, _HEALTH = "damaged_labels", "sensors_moved", "sensor_health"
_NEWER, REPLACED = "newer_labels", "sensors_replaced"
_STUCK = ("cannot_save", "no_answer", "retraining_fails")


@callback
def report_health(hass: HomeAssistant, ailments: Mapping[str, Ailment]) -> None:
    """Name every faulty entity in one repair. `ailments` is by entity id."""
    lists = {
        kind: listed(entity_id for entity_id, ailment in ailments.items() if ailment == kind)
        for kind in ("unavailable", "stuck", "silent")
    }
    said = ir.async_get(hass).async_get_issue(DOMAIN, "no_answer")
    _report(hass, _HEALTH, lists if ailments and not (said and said.active) else None)


@callback
def report_drift(hass: HomeAssistant, area_names: list[str]) -> None:
    """Name the areas whose sensors seem to have been moved."""
    _report(hass, _DRIFT, {"areas": listed(area_names)} if area_names else None)


@callback
def report_labels(
    hass: HomeAssistant, *, damaged: bool, newer: bool, spare_count: int | None
) -> None:
    """Offer the last good copy of labels that are damaged, or that a later release wrote."""
    count = {"count": str(spare_count or 0)}
    _report(hass, _DAMAGED, count if damaged and not newer else None)
    _report(hass, _NEWER, count if damaged and newer else None)


@callback
def report_replaced(hass: HomeAssistant, entity_ids: list[str]) -> None:
    """Ask which new entities have replaced these vanished ones."""
    _report(hass, REPLACED, {"entities": listed(entity_ids)} if entity_ids else None)


@callback
def report_stuck(hass: HomeAssistant, issue: str | None, reason: str = "") -> None:
    """Say which one of saving, answering and retraining keeps failing, and why."""
    for each in _STUCK:
        _report(hass, each, {"reason": reason} if each == issue else None)


@callback
def clear(hass: HomeAssistant) -> None:
    """Withdraw every repair."""
    for issue in (_DAMAGED, _DRIFT, _HEALTH, _NEWER, REPLACED, *_STUCK):
        _report(hass, issue, None)


def _report(hass: HomeAssistant, issue: str, placeholders: dict[str, str] | None) -> None:
    if placeholders is None:
        ir.async_delete_issue(hass, DOMAIN, issue)
        return
    serious = issue in (_DAMAGED, _NEWER, *_STUCK)
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue,
        is_fixable=issue in (_DAMAGED, _NEWER, REPLACED),
        is_persistent=issue == _DRIFT,  # Nothing finds it again before the next night.
        severity=ir.IssueSeverity.ERROR if serious else ir.IssueSeverity.WARNING,
        translation_key=issue,
        translation_placeholders=placeholders,
    )

"""A custom integration that puts Home Activity in states which would take a real home days."""

import time
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir

from custom_components.home_activity.common import issues
from custom_components.home_activity.common.errors import failure, in_language
from custom_components.home_activity.coordinator import get_coordinator
from custom_components.home_activity.learning.retraining import Result, Retraining

CONFIG_SCHEMA = cv.empty_config_schema("faults")


async def async_setup(hass, config):
    async def raise_repairs(call):
        """Raise every repair but that about replaced sensors, and let none be withdrawn."""
        issues.ir = SimpleNamespace(**vars(ir) | {"async_delete_issue": lambda *_: None})
        issues.report_health(hass, {"binary_sensor.sofa": "stuck"})
        issues.report_drift(hass, ["Hall", "Kitchen"])
        for newer in (False, True):
            issues.report_labels(hass, damaged=True, newer=newer, spare_count=3)
        for issue in ("cannot_save", "no_answer", "retraining_fails"):
            issues.report_stuck(hass, issue, in_language(hass, failure("disk_full")))

    async def replace_sensor(call):
        """Delete a sensor, and pair another of its kind in its area."""
        registry = er.async_get(hass)
        old = registry.async_get(call.data["old"])
        registry.async_remove(old.entity_id)
        hass.states.async_remove(old.entity_id)
        name = call.data["new"]
        new = registry.async_get_or_create(
            old.domain, "faults", name, original_name=name, original_device_class="motion"
        )
        registry.async_update_entity(new.entity_id, area_id=old.area_id)
        hass.states.async_set(new.entity_id, "off", {"device_class": "motion"})

    async def reject_retrain(call):
        """Adopt one model, so that there is one to go back to, and turn the next one down."""
        coordinator = get_coordinator(hass)
        await coordinator.trainer.async_wait_for_first()
        await coordinator.storage.models.async_put(coordinator.storage.models.current.model)
        rejected = AsyncMock(return_value=Result(time.time(), False, 0.4, 0.7))
        with patch.object(Retraining, "async_run", rejected):
            await coordinator.trainer.async_retrain()

    for action in (raise_repairs, replace_sensor, reject_retrain):
        hass.services.async_register("faults", action.__name__, action)
    return True

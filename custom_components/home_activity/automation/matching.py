"""What the triggers and the condition share: whom they watch, for what, and how surely."""

from datetime import timedelta
from typing import Any

import probatio
from homeassistant.const import CONF_FOR, CONF_OPTIONS, CONF_TARGET
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.typing import ConfigType

from ..const import CONF_ACTIVITY
from ..coordinator import Coordinator, find_coordinator
from ..engine.types.answers import EMPTY, Answer
from ..home.layout import Layout, match
from ..home.summary_keys import NOBODY, summary_keys

CONF_MIN_CONFIDENCE = "min_confidence"

ACTIVITIES = probatio.All(probatio.EnsureList(), [cv.string])

_OPTIONS = {
    probatio.Optional(CONF_MIN_CONFIDENCE): cv.small_float,
    probatio.Optional(CONF_FOR): cv.positive_time_period,
}


def validate(hass: HomeAssistant, config: ConfigType, options: dict[Any, Any]) -> ConfigType:
    """Check a trigger's or a condition's settings, given the options that it adds."""
    schema = probatio.Schema(
        {
            probatio.Required(CONF_TARGET): cv.TARGET_FIELDS,
            probatio.Required(CONF_OPTIONS, default={}): _OPTIONS | options,
        }
    )
    valid: ConfigType = schema(config)
    # At start-up automations can load before the activities are known.
    if coordinator := find_coordinator(hass):
        for activity in valid[CONF_OPTIONS].get(CONF_ACTIVITY, ()):
            if _meaning(coordinator.layout, activity) is None:
                coordinator.layout.find_activity(activity)  # It refuses, and lists those there are.
    return valid


def _meaning(layout: Layout, name: str) -> str | None:
    """Return the state that a name stands for. A removed activity's is valid, and never occurs."""
    return (
        match(layout.activities, name) or layout.former_activity(name) or match({EMPTY: ""}, name)
    )


class Matcher:
    """Holds answers against one trigger's or condition's settings.

    Names and targets are resolved when they are used, as both change without a reload.
    """

    def __init__(
        self, hass: HomeAssistant, target: ConfigType | None, options: ConfigType | None
    ) -> None:
        options = options or {}
        self._hass, self._target = hass, TargetSelection(target or {})
        self._activities: list[str] = options.get(CONF_ACTIVITY, [])
        self._min_confidence: float = options.get(CONF_MIN_CONFIDENCE, 0)
        self.duration: timedelta = options.get(CONF_FOR, timedelta())

    def subjects(self, coordinator: Coordinator) -> dict[str, str]:
        """Return the targeted entities, each under its resident's id or its summary's key."""
        selected = async_extract_referenced_entity_ids(self._hass, self._target)
        own, summaries = coordinator.own, summary_keys(coordinator.layout)
        found = {}
        for entity_id in selected.referenced | selected.indirectly_referenced:
            if (key := own.key_of(entity_id)) is None:
                continue
            if (subject := key if key in summaries else own.resident_of(entity_id)) is not None:
                found[subject] = entity_id
        return found

    def wants(self, coordinator: Coordinator, activity: str | None) -> bool:
        """Say if the activity is one of those named. To name none is to name all but `empty`."""
        if not self._activities:
            return activity not in {None, EMPTY, NOBODY}
        return activity is not None and any(
            _meaning(coordinator.layout, name) == activity for name in self._activities
        )

    def is_sure(self, answer: Answer) -> bool:
        """Say if something is recognised, with enough confidence."""
        return answer.activity is not None and answer.confidence >= self._min_confidence

"""The condition "is doing"."""

from typing import Unpack, override

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers.condition import (
    ATTR_BEHAVIOR,
    BEHAVIOR_ALL,
    BEHAVIOR_ANY,
    Condition,
    ConditionCheckParams,
    ConditionConfig,
)
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util

from .automation.matching import ACTIVITIES, Matcher, validate
from .const import CONF_ACTIVITY
from .coordinator import find_coordinator
from .engine.subjects import OCCUPIED
from .engine.types.answers import Answer

_OPTIONS = {
    probatio.Optional(CONF_ACTIVITY): probatio.All(ACTIVITIES, probatio.Length(min=1)),
    probatio.Required(ATTR_BEHAVIOR, default=BEHAVIOR_ANY): probatio.In(
        [BEHAVIOR_ANY, BEHAVIOR_ALL]
    ),
}


class IsDoing(Condition):
    """Passes while any, or all, of the targets show one of the activities."""

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the settings."""
        return validate(hass, config, _OPTIONS)

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._matcher = Matcher(hass, config.target, config.options)
        self._enough = all if (config.options or {})[ATTR_BEHAVIOR] == BEHAVIOR_ALL else any

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        coordinator = find_coordinator(self._hass)
        if coordinator is None or not (subjects := self._matcher.subjects(coordinator)):
            return False
        rule, now = self._matcher.rule, dt_util.utcnow().timestamp()
        answers = self._matcher.answers(coordinator, coordinator.pipeline.snapshot, subjects)
        return self._enough(
            answer is not None
            and rule.wants(answer.activity)
            and rule.is_sure(answer)
            and max(now - self._since(answer, entity_id), 0) >= rule.duration
            for subject, entity_id in subjects.items()
            for answer in [answers.get(subject)]
        )

    def _since(self, answer: Answer, entity_id: str) -> float:
        """Return when an answer began. A place stays occupied while its activity changes."""
        if answer.activity == OCCUPIED and (state := self._hass.states.get(entity_id)):
            return min(answer.since, state.last_changed_timestamp)
        return answer.since


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return {"is_doing": IsDoing}

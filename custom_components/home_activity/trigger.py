"""The triggers "activity started" and "activity ended"."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, ClassVar, override

import probatio
from homeassistant.const import ATTR_ENTITY_ID, CONF_FOR
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util

from .automation.matching import ACTIVITIES, Matcher, validate
from .const import CONF_ACTIVITY, SIGNAL_ANSWERS, Update
from .coordinator import Coordinator, find_coordinator
from .engine.types.answers import Answer
from .home.summary_keys import NOBODY, area_key, rooms

CONF_LASTED = "lasted"


@dataclass(slots=True)
class _Candidate:
    """A start or an end that has yet to be long enough and sure enough.

    Its `subject` is a resident's id or a summary's key.
    """

    subject: str
    entity_id: str
    activity: str
    before: str
    context: Context | None
    cancel_timer: CALLBACK_TYPE | None = None


class _ActivityTrigger(Trigger):
    """Fires once for a change that the home made, as soon as that is long and sure enough."""

    _starts: ClassVar[bool]
    _options: ClassVar[dict[Any, Any]] = {probatio.Optional(CONF_ACTIVITY): ACTIVITIES}
    _run_action: TriggerActionRunner

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the settings."""
        return validate(hass, config, cls._options)

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._matcher = Matcher(hass, config.target, config.options)
        self._lasted: timedelta = (config.options or {}).get(CONF_LASTED, timedelta())
        self._candidates: list[_Candidate] = []
        # By subject: an activity that came back before its end was reported, and is long enough.
        self._resumed: dict[str, str] = {}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen until the returned function is called."""
        self._run_action = run_action
        disconnect = async_dispatcher_connect(self._hass, SIGNAL_ANSWERS, self._on_update)

        @callback
        def detach() -> None:
            disconnect()
            for candidate in list(self._candidates):
                self._drop(candidate)

        return detach

    @callback
    def _on_update(self, update: Update) -> None:
        if (coordinator := find_coordinator(self._hass)) is None:
            return
        answers = update.answers | update.summaries
        previous = update.previous | update.previous_summaries
        for subject, answer in answers.items():
            if subject not in update.quiet and (before := previous.get(subject)):
                self._consider(coordinator, subject, before, answer, update.context)
            if answer.activity != self._resumed.get(subject):
                self._resumed.pop(subject, None)
        for candidate in list(self._candidates):
            now = answers.get(candidate.subject)
            if now is None or (now.activity == candidate.activity) != self._starts:
                self._drop(candidate)
                if now and not self._starts:
                    self._resumed[candidate.subject] = candidate.activity
            elif candidate.subject not in update.quiet:
                self._fire_if_due(coordinator, candidate, now)
            elif candidate.cancel_timer is None:
                self._drop(candidate)  # That a new model is surer is no news of the home.

    def _consider(
        self,
        coordinator: Coordinator,
        subject: str,
        before: Answer,
        now: Answer,
        context: Context | None,
    ) -> None:
        if before.activity is None or now.activity in (None, before.activity):
            return
        activity = str(now.activity) if self._starts else before.activity
        lasted = max(dt_util.utcnow().timestamp() - before.since, 0)
        if (
            (lasted < self._lasted.total_seconds() and self._resumed.get(subject) != activity)
            or not self._matcher.wants(coordinator, activity)
            or (entity_id := self._matcher.subjects(coordinator).get(subject)) is None
        ):
            return
        candidate = _Candidate(subject, entity_id, activity, before.activity, context)
        self._candidates.append(candidate)
        if self._matcher.duration:
            job = HassJob(partial(self._on_timer, candidate), cancel_on_shutdown=True)
            candidate.cancel_timer = async_call_later(self._hass, self._matcher.duration, job)

    @callback
    def _on_timer(self, candidate: _Candidate, _now: datetime) -> None:
        candidate.cancel_timer = None
        coordinator = find_coordinator(self._hass)
        if coordinator and (answer := coordinator.pipeline.answer(candidate.subject)):
            self._fire_if_due(coordinator, candidate, answer)
        else:
            self._drop(candidate)

    def _fire_if_due(self, coordinator: Coordinator, candidate: _Candidate, answer: Answer) -> None:
        if candidate.cancel_timer or not self._matcher.is_sure(answer):
            return
        self._drop(candidate)
        entity_id, activity, layout = candidate.entity_id, candidate.activity, coordinator.layout
        name = layout.activities.get(activity, activity)
        former = (text for text, key in layout.former_names.items() if key == activity)
        areas = {area_key(area.id): area.id for area in rooms(layout)}
        variables = {
            ATTR_ENTITY_ID: entity_id,
            "resident": layout.residents.get(candidate.subject),
            "area_id": areas.get(candidate.subject),
            CONF_ACTIVITY: activity,
            "activity_name": name,
            "activity_names": [activity, name, *former],
            "from_activity": None if candidate.before == NOBODY else candidate.before,
            "to_activity": None if answer.activity == NOBODY else answer.activity,
            "confidence": round(answer.confidence, 2),
            CONF_FOR: self._matcher.duration,
        }
        description = f"{activity} {'started' if self._starts else 'ended'} on {entity_id}"
        # By this context the automation's effects are known for ours, and kept out of the evidence.
        self._run_action(variables, description, candidate.context)

    def _drop(self, candidate: _Candidate) -> None:
        self._candidates.remove(candidate)
        if candidate.cancel_timer:
            candidate.cancel_timer()


class ActivityStarted(_ActivityTrigger):
    """Someone began an activity."""

    _starts = True


class ActivityEnded(_ActivityTrigger):
    """Someone went on from an activity to another."""

    _starts = False
    _options: ClassVar[dict[Any, Any]] = _ActivityTrigger._options | {
        probatio.Optional(CONF_LASTED): cv.positive_time_period
    }


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return {"activity_started": ActivityStarted, "activity_ended": ActivityEnded}

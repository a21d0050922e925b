"""The triggers "activity started" and "activity ended"."""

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

from .automation.matching import ACTIVITIES, CONF_LASTED, Matcher, validate
from .const import CONF_ACTIVITY, SIGNAL_SNAPSHOT, Update
from .coordinator import Coordinator, find_coordinator
from .engine.firings import Firing, Firings
from .engine.subjects import NOBODY, Part, Subject
from .engine.types.answers import Snapshot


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
        self._matcher = Matcher(hass, config.target, config.options, starts=self._starts)
        self._firings = Firings[Subject](self._matcher.rule)
        self._contexts: dict[float, Context] = {}
        self._cancel_timer: CALLBACK_TYPE | None = None

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen until the returned function is called."""
        self._run_action = run_action
        disconnect = async_dispatcher_connect(self._hass, SIGNAL_SNAPSHOT, self._on_update)

        @callback
        def detach() -> None:
            disconnect()
            self._stop_timer()

        return detach

    @callback
    def _on_update(self, update: Update) -> None:
        coordinator = find_coordinator(self._hass)
        if coordinator and (update.changed or self._firings.waiting_since):
            now = dt_util.utcnow().timestamp()
            self._contexts.setdefault(now, update.context)
            self._follow(coordinator, update.previous, update.snapshot, now, quiet=update.quiet)

    @callback
    def _on_timer(self, due: float, _now: datetime) -> None:
        self._cancel_timer = None
        if coordinator := find_coordinator(self._hass):
            snapshot, now = coordinator.pipeline.snapshot, dt_util.utcnow().timestamp()
            self._follow(coordinator, snapshot, snapshot, max(now, due), quiet=False)
        else:
            self._firings.update({}, {}, due)

    def _follow(
        self,
        coordinator: Coordinator,
        before: Snapshot,
        after: Snapshot,
        now: float,
        *,
        quiet: bool,
    ) -> None:
        subjects = self._matcher.subjects(coordinator)
        old, new = (self._matcher.answers(coordinator, one, subjects) for one in (before, after))
        fired, contexts = self._firings.update(old, new, now, quiet=quiet), self._contexts
        self._contexts = {time: contexts[time] for time in self._firings.waiting_since}
        self._stop_timer()
        if (due := self._firings.next_due(now)) is not None:
            job = HassJob(partial(self._on_timer, due), cancel_on_shutdown=True)
            self._cancel_timer = async_call_later(self._hass, due - now, job)
        for firing in fired:
            self._fire(coordinator, firing, subjects[firing.subject], contexts[firing.changed])

    def _fire(
        self, coordinator: Coordinator, firing: Firing[Subject], entity_id: str, context: Context
    ) -> None:
        (part, key), activity, layout = firing.subject, firing.activity, coordinator.layout
        name = layout.activities.get(activity, activity)
        former = (text for text, one in layout.former_names.items() if one == activity)
        variables = {
            ATTR_ENTITY_ID: entity_id,
            "resident": layout.residents.get(key) if part is Part.PERSON else None,
            "area_id": key if part is Part.AREA else None,
            "floor_id": key if part is Part.FLOOR else None,
            CONF_ACTIVITY: activity,
            "activity_name": name,
            "activity_names": [activity, name, *former],
            "from_activity": None if firing.before == NOBODY else firing.before,
            "to_activity": None if firing.answer.activity == NOBODY else firing.answer.activity,
            "confidence": firing.answer.confidence,
            CONF_FOR: timedelta(seconds=self._matcher.rule.duration),
        }
        description = f"{activity} {'started' if self._starts else 'ended'} on {entity_id}"
        # By this context the automation's effects are known for ours, and kept out of the evidence.
        self._run_action(variables, description, context)

    def _stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None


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

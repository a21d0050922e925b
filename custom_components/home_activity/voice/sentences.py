"""Teach Home Assistant's own agent the sentences for our intents.

They are sentence triggers, which every agent hears first. So they spell out each name and
activity: a wildcard would take "What is the vacuum doing?" and "I am cold" from whoever can answer.
"""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import CALLBACK_TYPE, Context, Event, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config

from ..const import CONF_ACTIVITY, DOMAIN, LOGGER, SIGNAL_LAYOUT
from ..const import NAME as TITLE
from ..coordinator import Coordinator
from ..engine.types.home import SLEEPING
from .intents import GET_ACTIVITY, NAME, SET_ACTIVITY, WHO_IS_DOING, exposed, names_of
from .language import Language, any_of, async_languages

_ASSIST = "conversation"


@dataclass(frozen=True, slots=True)
class _Command:
    intent_type: str
    slots: dict[str, str]
    sentences: list[str]


class Sentences:
    """Keeps the triggers in step with the home. There are none while nothing is exposed."""

    def __init__(self, coordinator: Coordinator) -> None:
        self._coordinator, self._hass = coordinator, coordinator.hass
        self._commands: list[_Command] = []
        self._detach: CALLBACK_TYPE | None = None
        self._lock = asyncio.Lock()

    @callback
    def start(self) -> None:
        """Follow the residents, the activities, the aliases and what is exposed."""
        bus, own = self._hass.bus, self._coordinator.own

        @callback
        def is_ours(data: er.EventEntityRegistryUpdatedData) -> bool:
            return own.resident_of(data["entity_id"]) is not None

        @callback
        def is_assist(data: Any) -> bool:
            return bool(data["component"] == _ASSIST)

        for stop in (
            self._stop,
            async_dispatcher_connect(self._hass, SIGNAL_LAYOUT, self._refresh),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._refresh, is_ours),
            bus.async_listen(EVENT_COMPONENT_LOADED, self._refresh, is_assist),
        ):
            self._coordinator.entry.async_on_unload(stop)
        self._refresh()

    @callback
    def _stop(self) -> None:
        if self._detach:
            self._detach()
        self._detach = None

    @callback
    def _refresh(self, _: Event[Any] | None = None) -> None:
        if _ASSIST in self._hass.config.components:
            self._coordinator.jobs.spawn(self._async_attach(), "sentences")

    async def _async_attach(self) -> None:
        async with self._lock:
            languages = await async_languages(self._hass)
            commands = [x for x in _commands(self._coordinator, languages.values()) if x.sentences]
            if commands == self._commands:
                return
            triggers = await async_validate_trigger_config(
                self._hass, [{"platform": _ASSIST, "command": one.sentences} for one in commands]
            )
            self._stop()
            self._commands = commands
            self._detach = await async_initialize_triggers(
                self._hass, triggers, self._async_heard, DOMAIN, TITLE, LOGGER.log
            )

    async def _async_heard(self, run: dict[str, Any], _: Context | None = None) -> ScriptRunResult:
        trigger = run["trigger"]
        command, said = self._commands[int(trigger["idx"])], trigger["user_input"]
        response = await intent.async_handle(
            self._hass,
            _ASSIST,
            command.intent_type,
            {key: {"value": value} for key, value in (trigger["slots"] | command.slots).items()},
            said["text"],
            Context(said["context"]["user_id"], said["context"]["id"]),
            said["language"],
            _ASSIST,
        )
        return ScriptRunResult(response.speech["plain"]["speech"], None, {})


def _commands(coordinator: Coordinator, languages: Iterable[Language]) -> Iterator[_Command]:
    layout, people = coordinator.layout, exposed(coordinator, _ASSIST)
    if not people:
        return

    def about(key: str, activity: str, who: str = "") -> list[str]:
        return [text for one in languages for text in one.about(key, layout, activity, who)]

    yield _Command(GET_ACTIVITY, {}, [x for one in languages for x in one.sentences["everyone"]])
    for resident in filter(None, people):
        if who := any_of(names_of(coordinator, resident)):
            yield _Command(GET_ACTIVITY, {NAME: resident}, about("resident", SLEEPING, who))
    for activity in layout.activities:
        slots = {CONF_ACTIVITY: activity}
        yield _Command(WHO_IS_DOING, slots, about("who", activity))
        yield _Command(SET_ACTIVITY, slots, about("tell", activity, f"{{{NAME}}}"))

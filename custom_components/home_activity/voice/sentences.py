"""Teach Assist the sentences for our intents, as a sentence trigger, which every agent hears first.

Questions are taken even while nothing is exposed. Home Assistant's own agent would read "asleep"
as the name of a zone, and answer "Is anyone asleep?" with "No".
"""

import asyncio
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import CALLBACK_TYPE, Context, Event, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import (
    async_track_state_added_domain,
    async_track_state_removed_domain,
)
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers

from ..const import DOMAIN, LOGGER, NAME, SIGNAL_LAYOUT
from ..coordinator import Coordinator
from ..engine.subjects import Part, Subject
from ..engine.types.home import HOUSEHOLD
from .exposure import exposed, names_of, person_names, room_names
from .grammar import Command, Grammar, Vocabulary
from .language import Language, async_language_code, async_languages

_ASSIST, _PERSON, _ZONE = "conversation", "person", "zone"


class Sentences:
    """Keeps the trigger in step with the home."""

    def __init__(self, coordinator: Coordinator) -> None:
        self._coordinator, self._hass = coordinator, coordinator.hass
        self._vocabulary: Vocabulary | None = None
        self._grammars: dict[str, Grammar] = {}
        self._detach: CALLBACK_TYPE | None = None
        self._lock, self._is_waiting = asyncio.Lock(), False

    @callback
    def start(self) -> None:
        """Follow the residents, the activities, the rooms, the aliases and what is exposed."""
        hass, bus, own = self._hass, self._hass.bus, self._coordinator.own

        @callback
        def matters(data: er.EventEntityRegistryUpdatedData) -> bool:
            entity_id = data["entity_id"]
            return entity_id.startswith(f"{_PERSON}.") or own.key_of(entity_id) is not None

        @callback
        def is_assist(data: Any) -> bool:
            return bool(data["component"] == _ASSIST)

        for stop in (
            self._stop,
            async_dispatcher_connect(hass, SIGNAL_LAYOUT, self._refresh),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._refresh, matters),
            bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._refresh),
            bus.async_listen(EVENT_COMPONENT_LOADED, self._refresh, is_assist),
            async_track_state_added_domain(hass, (_PERSON, _ZONE), self._refresh),
            async_track_state_removed_domain(hass, (_PERSON, _ZONE), self._refresh),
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
        if _ASSIST in self._hass.config.components and not self._is_waiting:
            self._is_waiting = True
            self._coordinator.jobs.spawn(self._async_attach(), "sentences")

    async def _async_attach(self) -> None:
        hass = self._hass
        async with self._lock:
            languages = await async_languages(hass)
            await asyncio.sleep(0)  # Exposing many entities at once makes one change.
            self._is_waiting = False
            if (vocabulary := _vocabulary(self._coordinator)) == self._vocabulary:
                return
            grammars, templates = await hass.async_add_executor_job(_build, languages, vocabulary)
            self._stop()
            self._vocabulary, self._grammars = vocabulary, grammars
            # It is not validated, as that would parse every sentence once more in the event loop.
            trigger = {"platform": _ASSIST, "command": templates}
            self._detach = await async_initialize_triggers(
                hass, [trigger], self._async_heard, DOMAIN, NAME, LOGGER.log
            )

    async def _async_heard(
        self, run: dict[str, Any], _: Context | None = None
    ) -> ScriptRunResult | None:
        hass, said = self._hass, run["trigger"]["user_input"]
        code = await async_language_code(hass, said["language"])
        grammars = [self._grammars[code], *self._grammars.values()]
        if (
            command := await hass.async_add_executor_job(_recognise, grammars, said["text"])
        ) is None:
            return None
        response = await intent.async_handle(
            hass,
            _ASSIST,
            command.intent_type,
            {key: {"value": value} for key, value in command.slots.items()},
            said["text"],
            Context(said["context"]["user_id"], said["context"]["id"]),
            said["language"],
            _ASSIST,
        )
        return ScriptRunResult(response.speech["plain"]["speech"], None, {})


def _build(
    languages: dict[str, Language], vocabulary: Vocabulary
) -> tuple[dict[str, Grammar], list[str]]:
    grammars = {code: Grammar(language, vocabulary) for code, language in languages.items()}
    return grammars, [text for one in grammars.values() for text in one.templates]


def _recognise(grammars: list[Grammar], text: str) -> Command | None:
    return next(filter(None, (one.recognise(text) for one in grammars)), None)


@callback
def _vocabulary(coordinator: Coordinator) -> Vocabulary:
    hass, layout = coordinator.hass, coordinator.layout
    subjects = set(exposed(coordinator, _ASSIST).values())
    residents = [name for one in layout.residents for name in names_of(coordinator, one)]
    tracked = [
        name
        for entity_id in hass.states.async_entity_ids(_PERSON)
        if async_should_expose(hass, _ASSIST, entity_id)
        for name in person_names(hass, entity_id)
    ]
    taken = {name.casefold() for name in tracked}
    zones = {one.name.casefold() for one in hass.states.async_all(_ZONE) if tracked}
    rooms = (name for names in room_names(coordinator).values() for name in names)
    asked_if_home = {"resident", "speaker", *(() if tracked else ("who", "anyone", "everyone"))}
    # The household's sensors also know of guests, and of those without a phone.
    if subjects & {Subject(Part.PERSON, HOUSEHOLD), Subject(Part.ANYONE_HOME)}:
        asked_if_home.add("anyone")
    return Vocabulary(
        {key: name if key in layout.renamed else None for key, name in layout.activities.items()},
        (*residents, *tracked),
        tuple(name for name in residents if name.casefold() not in taken),
        tuple(name for name in rooms if name.casefold() not in zones),
        frozenset(asked_if_home),
        takes_labels=any(one.part is Part.PERSON for one in subjects),
        takes_modes=Subject(Part.MODE) in subjects,
    )

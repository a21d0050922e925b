"""The running integration: its parts, how they are wired, and their life cycle."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from homeassistant.auth.models import User
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.start import async_at_started

from . import repairs
from .common.clock import every_minute
from .common.errors import refusal
from .common.jobs import async_work
from .const import DOMAIN, LOGGER, SIGNAL_LAYOUT
from .engine.model import Model
from .engine.progress import Progress
from .engine.supervision.links import linked_labels
from .engine.types.home import HOUSEHOLD, Home, Label
from .home.layout import Layout
from .home.registry_listener import Follower, find_layout
from .inference.explain import explain
from .inference.feedback_filter import Feedback
from .inference.pipeline import Live
from .inference.state_listener import Feed
from .learning import replay as hindsight
from .learning import schedule as upkeep
from .learning.labelling import Teacher
from .learning.questions import Questions
from .learning.retraining import Trainer
from .storage import ArchiveHistory, Storage
from .storage.state_store import Memory

type HomeActivityConfigEntry = ConfigEntry[Coordinator]


class Coordinator:
    """What the platforms, actions, triggers and the panel work with."""

    def __init__(
        self, hass: HomeAssistant, entry: HomeActivityConfigEntry, storage: Storage, memory: Memory
    ) -> None:
        self.hass, self.entry, self.storage, self.memory = hass, entry, storage, memory
        self.started = False
        self._turn = asyncio.Lock()
        self.wake_times: dict[str, str] = {}
        self.layout = find_layout(hass, entry, memory.facts.home)
        self.feedback = Feedback(hass, entry.entry_id, memory.facts.hidden)
        self.follower = Follower(self)
        self.teacher = Teacher(self)
        self.trainer = Trainer(self)
        self.questions = Questions(self)
        self.live = Live(self)
        sinks = (storage.archive.record, self.live.observe)
        self.feed = Feed(hass, self.feedback, sinks, self.follower.look_soon)

    @property
    def home(self) -> Home:
        """The home as the engine sees it."""
        return self.layout.home

    @callback
    def start(self) -> None:
        """Begin to watch and to answer. History and training wait until Home Assistant is up."""
        self.follower.start()
        for stop in (
            *self.feedback.start(),
            self.feed.stop,
            self.live.pause,
            self.trainer.cancel,
            self.storage.labels.async_listen(self.teacher.labels_changed),
            self.storage.labels.async_listen(partial(repairs.report_labels, self)),
            self.hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._stopping),
            every_minute(self.hass, partial(upkeep.tick, self)),
        ):
            self.entry.async_on_unload(stop)
        self.memory.facts.night = self.memory.facts.night or upkeep.last_night()
        self._watch()
        self.live.decide(quiet=True)
        repairs.report_labels(self)
        self.entry.async_on_unload(async_at_started(self.hass, self._started))

    @callback
    def apply(self, layout: Layout) -> None:
        """Follow a change of the home."""
        self.live.decide()  # What the home did until now is news, unlike what follows from this.
        before, self.layout = self.layout, layout
        self._watch()
        self._name_devices()
        self.live.decide(quiet=True)
        async_dispatcher_send(self.hass, SIGNAL_LAYOUT)
        if (model := self.live.model) and layout.restyled(model.home) != model.home:
            self.spawn(self.live.async_load(), "renaming")
        if not layout.learns_like(before) or self.trainer.incumbent() is None:
            self.trainer.retrain_soon(urgent=layout.links != before.links)
            repairs.report_drift(self, ())
        repairs.report_health(self)

    @callback
    def spawn(self, work: Coroutine[Any, Any, None], name: str) -> None:
        """Do work in the background, which start-up does not wait for and unloading ends."""

        async def logged() -> None:
            try:
                await work
            except HomeAssistantError as error:
                LOGGER.warning("Could not finish the %s: %s", name, error)

        self.entry.async_create_background_task(self.hass, logged(), f"{DOMAIN} {name}")

    async def async_in_turn[T](
        self, job: Callable[[Progress], T], on_progress: Callable[[float], None] | None = None
    ) -> T:
        """Do long work once other such work is done.

        Two threads of it would pass the interpreter between them, and starve the event loop.
        """
        async with self._turn:
            return await async_work(self.hass, job, on_progress)

    def unique_id(self, key: str, owner: str = HOUSEHOLD) -> str:
        """Return the unique id of one of our entities, which may be a resident's or an area's."""
        return "_".join(filter(None, (self.entry.entry_id, owner, key)))

    def entity_id(self, resident: str = HOUSEHOLD) -> str | None:
        """Return the entity id of a resident's activity sensor."""
        unique_id = self.unique_id("activity", resident)
        return er.async_get(self.hass).async_get_entity_id(Platform.SENSOR, DOMAIN, unique_id)

    def resident_of(self, entity_id: str) -> str | None:
        """Return whose activity sensor an entity is."""
        return next((one for one in self.layout.everyone if self.entity_id(one) == entity_id), None)

    def find_resident(self, text: str | None) -> str:
        """Return the resident meant by an id, a name, a person or an activity sensor."""
        owner = self.resident_of(text) if text else None
        return self.layout.find_resident(text) if owner is None else owner

    def explain(self, resident: str = HOUSEHOLD, user: User | None = None) -> dict[str, Any]:
        """Say why a resident's answer is what it is, from what `user` may read."""
        return explain(self, resident, user)

    async def async_history(
        self, start: float, end: float, model: Model | None = None
    ) -> ArchiveHistory:
        """Return the watched entities' history, in the units of `model` if one is given."""
        entities = self.layout.entities | {e.id: e for e in (model.home.entities if model else ())}
        return await self.storage.archive.async_history(tuple(entities.values()), start, end)

    async def async_linked_labels(self, start: float, end: float) -> list[Label]:
        """Return the labels that the linked entities give to a period."""
        if not self.layout.links:
            return []
        return await self._async_linked(await self.async_history(start, end))

    async def _async_linked(self, history: ArchiveHistory) -> list[Label]:
        layout = self.layout
        if not layout.links:
            return []
        return await async_work(
            self.hass,
            lambda progress: linked_labels(
                layout.home, layout.links, progress.track(history), history.end
            ),
        )

    async def async_labels(self, history: ArchiveHistory) -> list[Label]:
        """Return what there is to learn from. The user's own labels come last, and so win."""
        linked = await self._async_linked(history)
        activities, everyone = self.layout.activities, self.layout.everyone
        return linked + [
            label
            for label in self.storage.labels.for_training(history.end)
            if label.activity in activities and label.resident in everyone
        ]

    def _name_devices(self) -> None:
        devices = dr.async_get(self.hass)
        for device in dr.async_entries_for_config_entry(devices, self.entry.entry_id):
            for _, owner in device.identifiers:
                if owner in self.layout.residents:
                    devices.async_update_device(device.id, name=self.layout.residents[owner])

    def _watch(self) -> None:
        self.feedback.linked = {link.entity for link in self.layout.links}
        self.feed.watch(self.home.entities)
        self.storage.archive.watch(self.home.entities, self.feed.states)
        self.live.follow_layout()
        self.memory.facts.home, self.memory.facts.links = self.home, self.layout.links
        self.memory.save_soon()

    @callback
    def _started(self, _: HomeAssistant) -> None:
        self.started = True
        self.follower.look()
        self.spawn(self.live.async_load(), "warm-up")
        self.spawn(hindsight.async_find_wake_times(self), "routine")
        if self.trainer.incumbent() is None:
            self.trainer.request()
        elif self.memory.facts.retrain_due:
            self.trainer.retrain_soon()

    @callback
    def _stopping(self, _: Event) -> None:
        self.memory.save_soon()  # Home Assistant stops without unloading us.


@callback
def find_coordinator(hass: HomeAssistant) -> Coordinator | None:
    """Return the runtime, if the integration is set up."""
    entries: list[HomeActivityConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None


@callback
def get_coordinator(hass: HomeAssistant) -> Coordinator:
    """Return the runtime, or refuse."""
    if (runtime := find_coordinator(hass)) is None:
        raise refusal("not_loaded")
    return runtime

"""Builds the parts of the running integration, and connects them. It does no work of its own."""

import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.start import async_at_started

from .common import issues
from .common.clock import every_minute
from .common.errors import refusal
from .common.jobs import Jobs
from .const import DOMAIN, SIGNAL_LAYOUT
from .discovery.registry_listener import RegistryListener
from .engine.types.home import MINUTE, Home
from .home.activity_texts import ActivityTexts
from .home.layout import Layout
from .home.own_entities import OwnEntities
from .home.permissions import Permissions
from .home.relevance import Relevance
from .inference.explain import Explainer
from .inference.feedback_filter import FeedbackFilter
from .inference.live_model import LiveModel
from .inference.live_readings import LiveReadings
from .inference.pipeline import Pipeline
from .inference.restore import Restore
from .inference.state_listener import StateListener
from .inference.told import Told
from .labels.labelling import Labeller
from .labels.open_words import OpenWords
from .learning.inheritance import Inheritance
from .learning.last_week import LastWeek
from .learning.questions import Questions
from .learning.replay import Replay
from .learning.schedule import Schedule
from .learning.trainer import Trainer
from .learning.training_data import TrainingData
from .learning.watchdog import Watchdog
from .routine.routines import Routines
from .storage import Edit, Storage
from .storage.state_store import StateStore

type HomeActivityConfigEntry = ConfigEntry[Coordinator]


class Coordinator:
    """Where the platforms, actions, triggers and websocket commands find the parts."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: HomeActivityConfigEntry,
        storage: Storage,
        state: StateStore,
    ) -> None:
        self.hass, self.entry, self.storage, self.state = hass, entry, storage, state
        self.jobs = jobs = Jobs(hass, entry)

        self.registry = registry = RegistryListener(hass, entry, state, self._change_layout)
        layout = registry.get_layout
        self.own = own = OwnEntities(hass, entry, layout)
        self.permissions = Permissions(own, layout)
        self.relevance = Relevance(hass, jobs, storage, layout)

        self.feedback = feedback = FeedbackFilter(hass, entry.entry_id, layout, state)
        self.listener = listener = StateListener(hass, feedback, registry.refresh_soon)
        self.live = live = LiveModel(hass, storage, layout, listener)
        self.told = told = Told(storage.labels, layout, state, listener.set_own)
        self._restore = restore = Restore(hass, state, time.time(), lambda: listener.states)
        self.pipeline = pipeline = Pipeline(
            hass, layout, live, feedback, storage.log, restore, told
        )
        self.readings = readings = LiveReadings(storage, layout, listener)
        self.explainer = Explainer(hass, layout, live, pipeline, readings, own, self.permissions)

        self.data = data = TrainingData(hass, storage, layout)
        self.labeller = labeller = Labeller(
            hass, storage.labels, layout, own, self.permissions, told, pipeline
        )
        self.open_words = OpenWords(hass, jobs, state, layout, listener, told, pipeline, labeller)
        self.replay = Replay(hass, jobs, storage, layout, data)
        self.questions = Questions(hass, jobs, state, storage, layout, data, self.replay, labeller)
        self.routines = Routines(hass, entry, jobs, state, storage, layout, pipeline)
        self.trainer = Trainer(
            hass, entry, jobs, state, storage, layout, data, pipeline, self.questions, self.replay
        )
        self.last_week = LastWeek(hass, entry, jobs, layout, data, live, self.trainer)
        self.inheritance = Inheritance(hass, jobs, state, storage, layout, self.trainer)
        self.watchdog = Watchdog(hass, storage, layout, live, pipeline, self.trainer)
        self.schedule = Schedule(
            hass, jobs, state, registry, live, data, self.trainer, self.questions
        )

    @property
    def layout(self) -> Layout:
        """The home as it is set up now."""
        return self.registry.layout

    @property
    def home(self) -> Home:
        """The home as the engine sees it."""
        return self.layout.home

    @callback
    def start(self) -> None:
        """Begin to watch and to answer."""
        for stop in (
            *self.registry.listen(),
            *ActivityTexts(self.hass, self.entry, self.registry.get_layout).listen(),
            *self.feedback.listen(),
            *self.routines.listen(),
            *self.open_words.listen(),
            self.listener.listen(
                self.storage.archive.record,
                self.routines.observe,
                self.readings.observe,
                self.open_words.observe,
                self.pipeline.observe,  # Last, as whoever hears of its decision asks the others.
            ),
            self._restore.save,
            self.trainer.cancel,
            self.jobs.async_close,
            self.storage.labels.async_listen(self._labels_changed),
            self.hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stopping),
            every_minute(self.hass, self._minute_passed),
        ):
            self.entry.async_on_unload(stop)
        self._watch_entities()
        self.pipeline.decide(quiet=True)
        self._report_labels()

    @callback
    def start_learning(self) -> None:
        """Read history and train, once Home Assistant is up. Its threads would slow the set-up."""
        self.entry.async_on_unload(async_at_started(self.hass, self._started))

    @callback
    def _started(self, _: HomeAssistant) -> None:
        self.jobs.spawn(self._async_start_learning(), "start")

    async def _async_start_learning(self) -> None:
        await self.registry.async_start()
        self.jobs.spawn(self.pipeline.async_load_model(), "warm-up")
        self.schedule.start()
        self.trainer.start()
        self.inheritance.check()
        self.routines.start()
        self.open_words.read_home()
        self.relevance.read_home()

    @callback
    def _minute_passed(self, now: float) -> None:
        self.pipeline.decide(at=now - now % MINUTE)
        self.watchdog.check(now)
        self.schedule.tick(now)
        self.routines.tick(now)
        self.open_words.tick()
        self.last_week.tick(now)

    @callback
    def _labels_changed(self, edit: Edit | None) -> None:
        self.labeller.labels_changed()
        self.relevance.labels_changed(edit)
        if edit is None or edit.teaches:
            self.trainer.labels_changed()
        self._report_labels()

    @callback
    def _change_layout(self, layout: Layout) -> None:
        before = self.layout
        with self.pipeline.quiet_change():
            self.registry.set_layout(layout)
            self._watch_entities()
            self.own.name_devices()
        async_dispatcher_send(self.hass, SIGNAL_LAYOUT)
        if self.live.has_old_names:
            self.jobs.spawn(self.pipeline.async_load_model(), "renaming")
        self.relevance.read_home()
        self.trainer.layout_changed(before)
        self.inheritance.check()
        self.live.report_health()

    async def _async_stopping(self, _: Event) -> None:
        self._restore.save()
        self.state.save_soon()  # Home Assistant stops without unloading us.
        await self.jobs.async_close()

    def _watch_entities(self) -> None:
        self.listener.watch(self.layout.recorded.values())
        self.storage.archive.watch(self.home.entities, self.listener.states, self.layout.absent)
        self.live.follow_layout()

    def _report_labels(self) -> None:
        labels = self.storage.labels
        issues.report_labels(
            self.hass,
            damaged=labels.damaged,
            newer=labels.from_newer_release,
            spare_count=labels.spare_count,
        )


@callback
def find_coordinator(hass: HomeAssistant) -> Coordinator | None:
    """Return the coordinator, if the integration is set up."""
    entries: list[HomeActivityConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None


@callback
def get_coordinator(hass: HomeAssistant) -> Coordinator:
    """Return the coordinator, or refuse."""
    if (coordinator := find_coordinator(hass)) is None:
        raise refusal("not_loaded")
    return coordinator

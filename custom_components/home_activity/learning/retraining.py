"""Retrain, one run at a time, and decide which model is used."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later

from ..common import issues
from ..common.errors import failure, translated
from ..common.jobs import Jobs
from ..const import CONF_ACTIVITIES, DOMAIN, LOGGER, SIGNAL_MODEL, SIGNAL_PROGRESS
from ..engine.errors import EngineError, NoHistoryError
from ..engine.limits import check_limit
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.training.train import Outcome, train
from ..engine.types.home import HOUR, MINUTE
from ..home.activities import place_activities
from ..home.layout import GetLayout, Layout
from ..inference.pipeline import Pipeline
from ..storage import Storage, StoredModel
from ..storage.state_store import Saved, StateStore
from .questions import Questions
from .replay import Replay
from .training_data import TrainingData

# Long enough for a sitting of labelling to end in a single retrain.
_AFTER_LABELS = 5 * MINUTE
_AFTER_REARRANGING = 10
_READING_SHARE = 0.2

_IMPORTED_MAY_LACK = 0.5
"""A taught model from elsewhere cannot be trained again here, so it does without some inputs."""

_RETRY_DELAYS = (15 * MINUTE, HOUR)
"""A retrain that fails these further tries too is reported, and left for the night."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a retrain ended. The scores are on labelled days that neither model trained on."""

    time: float
    adopted: bool
    challenger_score: float | None
    incumbent_score: float | None


@dataclass(slots=True)
class _Request:
    """A run that has not begun, which later callers can still join."""

    asked: bool = False
    recent: bool = False


class Trainer:
    """`progress` is `None` while idle, and `last_error` tells why the last run failed."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        jobs: Jobs,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        data: TrainingData,
        pipeline: Pipeline,
        questions: Questions,
        replay: Replay,
    ) -> None:
        self._hass, self._entry, self._jobs, self._storage = hass, entry, jobs, storage
        self._layout, self._data, self._pipeline = layout, data, pipeline
        self._questions, self._replay = questions, replay
        self._result: Saved[Result | None] = state.slot("result", Result | None, None)
        self._due = state.slot("retrain_due", bool, False)
        self._chosen: Saved[float | None] = state.slot(
            "went_back_to", float | None, storage.models.older_in_use
        )
        """When the model was saved that the user went back to, unless they have taught since."""
        self._home_changed = False
        self.progress: float | None = None
        self.last_error: HomeAssistantError | None = None
        self._failures = 0
        self._lock = asyncio.Lock()
        self._runs: set[asyncio.Task[Result | HomeAssistantError]] = set()
        self._next: tuple[_Request, asyncio.Task[Result | HomeAssistantError]] | None = None
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    def last(self) -> Result | None:
        """How the last retrain ended."""
        return self._result.value

    @property
    def error(self) -> HomeAssistantError | None:
        """Why the last retrain failed, unless another is under way."""
        return self.last_error if self.progress is None else None

    @property
    def lasting_error(self) -> HomeAssistantError | None:
        """Why retraining fails, if trying again has not helped."""
        return self.last_error if self._failures > len(_RETRY_DELAYS) else None

    @property
    def due(self) -> bool:
        """Whether a retrain is waiting or running."""
        return bool(self._cancel_timer or self._runs)

    @callback
    def start(self) -> None:
        """Make up for a missing model, or for a retrain that a restart cut short."""
        if self._bring_back():
            return
        if self.incumbent() is None:
            self.request()
        elif self._due.value:
            self.retrain_soon()

    @callback
    def layout_changed(self, before: Layout) -> None:
        """Retrain soon, if the change of the home matters to the model."""
        layout = self._layout()
        self._home_changed |= not layout.learns_like(before)
        if layout.links != before.links:
            self._chosen.set(None)
        if self._bring_back():
            return
        if not layout.learns_like(before) or self.incumbent() is None:
            self.retrain_soon(urgent=layout.links != before.links)
            issues.report_drift(self._hass, [])

    @callback
    def labels_changed(self) -> None:
        """Retrain soon, also if the model in use is one that the user went back to."""
        self._chosen.set(None)
        self.retrain_soon()

    async def async_retrain(self) -> Result:
        """Retrain at a user's request, and wait for the result."""
        run = self.request(asked=True)
        await asyncio.wait([run])
        if run.cancelled():
            raise failure("retrain_cancelled")
        if isinstance(result := run.result(), HomeAssistantError):
            raise result
        return result

    async def async_wait_for_first(self) -> None:
        """Wait for the home's first training, before which it has no past to show."""
        if self.last is None and self._runs:
            await asyncio.wait(self._runs)

    @callback
    def request(
        self, *, asked: bool = False, recent: bool = False
    ) -> asyncio.Task[Result | HomeAssistantError]:
        """Queue a run. It may not join one under way, which has already read its labels."""
        self._stop_timer()
        if self._next is None:
            request = _Request()
            run = self._entry.async_create_background_task(
                self._hass, self._async_run(request), f"{DOMAIN} retrain", eager_start=False
            )
            self._runs.add(run)
            run.add_done_callback(self._runs.discard)
            self._next = request, run
        request, run = self._next
        request.asked |= asked
        request.recent |= recent
        return run

    @callback
    def retrain_soon(self, *, urgent: bool = False) -> None:
        """Retrain once the user has stopped making changes, and sooner if no model fits."""
        self._stop_timer()
        self._due.set(True)
        delay = _AFTER_REARRANGING if urgent or self.incumbent() is None else _AFTER_LABELS
        self._cancel_timer = async_call_later(self._hass, delay, self._time_is_up)

    @callback
    def cancel(self) -> None:
        """Stop the run under way and those waiting. The model stays as it is."""
        self._stop_timer()
        self._next = None
        for run in self._runs:
            run.cancel()

    async def async_go_back(self) -> None:
        """Swap the model for the one before it."""
        models = self._storage.models
        if models.previous:
            self.cancel()
        async with self._lock:
            await self._async_install(models.async_go_back())
        self._due.set(False)
        self._chosen.set(models.older_in_use)
        self._home_changed = False

    async def async_rewrite(self, change: Callable[[Model], Model]) -> None:
        """Use what `change` makes of the stored models, until a retrain that follows soon."""
        self.cancel()
        self.retrain_soon()  # In case the models cannot be written.
        async with self._lock:
            await self._async_install(self._storage.models.async_rewrite(change))
        if not self._bring_back():
            self.retrain_soon()

    def _bring_back(self) -> bool:
        """Return to the models that were set aside, if the home fits them again."""
        models = self._storage.models
        if not (models.set_aside and self._fits(models.set_aside[0])):
            return False

        async def bring_back() -> None:
            async with self._lock:
                await self._async_install(models.async_bring_back())
            # They know nothing of the labels that were given meanwhile.
            self.retrain_soon()

        self.cancel()
        self._jobs.spawn(bring_back(), "return to the earlier model")
        return True

    async def async_adopt(self, model: Model) -> Model:
        """Activate an imported model, add the activities that it brings, and return it."""
        ids, new = place_activities(model.activities, self._layout().activities)
        model = model.rebound(model.home, activities=ids)
        try:
            check_limit("activities", len(self._layout().activities) + len(new))
        except EngineError as error:
            raise translated(error) from error

        async def save() -> None:
            await self._storage.models.async_put(model, imported=True)
            options = self._entry.options
            named = new | options.get(CONF_ACTIVITIES, {})
            self._hass.config_entries.async_update_entry(
                self._entry, options={**options, CONF_ACTIVITIES: named}
            )

        self.cancel()
        async with self._lock:
            await self._async_install(save())
        return model

    async def _async_install(self, saving: Coroutine[Any, Any, object]) -> None:
        """Save the model and activate it. After an unload, the next set-up activates it."""
        saved = self._hass.async_create_background_task(saving, f"{DOMAIN} save model")

        async def activate() -> None:
            await asyncio.wait([saved])
            if not saved.exception():
                await self._pipeline.async_load_model()

        active = self._entry.async_create_background_task(self._hass, activate(), f"{DOMAIN} model")
        await asyncio.wait([saved, active])
        if saved.cancelled():
            raise failure("storage_closed")
        saved.result()
        if not active.cancelled():
            active.result()

    async def _async_run(self, request: _Request) -> Result | HomeAssistantError:
        async with self._lock:
            self._next = None
            self._advance(0.0)
            try:
                return await self._async_train(request)
            except EngineError as error:
                return self._fail(request, translated(error))
            except HomeAssistantError as error:
                return self._fail(request, error)
            except Exception as error:  # noqa: BLE001 (a bug must not leave it stuck in silence)
                LOGGER.exception("Unexpected error while retraining")
                return self._fail(request, failure("training_failed", error=type(error).__name__))
            finally:
                self._advance(None)

    def _fail(self, request: _Request, error: HomeAssistantError) -> HomeAssistantError:
        """Note the error. A run that nobody waits for is tried again, and also after a restart."""
        self.last_error = error
        if not request.asked:
            LOGGER.warning("Retraining failed, and the model stays as it is: %s", error)
            self._due.set(True)
            if self._failures < len(_RETRY_DELAYS) and not (self._cancel_timer or self._next):
                delay = _RETRY_DELAYS[self._failures]
                self._cancel_timer = async_call_later(self._hass, delay, self._time_is_up)
            self._failures += 1
        return error

    async def _async_train(self, request: _Request) -> Result:
        models = self._storage.models
        if not self._layout().home.areas:
            raise failure("nothing_watched")
        if self._stays(request):
            self._due.set(False)
            return Result(time.time(), False, None, None)
        home_changed = self.incumbent() is None
        known = models.current.model.residents if models.current else ()
        if models.current is None:
            # Reading ten days of history takes a while, and the sensor should not wait for it.
            # Some homes have no starter, and can still learn from labels.
            with suppress(EngineError):
                await self._async_train_starter()

        outcome = await self._async_train_challenger(request)
        if outcome is None:
            return self._conclude(Result(time.time(), not known, None, None))
        adopted = outcome.adopted
        stored = models.current
        if stored and stored.imported and stored.model.taught and self.incumbent():
            # Its labels are elsewhere, so one correction here must not be enough to oust it.
            adopted &= outcome.incumbent_score is not None or (
                request.asked and outcome.model.taught
            )
        if home_changed and stored and stored.model.taught and self.incumbent():
            adopted = False  # The change was undone meanwhile, and the two were not compared.
        if adopted:
            await self._async_install(models.async_put(outcome.model, home_changed=home_changed))
            if outcome.model.residents != known:
                self._jobs.spawn(self._replay.async_fill_log(outcome.model), "timeline")
        return self._conclude(
            Result(time.time(), adopted, outcome.challenger_score, outcome.incumbent_score)
        )

    def _stays(self, request: _Request) -> bool:
        """Say whether the user went back to the model in use, and has given no cause to leave it."""
        stored = self._storage.models.current
        if request.asked or stored is None or stored.saved != self._chosen.value:
            return False
        return not (self._home_changed and self.incumbent() is None)

    async def _async_train_starter(self) -> None:
        home = self._layout().home
        starter = await self._jobs.async_in_turn(
            lambda progress: train(home, (), until=time.time(), progress=progress)
        )
        await self._async_install(self._storage.models.async_put_first(starter.model))

    def _conclude(self, result: Result) -> Result:
        self.last_error, self._failures = None, 0
        self._result.set(result)
        self._due.set(bool(self._cancel_timer or self._next))
        async_dispatcher_send(self._hass, SIGNAL_MODEL)
        self._jobs.spawn(self._questions.async_pick(), "questions")
        return result

    async def _async_train_challenger(self, request: _Request) -> Outcome | None:
        """Train a new model, unless nothing has been recorded for it to learn from."""
        home, incumbent = self._layout().home, self.incumbent()
        if self._storage.labels.damaged and incumbent and incumbent.taught:
            raise failure("retrain_without_labels")
        history = await self._storage.archive.async_training_history(
            home.entities,
            required=request.asked,
            progress=lambda share: self._advance(share * _READING_SHARE),
        )
        if history.start is None and incumbent and incumbent.home == home:
            return None
        labels = await self._data.async_labels(history)

        def learn(progress: Progress) -> Outcome:
            return train(
                home,
                history,
                labels,
                until=history.end,
                incumbent=incumbent,
                recent=request.recent,
                progress=progress,
            )

        try:
            return await self._jobs.async_in_turn(
                learn, lambda share: self._advance(_READING_SHARE + share * (1 - _READING_SHARE))
            )
        except NoHistoryError as error:
            raise failure("labels_without_history" if labels else "no_history") from error

    def incumbent(self) -> Model | None:
        """Return the stored model, if it still fits the home."""
        stored = self._storage.models.current
        return stored.model if stored and self._fits(stored) else None

    def _fits(self, stored: StoredModel) -> bool:
        may_lack = _IMPORTED_MAY_LACK if stored.imported and stored.model.taught else 0
        return self._layout().fits(stored.model, may_lack=may_lack)

    @callback
    def _advance(self, share: float | None) -> None:
        if share is not None:
            if self.progress is None and share:
                return  # From a run that has just ended.
            share = round(share, 2)
        if share != self.progress:
            self.progress = share
            async_dispatcher_send(self._hass, SIGNAL_PROGRESS)

    @callback
    def _time_is_up(self, _: datetime) -> None:
        self.request()

    def _stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None

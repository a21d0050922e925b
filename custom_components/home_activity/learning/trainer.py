"""Queue retrains and switches of the model, and run one at a time."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later

from ..common import issues
from ..common.errors import failure, translated
from ..common.jobs import Jobs
from ..const import DOMAIN, LOGGER, SIGNAL_MODEL, SIGNAL_PROGRESS
from ..engine.errors import EngineError
from ..engine.model import Model
from ..engine.types.home import HOUR, MINUTE
from ..home.layout import GetLayout, Layout
from ..inference.pipeline import Pipeline
from ..storage import Storage
from ..storage.state_store import Saved, StateStore
from .model_in_use import ModelInUse
from .questions import Questions
from .replay import Replay
from .retraining import Request, Result, Retraining
from .training_data import TrainingData

# Long enough for a sitting of labelling to end in a single retrain.
_AFTER_LABELS = 5 * MINUTE
_AFTER_REARRANGING = 10

_RETRY_DELAYS = (15 * MINUTE, HOUR)
"""A retrain that fails these further tries too is reported, and left for the night."""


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
        self._layout, self._questions = layout, questions
        self._in_use = ModelInUse(hass, entry, state, storage, layout, pipeline, self._outdate)
        self._retraining = Retraining(jobs, storage, layout, data, self._in_use, replay)
        self._result: Saved[Result | None] = state.slot("result", Result | None, None)
        self._due = state.slot("retrain_due", bool, False)
        self.progress: float | None = None
        self.last_error: HomeAssistantError | None = None
        self._failures = 0
        self._lock = asyncio.Lock()
        self._runs: set[asyncio.Task[Result | HomeAssistantError]] = set()
        self._next: tuple[Request, asyncio.Task[Result | HomeAssistantError]] | None = None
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
        if self._in_use.incumbent() is None:
            self.request()
        elif self._due.value:
            self.retrain_soon()

    @callback
    def layout_changed(self, before: Layout) -> None:
        """Retrain soon, if the change of the home matters to the model."""
        layout = self._layout()
        self._in_use.layout_changed(before)
        if self._bring_back():
            return
        if not layout.learns_like(before) or self._in_use.incumbent() is None:
            self.retrain_soon(urgent=layout.links != before.links)
            issues.report_drift(self._hass, [])

    @callback
    def labels_changed(self) -> None:
        """Retrain soon, also if the model in use is one that the user went back to."""
        self._in_use.labels_changed()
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
            request = Request()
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
        delay = _AFTER_REARRANGING if urgent or self._in_use.incumbent() is None else _AFTER_LABELS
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
        if self._storage.models.previous:
            self.cancel()
        async with self._lock:
            await self._in_use.async_go_back()
        self._due.set(False)

    async def async_rewrite(self, change: Callable[[Model], Model]) -> None:
        """Use what `change` makes of the stored models, until a retrain that follows soon."""
        self.cancel()
        self.retrain_soon()  # In case the models cannot be written.
        async with self._lock:
            await self._in_use.async_install(self._storage.models.async_rewrite(change))
        if not self._bring_back():
            self.retrain_soon()

    def _bring_back(self) -> bool:
        """Return to the models that were set aside, if the home fits them again."""
        if not self._in_use.can_bring_back:
            return False

        async def bring_back() -> None:
            async with self._lock:
                await self._in_use.async_install(self._storage.models.async_bring_back())
            # They know nothing of the labels that were given meanwhile.
            self.retrain_soon()

        self.cancel()
        self._jobs.spawn(bring_back(), "return to the earlier model")
        return True

    async def async_adopt(self, model: Model) -> Model:
        """Activate an imported model, add the activities that it brings, and return it."""
        model, new = self._in_use.place_imported(model)
        self.cancel()
        async with self._lock:
            await self._in_use.async_install_imported(model, new)
        return model

    async def _async_run(self, request: Request) -> Result | HomeAssistantError:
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

    def _fail(self, request: Request, error: HomeAssistantError) -> HomeAssistantError:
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

    async def _async_train(self, request: Request) -> Result:
        if not self._layout().home.areas:
            raise failure("nothing_watched")
        if self._in_use.is_users_choice and not request.asked:
            self._due.set(False)
            return Result(time.time(), False, None, None)
        result = await self._retraining.async_run(request, self._advance)
        self.last_error, self._failures = None, 0
        self._result.set(result)
        self._due.set(bool(self._cancel_timer or self._next))
        async_dispatcher_send(self._hass, SIGNAL_MODEL)
        self._jobs.spawn(self._questions.async_pick(), "questions")
        return result

    @callback
    def _outdate(self) -> None:
        self._result.set(self.last and replace(self.last, outdated=True))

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

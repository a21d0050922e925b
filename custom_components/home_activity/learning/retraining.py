"""Retrain, one run at a time, and decide which model goes to work."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later

from ..common.errors import failure, translated
from ..common.jobs import async_work
from ..const import CONF_ACTIVITIES, DOMAIN, LOGGER, SIGNAL_MODEL, SIGNAL_PROGRESS
from ..engine.errors import EngineError
from ..engine.limits import check_limit
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.training.train import Outcome, train
from ..engine.types.home import MINUTE
from ..home.activities import place_activities
from ..storage.state_store import Result
from . import replay as hindsight

if TYPE_CHECKING:
    from ..coordinator import Coordinator

# Long enough for a sitting of labelling to end in a single retrain.
_AFTER_LABELS = 5 * MINUTE
_AFTER_REARRANGING = 10
_READING_SHARE = 0.2


@dataclass(slots=True)
class _Request:
    """A run that has not begun, which later callers can still join."""

    asked: bool = False
    recent: bool = False


class Trainer:
    """`progress` is `None` while idle, and `error` tells why the last run failed."""

    def __init__(self, runtime: Coordinator) -> None:
        self._runtime = runtime
        self.progress: float | None = None
        self.error: str | None = None
        self._lock = asyncio.Lock()
        self._runs: set[asyncio.Task[Result | HomeAssistantError]] = set()
        self._next: tuple[_Request, asyncio.Task[Result | HomeAssistantError]] | None = None
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    def last(self) -> Result | None:
        """How the last retrain ended."""
        return self._runtime.memory.facts.result

    async def async_retrain(self) -> Result:
        """Retrain at a user's request, and wait for the result."""
        run = self.request(asked=True)
        await asyncio.wait([run])
        if run.cancelled():
            raise failure("retrain_cancelled")
        if isinstance(result := run.result(), HomeAssistantError):
            raise result
        return result

    @callback
    def request(
        self, *, asked: bool = False, recent: bool = False
    ) -> asyncio.Task[Result | HomeAssistantError]:
        """Queue a run. It may not join one under way, which has already read its labels."""
        self._call_off()
        if self._next is None:
            runtime, request = self._runtime, _Request()
            run = runtime.entry.async_create_background_task(
                runtime.hass, self._async_run(request), f"{DOMAIN} retrain", eager_start=False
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
        self._call_off()
        self._runtime.memory.facts.retrain_due = True
        self._runtime.memory.save_soon()
        delay = _AFTER_REARRANGING if urgent or self.incumbent() is None else _AFTER_LABELS
        self._cancel_timer = async_call_later(self._runtime.hass, delay, self._time_is_up)

    @callback
    def cancel(self) -> None:
        """Stop the run under way and those waiting. The model stays as it is."""
        self._call_off()
        self._next = None
        for run in self._runs:
            run.cancel()

    async def async_go_back(self) -> None:
        """Swap the model for the one before it."""
        models = self._runtime.storage.models
        if models.previous:
            self.cancel()
        async with self._lock:
            await self._async_install(models.async_go_back())

    async def async_adopt(self, model: Model) -> Model:
        """Put an imported model to work, add the activities that it brings, and return it."""
        runtime = self._runtime
        ids, new = place_activities(model.activities, runtime.layout.activities)
        model = model.rebound(model.home, activities=ids)
        try:
            check_limit("activities", len(runtime.layout.activities) + len(new))
        except EngineError as error:
            raise translated(error) from error

        async def shelve() -> None:
            await runtime.storage.models.async_put(model, imported=True)
            options = runtime.entry.options
            named = new | options.get(CONF_ACTIVITIES, {})
            runtime.hass.config_entries.async_update_entry(
                runtime.entry, options={**options, CONF_ACTIVITIES: named}
            )

        self.cancel()
        async with self._lock:
            await self._async_install(shelve())
        return model

    async def _async_install(self, shelving: Awaitable[object]) -> None:
        """Change the shelf and go live as one step, which only unloading can cut in two."""
        runtime = self._runtime

        async def install() -> None:
            await shelving
            await runtime.live.async_load()

        await asyncio.shield(
            runtime.entry.async_create_background_task(runtime.hass, install(), f"{DOMAIN} model")
        )

    async def _async_run(self, request: _Request) -> Result | HomeAssistantError:
        async with self._lock:
            self._next, self.error = None, None
            self._advance(0.0)
            try:
                return await self._async_train(request)
            except (EngineError, HomeAssistantError) as error:
                reason = translated(error) if isinstance(error, EngineError) else error
                self.error = str(reason)
                if not request.asked:
                    LOGGER.warning("Retraining failed, and the model stays as it is: %s", reason)
                return reason
            finally:
                self._advance(None)

    async def _async_train(self, request: _Request) -> Result:
        runtime = self._runtime
        models = runtime.storage.models
        if not runtime.home.areas:
            raise failure("nothing_watched")
        known = models.current.model.residents if models.current else ()
        if models.current is None:
            # Reading ten days of history takes a while, and the sensor should not wait for it.
            await self._async_start()

        outcome = await self._async_challenge(request)
        if outcome is None:
            return self._conclude(Result(time.time(), not known, None, None))
        adopted = outcome.adopted
        shelved = models.current
        if shelved and shelved.imported and shelved.model.taught and self.incumbent():
            # Its labels are elsewhere, so one correction here must not be enough to oust it.
            adopted &= outcome.incumbent_score is not None or (
                request.asked and outcome.model.taught
            )
        if adopted:
            await self._async_install(models.async_put(outcome.model))
            if outcome.model.residents != known:
                runtime.spawn(hindsight.async_fill_log(runtime, outcome.model), "timeline")
        return self._conclude(
            Result(time.time(), adopted, outcome.challenger_score, outcome.incumbent_score)
        )

    async def _async_start(self) -> None:
        runtime, home = self._runtime, self._runtime.home
        starter = await async_work(
            runtime.hass,
            lambda progress: train(home, (), until=time.time(), progress=progress),
        )
        await self._async_install(runtime.storage.models.async_put(starter.model))

    def _conclude(self, result: Result) -> Result:
        runtime = self._runtime
        runtime.memory.facts.result = result
        runtime.memory.facts.retrain_due = bool(self._cancel_timer or self._next)
        runtime.memory.save_soon()
        async_dispatcher_send(runtime.hass, SIGNAL_MODEL)
        runtime.spawn(runtime.questions.async_pick(), "questions")
        return result

    async def _async_challenge(self, request: _Request) -> Outcome | None:
        """Train a new model, unless nothing has been recorded for it to learn from."""
        runtime = self._runtime
        home, incumbent = runtime.layout.home, self.incumbent()
        if runtime.storage.labels.damaged and incumbent and incumbent.taught:
            raise failure("retrain_without_labels")
        history = await runtime.storage.archive.async_training_history(
            home.entities,
            required=request.asked,
            progress=lambda share: self._advance(share * _READING_SHARE),
        )
        if history.start is None and incumbent and incumbent.home == home:
            return None
        labels = await runtime.async_labels(history)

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

        return await runtime.async_in_turn(
            learn, lambda share: self._advance(_READING_SHARE + share * (1 - _READING_SHARE))
        )

    def incumbent(self) -> Model | None:
        """Return the model on the shelf, if it still fits the home."""
        shelved = self._runtime.storage.models.current
        return shelved.model if shelved and self._runtime.layout.fits(shelved.model) else None

    @callback
    def _advance(self, share: float | None) -> None:
        if share is not None:
            if self.progress is None and share:
                return  # From a run that has just ended.
            share = round(share, 2)
        if share != self.progress:
            self.progress = share
            async_dispatcher_send(self._runtime.hass, SIGNAL_PROGRESS)

    @callback
    def _time_is_up(self, _: datetime) -> None:
        self.request()

    def _call_off(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None

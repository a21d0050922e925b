"""Keep a replay of the last seven days for as long as someone tries automations on it."""

import asyncio
import time
from datetime import timedelta
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..common.errors import failure
from ..common.jobs import Jobs
from ..const import DOMAIN
from ..engine.preview.week import WARM_UP, Week, WeekReplay
from ..engine.types.home import HOUR, MINUTE
from ..home.layout import GetLayout
from ..inference.live_model import LiveModel
from .trainer import Trainer
from .training_data import TrainingData

DAYS = 7

_FRESH, _IDLE = 15 * MINUTE, HOUR
_AT_ONCE = 6 * HOUR
"""After replaying this much, a retrain that is waiting gets its turn."""


class LastWeek:
    """Replays only when asked. `progress` is `None` unless a replay is under way."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        jobs: Jobs,
        layout: GetLayout,
        data: TrainingData,
        live: LiveModel,
        trainer: Trainer,
    ) -> None:
        self._hass, self._entry, self._jobs, self._layout = hass, entry, jobs, layout
        self._data, self._live, self._trainer = data, live, trainer
        self.progress: float | None = None
        self._week: Week | None = None
        self._replay: asyncio.Task[None] | None = None
        self._made = self._used = 0.0

    @callback
    def get(self) -> Week | None:
        """Return the latest replay at once, and start another if it is out of date.

        The first is returned as far as it has got. If the last one failed, raise its error instead, once.
        """
        self._used = time.time()
        if self._replay and self._replay.done():
            replay, self._replay = self._replay, None
            if replay.cancelled():
                raise failure("not_loaded")
            replay.result()
        if self._replay is None and not self._is_current():
            self.progress = 0.0
            self._replay = self._entry.async_create_background_task(
                self._hass, self._async_replay(), f"{DOMAIN} last week"
            )
        return self._week

    async def async_get(self) -> Week:
        """Return a replay that is up to date, however long that takes."""
        while True:
            week = self.get()
            if self._replay:
                await asyncio.wait([self._replay])
            elif week:
                return week

    @callback
    def tick(self, now: float) -> None:
        """Free the memory of a replay that nobody looks at."""
        if now - self._used > _IDLE:
            self._week = None

    def _is_current(self) -> bool:
        return (
            self._week is not None
            and self._week.model is self._live.model
            and self._week.caution == self._layout().caution
            and 0 <= time.time() - self._made < _FRESH
        )

    async def _async_replay(self) -> None:
        try:
            # The first training copies the recorder's past, and replaces the model that had none.
            await self._trainer.async_wait_for_first()
            if (model := self._live.model) is None:
                raise failure("no_answer_yet")
            first_day = dt_util.now().date() - timedelta(days=DAYS - 1)
            start, caution = (
                dt_util.start_of_local_day(first_day).timestamp(),
                self._layout().caution,
            )
            history = await self._data.async_history(start - WARM_UP, time.time(), model)
            start, end = max(start, history.start or history.end), history.end
            replay = await self._jobs.async_in_turn(
                lambda _: WeekReplay(model, caution, history, start, end)
            )
            is_first = self._week is None
            for until in range(int(start) + _AT_ONCE, int(end), _AT_ONCE):
                so_far = await self._jobs.async_in_turn(partial(replay.advance, until))
                self.progress = round((until - start) / (end - start), 2)
                if is_first:
                    self._week, self._made = so_far, 0.0
            self._week = await self._jobs.async_in_turn(partial(replay.advance, end))
            self._made = time.time()
        finally:
            self.progress = None

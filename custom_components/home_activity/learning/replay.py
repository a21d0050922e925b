"""Look back over past days: what was probably going on, and when people usually get up."""

import time
from itertools import islice

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.jobs import Jobs, async_work
from ..const import SIGNAL_MODEL
from ..engine.analysis.best_known import best_known
from ..engine.analysis.routine import usual_times
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Decision
from ..engine.types.home import DAY
from ..formats.labels import for_training
from ..home.layout import GetLayout
from ..inference.pipeline import Pipeline
from ..storage import Storage
from .training_data import TrainingData

_REPLAYED = 14 * DAY
_ROUTINE = 28 * DAY
# More decisions alive at once set off a full garbage collection, which stalls the event loop.
_MINUTES_AT_ONCE = 180


class Replay:
    """`wake_times` has each resident's usual time of getting up, as HH:MM."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        storage: Storage,
        layout: GetLayout,
        data: TrainingData,
        pipeline: Pipeline,
    ) -> None:
        self._hass, self._jobs, self._storage = hass, jobs, storage
        self._layout, self._data, self._pipeline = layout, data, pipeline
        self.wake_times: dict[str, str] = {}

    async def async_fill_log(self, model: Model) -> None:
        """Replay the days before the first model, so that the timeline is full on day one."""
        now = time.time()
        history = await self._data.async_history(now - _REPLAYED, now, model)
        decisions = Recogniser(model).replay(history, now)

        def next_part(progress: Progress) -> list[Decision]:
            return list(progress.track(islice(decisions, _MINUTES_AT_ONCE)))

        while part := await self._jobs.async_in_turn(next_part):
            await self._storage.log.async_fill(part)
        async_dispatcher_send(self._hass, SIGNAL_MODEL)
        await self.async_find_wake_times()

    async def async_find_wake_times(self) -> None:
        """Work out when each resident has been getting up in recent weeks."""
        now, zone = time.time(), self._layout().home.time_zone
        start = now - _ROUTINE
        log = await self._storage.log.async_read(start, now)
        labels = for_training(self._storage.labels.between(start, now), now)

        def find(_: Progress) -> dict[str, str]:
            return {
                resident: f"{usual.wake:%H:%M}"
                for resident, episodes in log.episodes.items()
                if (usual := usual_times(best_known(episodes, labels, resident, start, now), zone))
            }

        self.wake_times = await async_work(self._hass, find)
        self._pipeline.decide()

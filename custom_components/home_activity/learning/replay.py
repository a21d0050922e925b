"""Look back over past days: what was probably going on."""

import asyncio
import time
from itertools import islice

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..common.jobs import Jobs
from ..const import SIGNAL_MODEL
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Snapshot
from ..engine.types.home import DAY
from ..home.layout import GetLayout
from ..storage import Storage
from .training_data import TrainingData

SIGNAL_REPLAYED: SignalType[()] = SignalType("home_activity_replayed")

_WEEKS = 28 * DAY
# More objects alive at once set off a full garbage collection, which stalls the event loop.
_MINUTES_AT_ONCE = 180


class Replay:
    """`filling` is held while the log is being filled."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        storage: Storage,
        layout: GetLayout,
        data: TrainingData,
    ) -> None:
        self._hass, self._jobs, self._storage = hass, jobs, storage
        self._layout, self._data = layout, data
        self.filling = asyncio.Lock()

    async def async_fill_log(self, model: Model) -> None:
        """Replay the last weeks, so that a new home or resident has a past from day one."""
        async with self.filling:
            await self._async_replay(model)
        async_dispatcher_send(self._hass, SIGNAL_MODEL)
        async_dispatcher_send(self._hass, SIGNAL_REPLAYED)

    async def _async_replay(self, model: Model) -> None:
        # A minute that is still in memory would be kept as it is, without a new resident.
        await self._storage.log.async_save()
        now = time.time()
        history = await self._data.async_history(now - _WEEKS, now, model)
        caution = self._layout().caution
        recogniser = await self._jobs.async_in_turn(lambda _: Recogniser(model, caution))
        snapshots = recogniser.replay(history, now)

        def next_part(progress: Progress) -> list[Snapshot]:
            part = []
            for snapshot in islice(snapshots, _MINUTES_AT_ONCE):
                progress.tick()
                # Only what the log keeps, so that fewer objects are alive.
                part.append(Snapshot(snapshot.time, snapshot.answers, forwarded=snapshot.forwarded))
            return part

        while part := await self._jobs.async_in_turn(next_part):
            await self._storage.log.async_fill(part)

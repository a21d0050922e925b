"""Look back over past days: what was probably going on, and when people usually get up."""

import time
from itertools import islice
from typing import TYPE_CHECKING

from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.jobs import async_work
from ..const import SIGNAL_MODEL
from ..engine.analysis.best_known import best_known
from ..engine.analysis.routine import usual_times
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Decision
from ..engine.types.home import DAY
from ..formats.labels import for_training

if TYPE_CHECKING:
    from ..coordinator import Coordinator

_REPLAYED = 14 * DAY
_ROUTINE = 28 * DAY
# More decisions alive at once set off a full garbage collection, which stalls the event loop.
_MINUTES_AT_ONCE = 180


async def async_fill_log(runtime: Coordinator, model: Model) -> None:
    """Replay the days before the first model, so that the timeline is full on day one."""
    now = time.time()
    history = await runtime.async_history(now - _REPLAYED, now, model)
    decisions = Recogniser(model).replay(history, now)

    def next_part(progress: Progress) -> list[Decision]:
        return list(progress.track(islice(decisions, _MINUTES_AT_ONCE)))

    while part := await runtime.async_in_turn(next_part):
        await runtime.storage.log.async_fill(part)
    async_dispatcher_send(runtime.hass, SIGNAL_MODEL)
    await async_find_wake_times(runtime)


async def async_find_wake_times(runtime: Coordinator) -> None:
    """Work out when each resident has been getting up in recent weeks."""
    now, zone = time.time(), runtime.home.time_zone
    start = now - _ROUTINE
    log = await runtime.storage.log.async_read(start, now)
    labels = for_training(runtime.storage.labels.between(start, now), now)

    def find(_: Progress) -> dict[str, str]:
        return {
            resident: f"{usual.wake:%H:%M}"
            for resident, episodes in log.episodes.items()
            if (usual := usual_times(best_known(episodes, labels, resident, start, now), zone))
        }

    runtime.wake_times = await async_work(runtime.hass, find)
    runtime.live.decide()

"""A whole retrain inside Home Assistant: its memory, its stalls, and how soon it can be ended."""

import asyncio
import gc
import time
from pathlib import Path
from unittest.mock import patch

from custom_components.home_activity.common import jobs as worker
from custom_components.home_activity.engine.types.home import DAY, Home, Label

from .figures import Figure, Job, apart, watch_memory
from .hub import hub, record_past, set_states, set_up
from .large_home import LargeHome

_BEAT = 0.005


class _TimedLeash(worker.Progress):
    """Keeps the longest that any job went without looking whether it should stop."""

    longest = 0.0

    def __init__(self) -> None:
        super().__init__()
        self._looked = time.perf_counter()

    def check(self) -> None:
        before, self._looked = self._looked, time.perf_counter()
        _TimedLeash.longest = max(_TimedLeash.longest, self._looked - before)
        super().check()


def measure(job: Job) -> list[Figure]:
    """Measure the first retrain, which reads the recorder, and a second against its model."""
    folder = job.folder / "retrain"
    home, labels = apart(_prepare, folder, job.days)
    with patch.object(worker, "Progress", _TimedLeash):
        return asyncio.run(_measure(folder, home, labels))


def _prepare(folder: Path, days: int) -> tuple[Home, list[Label]]:
    large = LargeHome(days, time.time() - days * DAY)
    asyncio.run(record_past(folder, large.home, large))
    return large.home, large.labels


async def _measure(folder: Path, home: Home, labels: list[Label]) -> list[Figure]:
    async with hub(folder, home, recorder=True) as (hass, attributes):
        set_states(hass, attributes, {})
        last_day = [label for label in labels if label.start > labels[-1].start - DAY]
        runtime = await set_up(hass, home, labels[: -len(last_day)])
        gc.collect()  # The full collection that start-up has made due is not the retrain's.
        extra, seconds, longest = watch_memory(), [], [(0.0, 0.0)]
        beat = asyncio.create_task(_beat(longest))
        start = time.process_time()
        await hass.async_start()
        for more in (last_day, None):
            await runtime.trainer.async_retrain()
            await hass.async_block_till_done(wait_background_tasks=True)
            seconds.append(time.process_time() - start)
            if more:
                await runtime.storage.labels.async_add_many(more)
            start = time.process_time()
        beat.cancel()
        assert runtime.live.model
        assert runtime.live.model.taught
        memory, deaf = extra(), _TimedLeash.longest

        third = asyncio.create_task(runtime.trainer.async_retrain())
        await asyncio.sleep(seconds[1] / 2)
        start = time.perf_counter()
        await hass.config_entries.async_unload(runtime.entry.entry_id)
        unloading = time.perf_counter() - start
        await asyncio.gather(third, return_exceptions=True)

    stall, busy = longest[0]
    times = f"the first took {seconds[0]:.0f} s of CPU with reading the recorder, the next {seconds[1]:.0f} s"
    cause = f"the process had the CPU for {busy * 1e3:.0f} ms of it"
    ending = f"it can miss the call for {deaf:.2f} s, and an unload halfway took {unloading:.2f} s"
    return [
        Figure("A whole retrain, extra peak memory", memory, 150, " MB", times),
        Figure("A whole retrain, longest stall of the event loop", stall * 1e3, 50, " ms", cause),
        Figure("A whole retrain, time to end it by unloading", deaf + unloading, 2, " s", ending),
    ]


async def _beat(longest: list[tuple[float, float]]) -> None:
    """Keep how late a short sleep ever was, and the CPU time used during that one."""
    while True:
        wall, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(_BEAT)
        late = time.perf_counter() - wall - _BEAT
        longest[0] = max(longest[0], (late, min(late, time.process_time() - cpu)))

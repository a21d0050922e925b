"""A whole retrain inside Home Assistant: its memory, its stalls, and how soon it can be ended."""

import asyncio
import gc
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from custom_components.home_activity.common import jobs
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.types.home import DAY, Home, Label

from .figures import Figure, Job, apart, watch_memory
from .hub import hub, record_past, set_states, set_up
from .large_home import LargeHome

_BEAT = 0.005


class _TimedProgress(Progress):
    """Keeps the longest that any job went without a report, which is its chance to be cancelled."""

    longest = 0.0

    def __init__(self, report: Callable[[float], None]) -> None:
        reported = time.perf_counter()

        def timed(share: float) -> None:
            nonlocal reported
            before, reported = reported, time.perf_counter()
            _TimedProgress.longest = max(_TimedProgress.longest, reported - before)
            report(share)

        super().__init__(timed)


def measure(job: Job) -> list[Figure]:
    """Measure the first retrain, which reads the recorder, and a second against its model."""
    folder = job.folder / "retrain"
    home, labels = apart(_prepare, folder, job.days)
    with patch.object(jobs, "Progress", _TimedProgress):
        return asyncio.run(_measure(folder, home, labels))


def _prepare(folder: Path, days: int) -> tuple[Home, list[Label]]:
    large = LargeHome(days, time.time() - days * DAY)
    asyncio.run(record_past(folder, large.home, large))
    return large.home, large.labels


async def _measure(folder: Path, home: Home, labels: list[Label]) -> list[Figure]:
    async with hub(folder, home, recorder=True) as (hass, attributes):
        set_states(hass, attributes, {})
        last_day = [label for label in labels if label.start > labels[-1].start - DAY]
        coordinator = await set_up(hass, home, labels[: -len(last_day)])
        gc.collect()  # The full collection that start-up has made due is not the retrain's.
        extra, seconds, longest = watch_memory(), [], [(0.0, 0.0)]
        beat = asyncio.create_task(_beat(longest))
        start = time.process_time()
        await hass.async_start()
        for more in (last_day, None):
            await coordinator.trainer.async_retrain()
            await hass.async_block_till_done(wait_background_tasks=True)
            seconds.append(time.process_time() - start)
            if more:
                await coordinator.storage.labels.async_add_many(more)
            start = time.process_time()
        beat.cancel()
        assert coordinator.live.model
        assert coordinator.live.model.taught
        memory, unchecked = extra(), _TimedProgress.longest

        third = asyncio.create_task(coordinator.trainer.async_retrain())
        await asyncio.sleep(seconds[1] / 2)
        start = time.perf_counter()
        await hass.config_entries.async_unload(coordinator.entry.entry_id)
        unloading = time.perf_counter() - start
        await asyncio.gather(third, return_exceptions=True)

    stall, busy = longest[0]
    times = f"the first took {seconds[0]:.0f} s of CPU with reading the recorder, the next {seconds[1]:.0f} s"
    cause = f"the process had the CPU for {busy * 1e3:.0f} ms of it"
    ending = (
        f"it can miss the call for {unchecked:.2f} s, and an unload halfway took {unloading:.2f} s"
    )
    return [
        Figure("A whole retrain, extra peak memory", memory, 150, " MB", times),
        Figure("A whole retrain, longest stall of the event loop", stall * 1e3, 50, " ms", cause),
        Figure(
            "A whole retrain, time to end it by unloading", unchecked + unloading, 2, " s", ending
        ),
    ]


async def _beat(longest: list[tuple[float, float]]) -> None:
    """Keep how late a short sleep ever was, and the CPU time used during that one."""
    while True:
        wall, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(_BEAT)
        late = time.perf_counter() - wall - _BEAT
        longest[0] = max(longest[0], (late, min(late, time.process_time() - cpu)))

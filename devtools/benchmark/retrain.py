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

from .figures import Figure, Job, in_new_process, watch_memory
from .instance import home_assistant, record_past, set_states, set_up
from .large_home import LargeHome
from .stalls import watch_stalls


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
    home, labels = in_new_process(_prepare, folder, job.days)
    with patch.object(jobs, "Progress", _TimedProgress):
        return asyncio.run(_measure(folder, home, labels))


def _prepare(folder: Path, days: int) -> tuple[Home, list[Label]]:
    large = LargeHome(days, time.time() - days * DAY)
    asyncio.run(record_past(folder, large.home, large))
    return large.home, large.labels


async def _measure(folder: Path, home: Home, labels: list[Label]) -> list[Figure]:
    async with home_assistant(folder, home, recorder=True) as (hass, attributes):
        set_states(hass, attributes, {})
        last_day = [label for label in labels if label.start > labels[-1].start - DAY]
        coordinator = await set_up(hass, home, labels[: -len(last_day)])
        gc.collect()  # The full collection that start-up has made due is not the retrain's.
        extra, seconds = watch_memory(), []
        with watch_stalls("the first") as stall:
            start = time.process_time()
            await hass.async_start()
            for more in (last_day, None):
                await coordinator.trainer.async_retrain()
                await hass.async_block_till_done(wait_background_tasks=True)
                seconds.append(time.process_time() - start)
                if more:
                    await coordinator.storage.labels.async_add_many(more)
                start, stall.step = time.process_time(), "the second"
        assert coordinator.live.model
        assert coordinator.live.model.taught
        memory, unchecked = extra(), _TimedProgress.longest

        third = asyncio.create_task(coordinator.trainer.async_retrain())
        await asyncio.sleep(seconds[1] / 2)
        start = time.perf_counter()
        await hass.config_entries.async_unload(coordinator.entry.entry_id)
        unloading = time.perf_counter() - start
        await asyncio.gather(third, return_exceptions=True)

    times = f"the first took {seconds[0]:.0f} s of CPU with reading the recorder, the next {seconds[1]:.0f} s"
    ending = (
        f"it can miss the call for {unchecked:.2f} s, and an unload halfway took {unloading:.2f} s"
    )
    return [
        Figure("A whole retrain, extra peak memory", memory, 110, " MB", times),
        stall.figure("A whole retrain"),
        Figure(
            "A whole retrain, time to end it by unloading", unchecked + unloading, 2, " s", ending
        ),
    ]

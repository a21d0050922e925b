"""A correction among as many labels as there can be, against one among a hundredth of them."""

import asyncio
import gc
import time
from dataclasses import dataclass, replace
from statistics import median

from custom_components.home_activity.coordinator import get_coordinator
from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.types.home import DAY, MINUTE, Label

from .figures import Figure, Job, in_new_process, watch_writes
from .instance import home_assistant, set_states, set_up, start_with
from .large_home import LargeHome
from .prepared import copy_archive, large_model
from .stalls import Stall, watch_stalls

_CORRECTIONS = 15
_OLD_LABEL, _LONG_AGO = 10 * MINUTE, 365 * DAY


@dataclass(frozen=True, slots=True)
class _Cost:
    seconds: float
    written: float
    stall: Stall


def measure(job: Job) -> list[Figure]:
    """Among the many, also load, retrain and unload, and watch the event loop throughout."""
    large_model(job)
    most = LIMITS["labels"]
    few, many = (in_new_process(_run, job, count) for count in (most // 100, most))
    what, unit = f"One correction among {most:,} labels", f"× that among {most // 100:,}"
    times = f"{many.seconds * 1e3:.1f} ms against {few.seconds * 1e3:.1f} ms"
    sizes = f"{many.written:,.0f} bytes against {few.written:,.0f}"
    return [
        Figure(f"{what}, time", many.seconds / few.seconds, 2, unit, times),
        Figure(f"{what}, bytes written", many.written / few.written, 2, unit, sizes),
        many.stall.figure(f"With {most:,} labels"),
    ]


def _run(job: Job, count: int) -> _Cost:
    return asyncio.run(_measure(job, count))


def _labels(large: LargeHome, count: int, shift: float) -> list[Label]:
    """Return the home's last labels, and as many from long ago as it takes.

    So the routine, which each correction updates from recent labels, has the same work.
    """
    recent = [replace(x, start=x.start + shift, end=x.end + shift) for x in large.labels[-count:]]
    starts = (
        large.start + shift - _LONG_AGO - _OLD_LABEL * (n + 1) for n in range(count - len(recent))
    )
    return [Label(start, start + _OLD_LABEL, "other") for start in sorted(starts)] + recent


async def _measure(job: Job, count: int) -> _Cost:
    large, model = LargeHome(job.days), large_model(job)
    days_later = int((time.time() - large.end) // DAY) - 1
    folder = job.folder / f"labels-{count}"
    async with home_assistant(folder, large.home, recorder=False) as (hass, attributes):
        set_states(hass, attributes, {})
        room = 2 * _CORRECTIONS
        coordinator = await set_up(hass, large.home, _labels(large, count - room, days_later * DAY))
        await start_with(coordinator, model)
        copy_archive(job, large, coordinator, job.days, days_later)
        entry_id = coordinator.entry.entry_id
        await hass.config_entries.async_unload(entry_id)
        del coordinator, large
        gc.collect()  # What preparing has left behind is not the integration's.

        with watch_stalls("set-up") as stall:
            await hass.config_entries.async_setup(entry_id)
            await hass.async_block_till_done(wait_background_tasks=True)
            coordinator, stall.step = get_coordinator(hass), "a correction"
            seconds, written = [], watch_writes()
            for number in range(_CORRECTIONS):
                start = time.process_time()
                await coordinator.labeller.async_correct(("cooking", "eating")[number % 2])
                await hass.async_block_till_done(wait_background_tasks=True)
                seconds.append(time.process_time() - start)
            cost = _Cost(median(seconds), written() / _CORRECTIONS, stall)
            if count == LIMITS["labels"]:
                stall.step = "a retrain"
                await coordinator.trainer.async_retrain()
                await hass.async_block_till_done(wait_background_tasks=True)
            stall.step = "unloading"
            await hass.config_entries.async_unload(entry_id)
        return cost

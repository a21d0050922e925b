"""Long work in a thread, which stops when the task that waits for it is cancelled."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..engine.progress import Progress

_WORK_SECONDS, _REST_SECONDS = 0.01, 0.001


class _JobCancelledError(Exception):
    """Nobody waits for the result any more."""


async def async_work[T](
    hass: HomeAssistant,
    job: Callable[[Progress], T],
    on_progress: Callable[[float], None] | None = None,
) -> T:
    """Run a job in a thread of its own. Cancelling returns only once that has ended.

    `on_progress` is called in the event loop, for each hundredth of the job.
    """
    cancelled, rested, reported = threading.Event(), time.perf_counter(), 0.0

    def report(share: float) -> None:
        nonlocal rested, reported
        if cancelled.is_set():
            raise _JobCancelledError
        if on_progress and round(share, 2) != reported:
            reported = round(share, 2)
            hass.loop.call_soon_threadsafe(on_progress, reported)
        # numpy lets go of the interpreter so briefly that a waiting thread wakes too late to take
        # it, and so often that this thread never gets to demand it.
        if time.perf_counter() - rested > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            rested = time.perf_counter()

    # The C allocator keeps what a thread has freed for that thread, and hands it on only when the
    # thread ends. On a pool, each retrain would add its peak to the memory of the one before.
    with ThreadPoolExecutor(1, DOMAIN) as thread:
        # Not through `hass`, whose shutdown would cancel the future and lose track of the thread.
        future = hass.loop.run_in_executor(thread, job, Progress(report))
        try:
            await asyncio.wait([future])
        except asyncio.CancelledError:
            cancelled.set()
            await asyncio.gather(future, return_exceptions=True)
            raise
    return future.result()

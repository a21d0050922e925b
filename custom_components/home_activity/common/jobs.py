"""Background tasks, and long work in a thread that stops when its task is cancelled."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN, LOGGER
from ..engine.progress import Progress
from .worker import Worker

_WORK_SECONDS, _REST_SECONDS = 0.01, 0.001


class _JobCancelledError(Exception):
    """Nobody waits for the result any more."""


async def async_work[T](hass: HomeAssistant, job: Callable[[Progress], T]) -> T:
    """Run a job in a thread of its own. Cancelling returns only once that has ended."""
    # The C allocator keeps what a thread has freed for that thread, and hands it on only when the
    # thread ends. On a pool, each job would add its peak to the memory of the one before.
    with ThreadPoolExecutor(1, DOMAIN) as thread:
        return await _async_work_in(hass, thread, job)


async def _async_work_in[T](
    hass: HomeAssistant,
    thread: Executor | None,
    job: Callable[[Progress], T],
    on_progress: Callable[[float], None] | None = None,
) -> T:
    """Run a job that can be cancelled.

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

    # Not through `hass`, whose shutdown would cancel the future and lose track of the thread.
    future = hass.loop.run_in_executor(thread, job, Progress(report))
    try:
        await asyncio.wait([future])
    except asyncio.CancelledError:
        cancelled.set()
        await asyncio.gather(future, return_exceptions=True)
        raise
    return future.result()


class Jobs:
    """The background work of one config entry."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        self._turn, self._worker = asyncio.Lock(), Worker(hass)

    async def async_close(self) -> None:
        """End the thread of the long work, which has to be cancelled too."""
        await self._worker.async_close()

    @callback
    def spawn(self, work: Coroutine[Any, Any, None], name: str) -> None:
        """Do work in the background, which start-up does not wait for and unloading ends."""

        async def logged() -> None:
            try:
                await work
            except HomeAssistantError as error:
                LOGGER.warning("Could not finish the %s: %s", name, error)

        self._entry.async_create_background_task(self._hass, logged(), f"{DOMAIN} {name}")

    async def async_in_turn[T](
        self, job: Callable[[Progress], T], on_progress: Callable[[float], None] | None = None
    ) -> T:
        """Do long work once other such work is done.

        Two threads of it would pass the interpreter between them, and starve the event loop.
        """
        async with self._turn:
            return await _async_work_in(self._hass, self._worker.thread, job, on_progress)

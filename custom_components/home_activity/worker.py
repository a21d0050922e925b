"""Long work in the executor that stops when the task waiting for it is cancelled."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import batched

from homeassistant.core import HomeAssistant

from .const import DOMAIN

_STINT, _REST = 0.01, 0.001


class _AbandonedError(Exception):
    """Nobody waits for the result any more."""


class Leash:
    """Lets a job find out that it should stop."""

    def __init__(self) -> None:
        self.pulled = threading.Event()
        self._rested = time.perf_counter()

    def check(self) -> None:
        """End the job if it was cancelled, and let the event loop have its turn."""
        if self.pulled.is_set():
            raise _AbandonedError
        # numpy lets go of the interpreter so briefly that a waiting thread wakes too late to take
        # it, and so often that this thread never gets to demand it.
        if time.perf_counter() - self._rested > _STINT:
            time.sleep(_REST)
            self._rested = time.perf_counter()

    def on[T](self, items: Iterable[T]) -> Iterable[T]:
        """Return the same items, such that reading them ends a job that was cancelled."""
        return _Leashed(items, self)


@dataclass(frozen=True, slots=True)
class _Leashed[T]:
    items: Iterable[T]
    leash: Leash

    def __iter__(self) -> Iterator[T]:
        for batch in batched(self.items, 64, strict=False):
            self.leash.check()
            yield from batch


async def async_work[T](hass: HomeAssistant, job: Callable[[Leash], T]) -> T:
    """Run a job in a thread of its own. Cancelling returns only once that has ended."""
    leash = Leash()
    # The C allocator keeps what a thread has freed for that thread, and hands it on only when the
    # thread ends. On a pool, each retrain would add its peak to the memory of the one before.
    with ThreadPoolExecutor(1, DOMAIN) as thread:
        # Not through `hass`, whose shutdown would cancel the future and lose track of the thread.
        future = hass.loop.run_in_executor(thread, job, leash)
        try:
            await asyncio.wait([future])
        except asyncio.CancelledError:
            leash.pulled.set()
            await asyncio.gather(future, return_exceptions=True)
            raise
    return future.result()

"""One thread for jobs that go through a day or more of data."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from homeassistant.core import HomeAssistant

from ..const import DOMAIN


class Worker:
    """Runs jobs one at a time, in the same thread.

    In Home Assistant's pool, several at once would starve the event loop, and the C allocator
    would keep the peak memory of each for the thread that ran it.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.thread: ThreadPoolExecutor | None = ThreadPoolExecutor(1, f"{DOMAIN}_worker")

    async def async_run[*Ts, T](self, job: Callable[[*Ts], T], *args: *Ts) -> T:
        """Run a job, once those before it are done."""
        return await self._hass.loop.run_in_executor(self.thread, job, *args)

    async def async_close(self) -> None:
        """End the thread. Any later job runs in Home Assistant's pool."""
        thread, self.thread = self.thread, None
        if thread:
            await self._hass.async_add_executor_job(thread.shutdown)

"""Changes to stored data: one at a time, and never left half done."""

import asyncio
from collections.abc import Awaitable, Callable

from homeassistant.core import HomeAssistant

from ..common.errors import failure, write_failure
from .backup_state import async_wait_for_backup


class Writer:
    """Runs the changes to one kind of data in turn."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._lock = asyncio.Lock()
        self._closed = False

    async def async_run[T](
        self, change: Callable[[], Awaitable[T]], *, after_backup: bool = False
    ) -> T:
        """Make a change. It goes on if the caller is cancelled, so memory matches the disk.

        One that replaces or deletes files has to be made `after_backup`.
        """
        if after_backup:
            await async_wait_for_backup(self._hass)
        # Started eagerly, its executor job would count as background work, which shutdown drops.
        task = self._hass.async_create_task(self._async_run(change), eager_start=False)
        return await asyncio.shield(task)

    async def _async_run[T](self, change: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            if self._closed:
                # After a reload, this copy of the data would overwrite the newer one.
                raise failure("storage_closed")
            try:
                return await change()
            except OSError as error:
                raise write_failure(error) from error

    async def async_finish(self) -> None:
        """Wait for the changes that were asked for."""

        async def take_a_turn() -> None:
            async with self._lock:
                pass

        # As a task, it queues behind those that have been created and have yet to start.
        await self._hass.async_create_task(take_a_turn(), eager_start=False)

    async def async_close(self) -> None:
        """Wait for the changes that were asked for, and refuse any more."""
        async with self._lock:
            self._closed = True

"""Simulated time for the rows that need hours or days of Home Assistant's timers."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib import import_module

from freezegun import freeze_time
from homeassistant.core import HomeAssistant
from homeassistant.util.async_ import get_scheduled_timer_handles

type Advance = Callable[[HomeAssistant, float], Awaitable[None]]


@contextmanager
def simulated_time(start: float) -> Iterator[Advance]:
    """Stop the clocks, and yield a function that moves them to a time, timer by timer."""
    # Makes the clocks that Home Assistant binds on import visible to freezegun.
    import_module("pytest_homeassistant_custom_component.patch_time")
    with freeze_time(datetime.fromtimestamp(start, UTC)) as clock:
        now = start

        async def advance(hass: HomeAssistant, until: float) -> None:
            nonlocal now
            while now < until:
                timers = get_scheduled_timer_handles(hass.loop)
                soonest = min(timer.when() for timer in timers if not timer.cancelled())
                now = min(until, now + max(soonest - hass.loop.time(), 0) + 0.001)
                clock.move_to(datetime.fromtimestamp(now, UTC))
                await asyncio.sleep(0)
                await hass.async_block_till_done(wait_background_tasks=True)

        yield advance

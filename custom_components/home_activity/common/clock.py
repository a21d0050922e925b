"""Times as users give and read them, and a tick on every whole minute."""

import asyncio
import time
from collections.abc import Callable
from datetime import date, datetime

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..engine.types.home import MINUTE
from .errors import refusal


def local_time(timestamp: float) -> str:
    """Return a time in ISO 8601 and the home's time zone."""
    return dt_util.as_local(dt_util.utc_from_timestamp(timestamp)).isoformat(timespec="seconds")


def timestamp_of(moment: date) -> float:
    """Return the timestamp of a time, local unless it says otherwise, or of a day's start."""
    if not isinstance(moment, datetime):
        return dt_util.start_of_local_day(moment).timestamp()
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=dt_util.get_default_time_zone())
        if moment.utcoffset() != moment.replace(fold=1).utcoffset():
            raise refusal("ambiguous_time", time=f"{moment:%Y-%m-%d %H:%M}")
    return moment.timestamp()


@callback
def every_minute(hass: HomeAssistant, action: Callable[[float], None]) -> CALLBACK_TYPE:
    """Call `action` with the time just after each whole minute, and return how to stop.

    Home Assistant's own timers wait for a wall time, so they stall when the clock is set back.
    """
    timer: asyncio.TimerHandle

    def arm() -> None:
        nonlocal timer
        timer = hass.loop.call_later(MINUTE - time.time() % MINUTE + 0.01, tick)

    def tick() -> None:
        arm()
        action(time.time())

    def stop() -> None:
        timer.cancel()

    arm()
    return stop

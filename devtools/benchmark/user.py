"""An admin who sends websocket commands, as the card and the panel do, and times each one."""

import asyncio
import gc
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

from homeassistant.auth.models import User
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.http import WebSocketAdapter
from homeassistant.components.websocket_api.messages import message_to_json_bytes
from homeassistant.core import HomeAssistant

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.coordinator import get_coordinator

from .stalls import watch_stalls

_PAUSE = 0.02
"""Long enough for the watch on stalls to see the last of them."""


@dataclass(frozen=True, slots=True)
class Timing:
    """The CPU seconds until the answer, and the longest stall until all that followed was done."""

    what: str
    seconds: float
    stall: float


class TimedUser:
    """Keeps the `timings` of all that is done through it."""

    def __init__(self, hass: HomeAssistant, user: User) -> None:
        self.hass = hass
        self.timings: list[Timing] = []
        self._ids, self._answers = count(1), asyncio.Queue[dict[str, Any]]()
        logger = WebSocketAdapter(logging.getLogger(__name__), {"connid": 0})
        self._connection = ActiveConnection(logger, hass, self._receive, user, None, None)

    @asynccontextmanager
    async def timed(self, what: str) -> AsyncIterator[None]:
        """Time a block. A retrain that it asks for is called off, as that has its own row."""
        gc.collect()  # A full collection that earlier work has made due is not this block's.
        with watch_stalls(what) as stall:
            await asyncio.sleep(0)
            start = time.process_time()
            yield
            seconds = time.process_time() - start
            get_coordinator(self.hass).trainer.cancel()
            await self.hass.async_block_till_done(wait_background_tasks=True)
            await asyncio.sleep(_PAUSE)
        self.timings.append(Timing(what, seconds, stall.seconds))

    async def send(self, what: str, message: dict[str, Any]) -> Any:
        """Send any websocket command, and return its result."""
        async with self.timed(what):
            self._connection.async_handle({"id": next(self._ids), **message})
            answer = await self._answers.get()
        if not answer["success"]:
            raise RuntimeError(f"{what}: {answer['error']}")
        return answer["result"]

    async def command(self, name: str, /, **fields: Any) -> Any:
        """Send one of the integration's commands."""
        return await self.send(f"the command {name}", {"type": f"{DOMAIN}/{name}", **fields})

    async def action(self, name: str, /, response: bool = False, **data: Any) -> Any:
        """Perform one of the integration's actions, and return its response if asked to."""
        call = {"domain": DOMAIN, "service": name, "service_data": data}
        message = {"type": "call_service", "return_response": response, **call}
        return (await self.send(f"the action {name}", message)).get("response")

    def _receive(self, message: bytes | str | dict[str, Any]) -> None:
        sent = json.loads(message_to_json_bytes(message) if isinstance(message, dict) else message)
        if sent["type"] == "result":
            self._answers.put_nowait(sent)

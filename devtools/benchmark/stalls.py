"""The longest that the event loop is kept waiting."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .figures import Figure

_BEAT = 0.005


@dataclass(slots=True)
class Stall:
    """How late a short sleep ever was, the CPU time used meanwhile, and `during` which `step`."""

    step: str
    seconds: float = 0.0
    busy: float = 0.0
    during: str = ""

    def figure(self, what: str) -> Figure:
        """Return the stall beside its bar."""
        cause = (
            f"during {self.during}, and the process had the CPU for {self.busy * 1e3:.0f} ms of it"
        )
        return Figure(
            f"{what}, longest stall of the event loop", self.seconds * 1e3, 50, " ms", cause
        )


@contextmanager
def watch_stalls(step: str) -> Iterator[Stall]:
    """Keep the longest stall within the block."""
    stall = Stall(step)

    async def beat() -> None:
        while True:
            wall, cpu, step = time.perf_counter(), time.process_time(), stall.step
            await asyncio.sleep(_BEAT)
            if (late := time.perf_counter() - wall - _BEAT) > stall.seconds:
                stall.seconds, stall.during = late, step
                stall.busy = min(late, time.process_time() - cpu)

    task = asyncio.create_task(beat())
    try:
        yield stall
    finally:
        task.cancel()

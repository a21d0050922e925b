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
    """The most that the process made a short sleep late, and `during` which `step`.

    Of the time by which a sleep was `late`, only the `seconds` count in which the process had the
    CPU. The rest is the doing of other programs.
    """

    step: str
    seconds: float = 0.0
    late: float = 0.0
    during: str = ""

    def figure(self, what: str) -> Figure:
        """Return the stall beside its bar."""
        cause = f"during {self.during}; the longest by the clock was {self.late * 1e3:.0f} ms"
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
            late = time.perf_counter() - wall - _BEAT
            stall.late = max(stall.late, late)
            if (seconds := min(late, time.process_time() - cpu)) > stall.seconds:
                stall.seconds, stall.during = seconds, step

    task = asyncio.create_task(beat())
    try:
        yield stall
    finally:
        task.cancel()

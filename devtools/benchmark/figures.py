"""What a row of the benchmark is given, and what it gives back."""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil

MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True)
class Job:
    """A scratch `folder` that all rows share, the `days` of history, and the real home to replay."""

    folder: Path
    days: int
    home: Path


@dataclass(frozen=True, slots=True)
class Figure:
    """A measurement, the bar that it may not exceed (or with `at_least` must reach), and its parts."""

    what: str
    value: float
    bar: float | None
    unit: str
    detail: str
    at_least: bool = False

    @property
    def holds(self) -> bool:
        """Whether the bar is met, if there is one."""
        if self.bar is None:
            return True
        return self.value >= self.bar if self.at_least else self.value <= self.bar

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 30 else f"{self.value:.2f}"
        if self.bar is None:
            return f"     {self.what}: {value}{self.unit}\n     {self.detail}"
        bar = f"{'≥' if self.at_least else '≤'} {self.bar:,g}{self.unit}"
        verdict = "ok  " if self.holds else "MISS"
        return f"{verdict} {self.what}: {value}{self.unit} (bar {bar})\n     {self.detail}"


def in_new_process[**P, T](function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function in a new process, where no earlier work has left memory to reuse."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
        return process.submit(function, *args, **kwargs).result()


def cpu_seconds(work: Callable[[], object]) -> float:
    """Return the CPU time that some work takes, which other programs hardly disturb."""
    start = time.process_time()
    work()
    return time.process_time() - start


def watch_writes() -> Callable[[], int]:
    """Return a function that tells how many bytes the process has sent to the disk since now.

    Linux counts whole pages, so a short line that is added to a file costs 4 KB.
    """
    counters = psutil.Process().io_counters
    before: int = counters().write_bytes

    def written() -> int:
        if not (count := int(counters().write_bytes) - before):
            raise RuntimeError("No writes were counted. Set TMPDIR to a folder on a disk.")
        return count

    return written


def watch_memory() -> Callable[[], float]:
    """Return a function that tells how many MB the process's peak lies above its size now."""
    before: int = psutil.Process().memory_info().rss
    unit = 1 if sys.platform == "darwin" else 1024
    return lambda: (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit - before) / MEGABYTE

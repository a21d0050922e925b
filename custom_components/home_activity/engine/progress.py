"""Report how far long work has got, which is also its one chance to be cancelled."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

_ITEMS_A_TICK = 256
_CREEP = 0.002  # The share of what is left of a stage that one tick stands for.


class Progress:
    """Calls `report` with the share done, many times a second. Raise from it to cancel."""

    def __init__(self, report: Callable[[float], None] = lambda _: None) -> None:
        self._report = report
        self._done = self._goal = 0.0

    def stage(self, goal: float) -> None:
        """Finish the present stage, and start one that ends at `goal`."""
        self._done, self._goal = self._goal, goal
        self._report(self._done)

    def tick(self) -> None:
        """Move a little towards the end of the stage, whose length is not known beforehand."""
        self._done += (self._goal - self._done) * _CREEP
        self._report(self._done)

    def track[T](self, items: Iterable[T]) -> Iterable[T]:
        """Return the same items, such that each pass over them reports progress."""
        return _Tracked(items, self)


@dataclass(frozen=True, slots=True)
class _Tracked[T]:
    items: Iterable[T]
    progress: Progress

    def __iter__(self) -> Iterator[T]:
        # One at a time: thousands alive at once would keep the garbage collector busy.
        for count, item in enumerate(self.items):
            if count % _ITEMS_A_TICK == 0:
                self.progress.tick()
            yield item

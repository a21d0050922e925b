"""Reports how far training has got, which is also its chance to be cancelled."""

from collections.abc import Callable


class Progress:
    """Creeps towards the end of each stage, whose length is not known beforehand."""

    def __init__(self, report: Callable[[float], None]) -> None:
        self._report = report
        self._done = self._goal = 0.0

    def stage(self, goal: float) -> None:
        """Finish the present stage, and start one that ends at `goal`."""
        self._done, self._goal = self._goal, goal
        self._report(self._done)

    def tick(self) -> None:
        """Report a little more."""
        self._done += (self._goal - self._done) * 0.01
        self._report(self._done)

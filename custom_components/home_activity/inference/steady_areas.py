"""Keep a restless area from flickering to `empty`, or between two things that both go on."""

from collections import defaultdict
from collections.abc import Collection

from ..engine.rate_limit import TokenBucket
from ..engine.types.answers import EMPTY
from ..engine.types.home import MINUTE, OTHER, SLEEPING
from .write_budget import AREA_ROWS, BURST

# Lights that wait for `empty` must not burn for long, however restless the area has been.
_LONGEST_WAIT = 10 * MINUTE


class SteadyAreas:
    """Shows a leaving or a swap at once while the area has rows to spare, and else late."""

    def __init__(self) -> None:
        self._budgets: defaultdict[str, TokenBucket] = defaultdict(lambda: TokenBucket(BURST))
        self._waiting_since: dict[str, float] = {}
        self._ongoing: Collection[str] = ()

    def follow(
        self, shown: dict[str, str], new: dict[str, str], ongoing: Collection[str], now: float
    ) -> dict[str, str]:
        """Return what to show. An activity that nobody is doing any more is never kept."""
        waited, self._waiting_since = self._waiting_since, {}
        going_on, self._ongoing = set(self._ongoing).intersection(ongoing) - {SLEEPING}, ongoing
        for area, doing in new.items():
            before = shown.get(area)
            leaves = doing in {EMPTY, OTHER} and before in {OTHER, *ongoing}
            if doing == before or not (leaves or {before, doing} <= going_on):
                continue
            since = waited.get(area, now)
            # Leaving pays for the next entering too, which must never wait.
            paid = self._budgets[area].take(now, AREA_ROWS / len(new), tokens=2)
            if not paid and abs(now - since) < _LONGEST_WAIT:
                self._waiting_since[area] = since
        return new | {area: shown[area] for area in self._waiting_since}

    def entered(self, occupied: Collection[str]) -> None:
        """Start the wait of these areas afresh."""
        for area in occupied:
            self._waiting_since.pop(area, None)

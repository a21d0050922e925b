"""Keep an area that people keep passing through from flickering between `other` and `empty`."""

from collections import defaultdict
from collections.abc import Collection

from ..engine.rate_limit import TokenBucket
from ..engine.types.answers import EMPTY
from ..engine.types.home import MINUTE, OTHER
from .write_budget import AREA_ROWS, BURST

# Lights that wait for `empty` must not burn for long, however restless the area has been.
_LONGEST_WAIT = 10 * MINUTE


class SteadyAreas:
    """Lets someone's leaving show at once while the area has rows to spare, and else late."""

    def __init__(self) -> None:
        self._budgets: defaultdict[str, TokenBucket] = defaultdict(lambda: TokenBucket(BURST))
        self._waiting_since: dict[str, float] = {}

    def follow(
        self, shown: dict[str, str], new: dict[str, str], ongoing: Collection[str], now: float
    ) -> dict[str, str]:
        """Return what to show. An activity that nobody is doing any more is never kept."""
        waited, self._waiting_since = self._waiting_since, {}
        for area, doing in new.items():
            before = shown.get(area)
            if doing == before or doing not in {EMPTY, OTHER} or before not in {OTHER, *ongoing}:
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

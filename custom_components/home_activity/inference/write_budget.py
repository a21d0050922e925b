"""Keep our entities from filling the recorder, which adds a row for every state written.

Of 1,000 rows a day, these shares go to what can wait. The rest is for changes of activity.
"""

from ..engine.types.home import DAY

ATTRIBUTE_ROWS = 200
GATE_ROWS = 300
FALSE_STARTS = 80  # Two rows each, and as many again for the household.
_BURST = 6.0


class Ration:
    """One entity's allowance of rows, which refills evenly over the day."""

    def __init__(self) -> None:
        self._left = _BURST
        self._time = 0.0

    def take(self, now: float, rows_a_day: float, rows: int = 1) -> bool:
        """Spend `rows` if they are there, and say whether they were."""
        self._left = min(self._left + max(now - self._time, 0) * rows_a_day / DAY, _BURST)
        self._time = now
        if self._left < rows:
            return False
        self._left -= rows
        return True

    def give_back(self) -> None:
        """Return a row that turned out to be needed anyway."""
        self._left += 1

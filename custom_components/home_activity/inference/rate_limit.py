"""A token bucket, which thins the reports of a busy sensor."""


class TokenBucket:
    """Starts with `capacity` tokens, and refills evenly up to that."""

    __slots__ = ("_capacity", "_time", "_tokens")

    def __init__(self, capacity: float) -> None:
        self._capacity = self._tokens = capacity
        self._time = 0.0

    def take(self, now: float, per_second: float) -> bool:
        """Spend a token if there is one, and say whether there was."""
        if now > self._time:  # The clock can be set back.
            self._tokens += (now - self._time) * per_second
        if self._tokens > self._capacity:
            self._tokens = self._capacity
        self._time = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

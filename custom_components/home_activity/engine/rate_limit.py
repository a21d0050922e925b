"""A token bucket, for everything that may happen only so often."""


class TokenBucket:
    """Starts with `capacity` tokens, and refills evenly up to that."""

    __slots__ = ("_capacity", "_time", "_tokens")

    def __init__(self, capacity: float) -> None:
        self._capacity = self._tokens = capacity
        self._time = 0.0

    def take(self, now: float, per_second: float, tokens: int = 1) -> bool:
        """Spend `tokens` if they are there, and say whether they were.

        The rate is given with each call, as it may depend on the size of the home.
        """
        if now > self._time:  # The clock can be set back.
            self._tokens += (now - self._time) * per_second
        if self._tokens > self._capacity:
            self._tokens = self._capacity
        self._time = now
        if self._tokens < tokens:
            return False
        self._tokens -= tokens
        return True

    def give_back(self) -> None:
        """Return a token."""
        self._tokens += 1

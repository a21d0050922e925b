"""What the engine refuses, and why."""


class ReasonedError(Exception):
    """An English message, and the same as a `reason` with `details`, to word in any language."""

    def __init__(self, message: str = "", /, reason: str = "damaged", **details: str) -> None:
        super().__init__(message)
        self.reason, self.details = reason, details


class EngineError(Exception):
    """Base of every refusal. The message is fit to show to a user."""


class LimitError(EngineError):
    """The home has more of something than the engine takes."""

    def __init__(self, what: str, count: int, limit: int) -> None:
        super().__init__(f"Too many {what}: {count:,}, and the limit is {limit:,}.")
        self.what, self.count, self.limit = what, count, limit


class NoHistoryError(EngineError):
    """There is nothing to learn from."""


class TooFewLabelsError(EngineError):
    """The labels that fall within the history name fewer than two activities."""


class ModelError(EngineError, ReasonedError):
    """A model file is damaged, or is not one that this version reads."""

"""The most that a home may have of each thing."""

from .errors import LimitError

LIMITS = {
    "entities": 1_000,
    "areas": 100,
    "activities": 50,
    "residents": 12,
    "labels": 200_000,
}

LONGEST_ACTIVITY = 255
"""Characters. An activity is a sensor's state, and Home Assistant takes no longer one."""


def check_limit(what: str, count: int) -> None:
    """Refuse a count beyond its limit."""
    if count > LIMITS[what]:
        raise LimitError(what, count, LIMITS[what])

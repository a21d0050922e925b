"""The largest input that is read. The engine has its own limits on what a home holds."""

from datetime import UTC, datetime

from custom_components.home_activity.engine.types.home import DAY

from ..errors import InputError

MAX_ROWS = 100_000_000
MAX_LINE = 100_000
MAX_YEARS = 10
MAX_LABEL_DAYS = 300
MAX_DAYS_AFTER_HISTORY = 31
MAX_JSON_BYTES = 100_000_000
MAX_WORKBOOK_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 50_000_000_000
MAX_TAGGED_EVENTS = 1_000_000


def check_span(start: float, end: float, what: str) -> None:
    """Refuse a span that only a mistyped year explains: every minute of it would be worked through."""
    if end - start > MAX_YEARS * 366 * DAY:
        first, last = (datetime.fromtimestamp(time, UTC).date() for time in (start, end))
        raise InputError(
            f"{what} from {first} to {last}, and the limit is {MAX_YEARS} years. Is one of these dates wrong?"
        )

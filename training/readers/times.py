"""Times as people, spreadsheets and datasets spell them."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from dateutil import parser

from ..errors import InputError
from .source import DateOrder

_YEAR_LAST = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2(\d{4}|\d{2})(?!\d),?(.*)")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_DAY_NUMBER = re.compile(r"(\d{5}) (\d\d?:.*)")
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
_DEFAULTS = datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-03")
_LATEST = datetime(2200, 1, 1, tzinfo=UTC).timestamp()


def time_zone(name: str) -> ZoneInfo:
    """Return the zone of that name."""
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise InputError(
            f"{name!r} is not a time zone. Use a name such as Europe/Paris."
        ) from error


def _offset(name: str | None, seconds: int | None) -> int | None:
    if name and seconds is None:
        raise ValueError(f"{name} could be several time zones")
    return seconds


class Clock:
    """Reads one file's times. `survey` yields them all, and is only called to settle 01/02/2024."""

    def __init__(
        self,
        file: str,
        zone: ZoneInfo,
        order: DateOrder | None = None,
        survey: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self._file, self._zone, self._given_order, self._survey = file, zone, order, survey
        self._previous, self._second_pass = 0.0, False
        self.first_local = ""
        """The first time without an offset, and where it is."""
        self.saw_offset = False

    def seconds(self, text: str, line: int = 0) -> float:
        """Return seconds since the epoch, or raise ValueError."""
        try:
            moment = self._moment(text, line)
            if moment.tzinfo:
                self.saw_offset = True
                time = moment.timestamp()
            else:
                self.first_local = self.first_local or f"{self._file}:{line}: {text!r}"
                time = self._local(moment)
        except (ValueError, OverflowError) as error:
            raise ValueError(f"{text!r} is not a date and time") from error
        if not 0 <= time < _LATEST:
            raise ValueError(f"{text!r} is not between 1970 and 2200")
        self._previous = time
        return time

    def _local(self, moment: datetime) -> float:
        """In the hour that autumn repeats, take the second pass once the clock has stepped back."""
        first = moment.replace(tzinfo=self._zone).timestamp()
        second = moment.replace(tzinfo=self._zone, fold=1).timestamp()
        # A row that is merely a little out of order stays in the first pass.
        stepped_back = abs(second - self._previous) < self._previous - first
        self._second_pass = second > first and (self._second_pass or stepped_back)
        return second if self._second_pass else first

    def _moment(self, text: str, line: int) -> datetime:
        if match := _YEAR_LAST.fullmatch(text):
            text = self._year_first(match, line)
        elif match := _DAY_NUMBER.fullmatch(text):
            text = f"{self._counted(int(match[1])).date()} {match[2]}"
        elif _NUMBER.fullmatch(text):
            return self._counted(float(text.replace(",", ".")))
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            # dateutil reads "UTC+1" as POSIX does, an hour behind.
            text = re.sub(r"(UTC|GMT)(?=[+-])", "", text)
        moment: datetime
        moment, again = (
            parser.parse(text, default=default, tzinfos=_offset) for default in _DEFAULTS
        )
        if moment != again:
            raise ValueError("part of the date is missing")
        return moment

    @staticmethod
    def _counted(number: float) -> datetime:
        """Read a spreadsheet's day number, or seconds or milliseconds since the epoch."""
        if 30_000 < number < 80_000:
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400, 3))
        if number < 1e8:
            raise ValueError("too small for a time")
        return datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)

    def _year_first(self, match: re.Match[str], line: int) -> str:
        day, mark, month, year, rest = match.groups()
        order = self._given_order or ("dmy" if mark == "." else self._order)
        if order is None and int(day) != int(month):
            where = f"{self._file}:{line}" if line else self._file
            raise InputError(
                f"{where}: {match[0]!r} could be day first or month first. Pass --date-order dmy or --date-order mdy."
            )
        if order == "mdy":
            day, month = month, day
        if int(month) > 12:
            raise ValueError("no such month")
        return f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{rest}"

    @cached_property
    def _order(self) -> DateOrder | None:
        """The order that the file's dates allow, if there is just one."""
        possible: set[DateOrder] = {"dmy", "mdy"}
        for text in self._survey():
            if (match := _YEAR_LAST.fullmatch(text)) and match[2] != ".":
                first, second = int(match[1]), int(match[3])
                if first > 12 >= second:
                    possible.discard("mdy")
                elif second > 12 >= first:
                    possible.discard("dmy")
        return possible.pop() if len(possible) == 1 else None

"""A history of any length, sorted and kept on disk."""

import marshal
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import batched, islice

from custom_components.home_activity.engine.types.home import DAY, Change

from ..errors import InputError
from .limits import MAX_ROWS, MAX_YEARS

_BLOCK = 10_000
_YEAR = 366 * DAY


def is_unset_clock(time: float) -> bool:
    """Tell whether a time is from a machine that started without a clock, and so in 1970."""
    return time < _YEAR


class StoredHistory:
    """Takes changes in any order, and gives them back in time order as often as asked.

    Changes at the same time keep their order. A row that repeats an entity's
    state is no change, and only counts towards `end`.

    In a history that would be too long, rows from 1970 are left out as `wrong_days`. So are any
    that lie years from the rest, if it is `recorded` by a machine, where no year was mistyped.
    """

    def __init__(self, changes: Iterable[Change], *, recorded: bool = False) -> None:
        # An unnamed database spills to a private temporary file, which SQLite removes.
        self._db = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self.start: float | None = None
        self.end: float | None = None
        self.entities: set[str] = set()
        self.wrong_days: dict[date, int] = {}
        self._length = 0
        try:
            self._db.executescript(
                "PRAGMA journal_mode = OFF; CREATE TABLE rows (time, entity, state); CREATE TABLE blocks (data);"
            )
            if (
                self._db.executemany(
                    "INSERT INTO rows VALUES (?, ?, ?)", islice(changes, MAX_ROWS + 1)
                ).rowcount
                > MAX_ROWS
            ):
                raise InputError(f"The history has too many rows: the limit is {MAX_ROWS:,}.")
            self._drop_wrong_days(recorded)
            # Training reads the history several times, and blocks load far faster than rows.
            for block in batched(self._sorted(), _BLOCK, strict=False):
                self._db.execute("INSERT INTO blocks VALUES (?)", (marshal.dumps(block),))
                self._length += len(block)
        except sqlite3.OperationalError as error:
            raise InputError(
                f"The history could not be sorted in the temporary folder: {error}. Set TMPDIR to a folder with more room."
            ) from error

    def _drop_wrong_days(self, recorded: bool) -> None:
        first, last = self._db.execute("SELECT min(time), max(time) FROM rows").fetchone()
        if first is None or last - first <= MAX_YEARS * _YEAR:
            return
        query = f"SELECT CAST(time / {DAY} AS INTEGER) AS day, count(*) FROM rows GROUP BY day"
        rows: dict[int, int] = dict(self._db.execute(f"{query} ORDER BY day"))
        runs: list[list[int]] = []
        for day in (day for day in rows if not is_unset_clock(day * DAY)):
            if not runs or (recorded and (day - runs[-1][-1]) * DAY > _YEAR):
                runs.append([])
            runs[-1].append(day)
        kept = max(runs, key=lambda run: (len(run), sum(rows[day] for day in run)), default=[0])
        self._db.execute(
            "DELETE FROM rows WHERE time < ? OR time >= ?", (kept[0] * DAY, (kept[-1] + 1) * DAY)
        )
        for day in sorted(rows.keys() - kept):
            self.wrong_days[date(1970, 1, 1) + timedelta(day)] = rows[day]

    def _sorted(self) -> Iterator[Change]:
        states: dict[str, str] = {}
        names: dict[str, str] = {}
        time = None
        for time, entity, state in self._db.execute("SELECT * FROM rows ORDER BY time, rowid"):
            if states.get(entity) != state:
                if not states:
                    self.start = time
                states[entity] = state
                yield time, names.setdefault(entity, entity), state
        self.end, self.entities = time, set(states)

    def __iter__(self) -> Iterator[Change]:
        for (data,) in self._db.execute("SELECT data FROM blocks ORDER BY rowid"):
            yield from marshal.loads(data)

    def __len__(self) -> int:
        return self._length

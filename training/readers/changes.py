"""A history of any length, sorted and kept on disk."""

import marshal
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from itertools import batched, islice

from custom_components.home_activity.engine.types.home import Change

from ..errors import InputError
from .limits import MAX_ROWS

_BLOCK = 10_000


class StoredHistory:
    """Takes changes in any order, and gives them back in time order as often as asked.

    Changes at the same time keep their order. A row that repeats an entity's
    state is no change, and only counts towards `end`.
    """

    def __init__(self, changes: Iterable[Change]) -> None:
        # An unnamed database spills to a private temporary file, which SQLite removes.
        self._db = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self.start: float | None = None
        self.end: float | None = None
        self.entities: set[str] = set()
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
            # Training reads the history several times, and blocks load far faster than rows.
            for block in batched(self._sorted(), _BLOCK, strict=False):
                self._db.execute("INSERT INTO blocks VALUES (?)", (marshal.dumps(block),))
                self._length += len(block)
        except sqlite3.OperationalError as error:
            raise InputError(
                f"The history could not be sorted in the temporary folder: {error}. Set TMPDIR to a folder with more room."
            ) from error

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

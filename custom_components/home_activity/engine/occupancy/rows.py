"""All that the occupancy model is told of a minute."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..types.arrays import Floats, Ints, Mask


class Row(NamedTuple):
    """What was observed in one minute. The last three have a byte for each named person."""

    symbols: bytes
    """What each signal did."""
    hour: int
    door: int
    """How the outer doors stand, as an index of `DOORS`."""
    seen: bool
    """False in a gap in the record."""
    guests: bool
    readings: bytes
    """What the person's tracker says, as an index of `READINGS`."""
    rooms: bytes
    """The room that the person's room tracker names, or `NOWHERE`."""
    ages: bytes
    """Whether the room tracker changed in this minute (0), lately (1) or long ago (2)."""


class Rows:
    """Many minutes' rows, packed into a `table` of bytes. `times` are their ends."""

    def __init__(self, times: Floats, table: Ints, signals: int) -> None:
        self.times, self._table, self._signals = times, table, signals
        self.symbols, self.hours, self.doors = (
            table[:, :signals],
            *table[:, signals : signals + 2].T,
        )
        self.seen, self.guests = table[:, signals + 2 : signals + 4].T.astype(bool)
        self.readings, self.rooms, _ = np.split(table[:, signals + 4 :], 3, axis=1)
        self.counted: Mask = self.seen & ~self.guests
        """The minutes to learn from."""

    @staticmethod
    def pack(row: Row) -> bytes:
        """Return a row as one line of the table."""
        return b"".join((row.symbols, bytes(row[1:5]), *row[5:]))

    def take(self, minutes: slice | Mask) -> Rows:
        """Return only some minutes."""
        found = Rows(self.times[minutes], self._table[minutes], self._signals)
        found.counted = self.counted[minutes]
        return found

    def __len__(self) -> int:
        return len(self.times)

    def __iter__(self) -> Iterator[Row]:
        first = self._signals + 4
        named = (self._table.shape[1] - first) // 3
        for line in self._table:
            data = line.tobytes()
            hour, door, seen, guests = data[self._signals : first]
            rooms, ages = first + named, first + 2 * named
            trackers = data[first:rooms], data[rooms:ages], data[ages:]
            yield Row(data[: self._signals], hour, door, bool(seen), bool(guests), *trackers)

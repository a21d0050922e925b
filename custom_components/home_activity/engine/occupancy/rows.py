"""All that the occupancy model is told of each minute."""

from typing import Any, NamedTuple, Self

import numpy as np

from ..types.arrays import Ints, Mask


class Rows(NamedTuple):
    """What was observed, by minute. `symbols` is by signal too, and the last two by resident.

    A minute is `seen` unless it lies in a gap in the record.
    """

    symbols: Ints
    hours: Ints
    doors: Ints
    seen: Mask
    guests: Mask
    trackers: Ints
    own_trackers: Ints
    own_rooms: Ints

    @classmethod
    def parse(cls, data: bytes | bytearray, signals: int, residents: int) -> Self:
        """Read what `Observer.row` wrote: a byte for each of these, in their order."""
        table = np.frombuffer(data, np.uint8).reshape(-1, signals + 5 + 2 * residents)
        rest, flags = table[:, signals:], table[:, signals:].view(bool)
        hours, doors, trackers = rest[:, 0], rest[:, 1], rest[:, 4]
        own = rest[:, 5::2], rest[:, 6::2]
        return cls(table[:, :signals], hours, doors, flags[:, 2], flags[:, 3], trackers, *own)

    @property
    def counted(self) -> Mask:
        """Mark the minutes to learn from: those that were seen, with no guests in."""
        found: Mask = self.seen & ~self.guests
        return found

    def take(self, rows: slice | Mask) -> Self:
        """Return only some minutes."""
        columns: tuple[Any, ...] = tuple(self)
        return type(self)(*(column[rows] for column in columns))

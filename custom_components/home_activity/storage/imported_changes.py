"""Sort imported changes into the archive's days, in bounded memory."""

import marshal
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched
from operator import itemgetter
from typing import IO

from ..engine.meaning.states import MISSING
from ..engine.types.home import DAY, Change, Entity
from ..formats.collector import Collector
from ..formats.span import TICKS, Span, to_tick

_BATCH = 20_000


class ImportedChanges:
    """Changes in any order, held by UTC day in an empty temporary `file`. All of it blocks."""

    def __init__(self, file: IO[bytes], changes: Iterable[Change]) -> None:
        self._file = file
        self._offsets: defaultdict[int, list[int]] = defaultdict(list)
        self.count, self.last = 0, 0.0
        for batch in batched(changes, _BATCH, strict=False):
            days: defaultdict[int, list[Change]] = defaultdict(list)
            for change in batch:
                days[int(change[0] // DAY)].append(change)
            for day, part in days.items():
                self._offsets[day].append(file.tell())
                marshal.dump(part, file)
            self.count += len(batch)
            self.last = max(self.last, max(batch)[0])

    def spans(
        self, entities: Sequence[Entity], days: Container[int], end: float
    ) -> Iterator[tuple[int, Span]]:
        """Yield each of `days` up to `end`, with a span of the entities that are known in it."""
        states: dict[str, str] = {}
        for day in range(min(self._offsets, default=0), int(end // DAY) + 1):
            changes = self._read(day)
            if day in days and (changes or states):
                start = day * DAY if states else changes[0][0]
                stop = to_tick(min((day + 1) * DAY, end + 1 / TICKS))
                collector = Collector(to_tick(start), entities, states)
                for change in changes:
                    collector.add(*change)
                known = {key for key, state in states.items() if state not in MISSING}
                known |= {key for _, key, state in changes if state not in MISSING}
                span = replace(collector.span(stop), end=stop).clipped(collector.start, stop)
                if known:
                    yield day, span.selected({key: key for key in sorted(known)})
            states |= {key: state for _, key, state in changes}

    def _read(self, day: int) -> list[Change]:
        changes: list[Change] = []
        for offset in self._offsets.get(day, ()):
            self._file.seek(offset)
            changes += marshal.load(self._file)
        return sorted(changes, key=itemgetter(0))

"""The changes that are not on disk yet."""

import time
from collections import deque
from collections.abc import Iterable, Mapping

from ..engine.types.home import MINUTE, Entity
from ..formats.collector import Collector
from ..formats.span import Span, to_tick

_MOST_SPANS = 1_000
"""Days' worth. While the disk is full, older ones become a gap rather than fill the memory."""


class UnsavedChanges:
    """Cuts live changes into spans, leaving out time that the clock jumped over."""

    def __init__(self) -> None:
        self.spans: deque[Span] = deque(maxlen=_MOST_SPANS)
        self._entities: tuple[Entity, ...] = ()
        self._seen = time.time()
        self._offset = self._seen - time.monotonic()
        self._collector = Collector(to_tick(self._seen), (), {})

    def watch(self, entities: Iterable[Entity], states: Mapping[str, str]) -> int:
        """Follow these entities from now on, and return that tick."""
        now = self.cut()
        self._entities = tuple(entities)
        self._collector = Collector(now, self._entities, states)
        return now

    def record(self, when: float, entity: str, state: str) -> None:
        """Take a change."""
        self._check_clock()
        self._collector.add(when, entity, state)

    def cut(self) -> int:
        """End the running span and start the next, and return the tick between them."""
        self._check_clock()
        now = self._close()
        self._collector = Collector(now, self._entities, self._collector.states)
        return now

    def _close(self) -> int:
        span = self._collector.span(to_tick(self._seen))
        if span.units and span.start < span.end:
            self.spans.append(span)
        return span.end

    def _check_clock(self) -> None:
        now = time.time()
        offset = now - time.monotonic()
        if abs(offset - self._offset) > MINUTE or now < self._seen - MINUTE:
            self._close()
            self._collector = Collector(to_tick(now), self._entities, self._collector.states)
        self._seen, self._offset = now, offset

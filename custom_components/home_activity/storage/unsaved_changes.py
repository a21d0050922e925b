"""The changes that are not on disk yet."""

import time
from collections import deque
from collections.abc import Iterable, Mapping

from ..engine.types.home import MINUTE, Entity
from ..formats.collector import Collector
from ..formats.span import Span, to_tick

_MOST_STATES = 1_000_000
"""A week of a very busy home, and months of most. While the disk is full, older ones become a
gap rather than fill the memory."""

_CHECK_INTERVAL = 5
"""Seconds. Between two changes this close together, the clock has not jumped."""


class UnsavedChanges:
    """Cuts live changes into spans, leaving out time that the clock jumped over."""

    def __init__(self) -> None:
        self.spans: deque[Span] = deque()
        self._states = 0
        self._entities: tuple[Entity, ...] = ()
        self._seen, self._checked = time.time(), 0.0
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
        if not 0 <= when - self._checked < _CHECK_INTERVAL:
            self._checked = when
            self._check_clock()
        self._collector.add(when, entity, state)

    def cut(self) -> int:
        """End the running span and start the next, and return the tick between them."""
        self._check_clock()
        now = self._close()
        self._collector = Collector(now, self._entities, self._collector.states)
        return now

    def take_over(self, spans: Iterable[Span]) -> None:
        """Begin with older spans that could not be saved."""
        self.spans = deque(spans)
        self._states = sum(map(_size, self.spans))

    def forget(self, saved: Iterable[Span]) -> None:
        """Drop the oldest spans, which have been saved."""
        identities = set(map(id, saved))
        while self.spans and id(self.spans[0]) in identities:
            self._states -= _size(self.spans.popleft())

    def _close(self) -> int:
        span = self._collector.span(to_tick(self._seen))
        if span.units and span.start < span.end:
            self.spans.append(span)
            self._states += _size(span)
            while self._states > _MOST_STATES:
                self._states -= _size(self.spans.popleft())
        return span.end

    def _check_clock(self) -> None:
        now = time.time()
        offset = now - time.monotonic()
        if abs(offset - self._offset) > MINUTE or now < self._seen - MINUTE:
            self._close()
            self._collector = Collector(to_tick(now), self._entities, self._collector.states)
        self._seen, self._offset = now, offset


def _size(span: Span) -> int:
    return len(span.units) + len(span.ticks)

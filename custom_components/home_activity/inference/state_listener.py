"""Turn state changes into evidence: in one unit, at a bounded rate, and none of our own making.

The recogniser and the archive get the same changes. The archive then rounds and thins them.
"""

import time
from collections.abc import Callable, Iterable
from datetime import datetime

from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    EVENT_STATE_CHANGED,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import async_call_later

from ..engine.meaning.states import MISSING, Kind, kind_of
from ..engine.types.home import Entity
from ..formats.units import convert, convertible
from ..formats.zones import DETAILED_DOMAINS, state_of
from ..home.guests import GUESTS
from .feedback_filter import FeedbackFilter
from .rate_limit import TokenBucket

type Sink = Callable[[float, str, str], None]

# Changes a second in the long run, and how many may come at once.
_NUMBER_PACE = (0.2, 3)
_OTHER_PACE = (1.0, 31)


class _Source:
    """A watched entity, and the state that was last passed on."""

    __slots__ = ("budget", "entity", "key", "lamp", "rate", "reads_attributes", "shown", "unit")

    def __init__(self, entity: Entity, lamp: str) -> None:
        self.lamp = lamp
        self.entity, self.key, self.unit = entity, entity.id, entity.unit
        self.reads_attributes = bool(entity.unit) or entity.domain in DETAILED_DOMAINS
        numeric = kind_of(entity) in {Kind.NUMERIC, Kind.COUNTER}
        self.rate, burst = _NUMBER_PACE if numeric else _OTHER_PACE
        self.budget = TokenBucket(burst)
        self.shown = STATE_UNAVAILABLE


class StateListener:
    """Listens to the watched entities."""

    def __init__(
        self, hass: HomeAssistant, feedback: FeedbackFilter, rediscover: CALLBACK_TYPE
    ) -> None:
        self._hass, self._feedback, self._rediscover = hass, feedback, rediscover
        self._sinks: tuple[Sink, ...] = ()
        self._sources: dict[str, _Source] = {}
        self._own: dict[str, str] = {}
        self._waiting: dict[_Source, str] = {}
        self._cancel_flush: CALLBACK_TYPE | None = None

    @property
    def states(self) -> dict[str, str]:
        """What each entity is taken to be now."""
        return {source.key: source.shown for source in self._sources.values()} | self._own

    @callback
    def watch(self, entities: Iterable[Entity]) -> None:
        """Follow these entities from now on. The caller passes on their `states`."""
        before = {source.key: source for source in self._sources.values()}
        self._sources = {}
        for entity in entities:
            if entity.id == GUESTS.id:
                continue
            source = before.pop(entity.id, None)
            if source is None or source.entity != entity:
                source = _Source(entity, self._feedback.lamp_of(entity))
                source.shown = self._read(source, self._hass.states.get(entity.entity_id))
                if entity.id in self._feedback.hidden:
                    source.shown = self._feedback.reveal(entity, source.shown)[-1]
            self._sources[entity.entity_id] = source
        for key in before:
            self._feedback.hidden.pop(key, None)
        kept = set(self._sources.values())
        self._waiting = {source: state for source, state in self._waiting.items() if source in kept}

    @callback
    def set_own(self, key: str, state: str) -> None:
        """Pass on the state of a setting of ours, which counts whoever changed it."""
        self._own[key] = state
        for sink in self._sinks:
            sink(time.time(), key, state)

    @callback
    def is_hidden(self, key: str) -> bool:
        """Say whether an entity's true state is kept back, as our own output caused it."""
        return key in self._feedback.hidden

    @callback
    def listen(self, *sinks: Sink) -> CALLBACK_TYPE:
        """Pass every change to `sinks`, and return how to stop."""
        self._sinks = sinks
        unlisten = self._hass.bus.async_listen(EVENT_STATE_CHANGED, self._changed, self._is_watched)

        @callback
        def stop() -> None:
            unlisten()
            if self._cancel_flush:
                self._cancel_flush()

        return stop

    @callback
    def _is_watched(self, data: EventStateChangedData) -> bool:
        return data["entity_id"] in self._sources

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        data, feedback = event.data, self._feedback
        source = self._sources[data["entity_id"]]
        old, new = data["old_state"], data["new_state"]
        if old is None:
            self._rediscover()  # Only a state tells the class and unit of some entities.
        elif new is not None and new.state == old.state and not source.reads_attributes:
            return
        state = self._read(source, new)
        now = event.time_fired_timestamp
        if feedback.caused(source.entity, event.context, now):
            shown = self._waiting.get(source, source.shown)
            self._offer(source, now, feedback.conceal(source.entity, state, shown))
        elif source.lamp in feedback.hidden:
            # A lamp's meter reports under no context, and would give the lamp away.
            shown = STATE_UNKNOWN if feedback.hidden[source.lamp][1] in MISSING else source.shown
            self._offer(source, now, feedback.conceal(source.entity, state, shown))
        elif source.key in feedback.hidden:
            for revealed in feedback.reveal(source.entity, state):
                self._offer(source, now, revealed)
        else:
            self._offer(source, now, state)

    def _read(self, source: _Source, state: State | None) -> str:
        if state is None:
            return STATE_UNAVAILABLE
        if not source.reads_attributes:
            return state.state
        if not source.unit:
            return state_of(state.entity_id, state.state, state.attributes)
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or source.unit
        if unit == source.unit:
            return state.state
        if not convertible(str(unit), source.unit):
            self._rediscover()
        return convert(state.state, str(unit), source.unit, source.entity.device_class)

    def _offer(self, source: _Source, now: float, state: str) -> None:
        """Pass a state on, or keep the newest for later if its entity is over its rate."""
        if self._waiting:
            self._waiting.pop(source, None)
        if state == source.shown:
            return
        if not source.budget.take(now, source.rate):
            self._waiting[source] = state
            if self._cancel_flush is None:
                self._cancel_flush = async_call_later(self._hass, 1, self._flush)
            return
        source.shown = state
        for sink in self._sinks:
            sink(now, source.key, state)

    @callback
    def _flush(self, _: datetime) -> None:
        self._cancel_flush = None
        now = time.time()
        for source, state in list(self._waiting.items()):
            self._offer(source, now, state)

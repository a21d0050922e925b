"""Follows changes of state, and keeps what the features of any later moment need.

Every memory decays exponentially, so a change costs a few scalar operations, and a feature
depends on the history and the moment alone, never on how often it was asked for.
"""

from collections.abc import Sequence
from math import exp

from ..meaning.states import MISSING, Kind, is_on, marks_movement, number, senses_presence
from ..types.home import DAY, MINUTE, Entity, Home
from .channels import Channel
from .history import COUNT_TIME, MEAN_TIMES, NEVER, Memory, Spotlight

_T0, _T1, _T2, _T3 = MEAN_TIMES
_UNSEEN = 30 * MINUTE
_LARGEST_STEP = 20.0  # In a counter's large steps. More is a glitch, or a meter swapped.


class _Input:
    """One entity's channels and last known state."""

    __slots__ = (
        "by_hand", "channels", "entity", "first", "kind", "known", "moves", "reading",
        "since", "state",
    )  # fmt: skip

    def __init__(self, entity: Entity, kind: Kind, first: int) -> None:
        self.entity, self.kind, self.first = entity, kind, first
        self.channels: list[Channel] = []
        self.moves = marks_movement(entity)
        self.by_hand = self.moves and entity.device_class != "motion"
        self.known = False
        self.state, self.since, self.reading = "", NEVER, 0.0


class Tracker:
    """The recent past of every channel."""

    def __init__(self, home: Home, channels: Sequence[Channel]) -> None:
        entities = {entity.id: entity for entity in home.entities}
        self.inputs: dict[str, _Input] = {}
        for index, channel in enumerate(channels):
            if channel.entity not in self.inputs:
                self.inputs[channel.entity] = _Input(entities[channel.entity], channel.kind, index)
            self.inputs[channel.entity].channels.append(channel)
        self.memory = Memory(channels, [senses_presence(entities[c.entity]) for c in channels])
        self.started: float | None = None
        # Indexing a memoryview is several times quicker than indexing its array.
        self._cells = memoryview(self.memory.table.reshape(-1)).cast("B").cast("d")
        self._count = len(channels)
        self._busy_minute = NEVER
        self._vacuums = {e.id: e for e in home.entities if e.domain == "vacuum"}
        self._cleaning: set[str] = set()

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state. The first one, and the first after a gap, are not movement."""
        if self.started is None:
            self.started = time
        if entity in self._vacuums:
            cleaning = is_on(self._vacuums[entity], state)
            (self._cleaning.add if cleaning else self._cleaning.discard)(entity)
        item = self.inputs.get(entity)
        if item is None or (item.known and state == item.state):
            return
        if item.kind is Kind.EVENT:
            self._press(item, time, state)
        elif item.kind is Kind.TEXT:
            self._text(item, time, state)
        elif item.kind is Kind.BINARY:
            self._switch(item, time, state)
        else:
            self._measure(item, time, state)

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        self.memory.shift(seconds)
        if self.started is not None:
            self.started += seconds
        for item in self.inputs.values():
            item.since += seconds

    def lost(self, now: float) -> list[str]:
        """Return the entities that have had no usable state for a day."""
        start = now if self.started is None else self.started
        return [
            key
            for key, item in self.inputs.items()
            if not item.known and now - max(item.since, start) >= DAY
        ]

    def _switch(self, item: _Input, time: float, state: str) -> None:
        on = is_on(item.entity, state)
        if on is None:
            self._lose(item, time)
            return
        if on and self._cleaning and item.entity.device_class == "motion":
            return  # That was the robot.
        moved = item.known and on != item.reading
        self._update(item.first, time, on, moved)
        if moved and item.moves:
            self._spotlight(item, time)
        elif on and not item.reading and item.by_hand and senses_presence(item.entity):
            self._found_occupied(item, max(item.since, time - _UNSEEN))
        item.known, item.state, item.since, item.reading = True, state, time, on

    def _text(self, item: _Input, time: float, state: str) -> None:
        if state in MISSING:
            self._lose(item, time)
            return
        for index, channel in enumerate(item.channels, item.first):
            on = state == channel.value
            self._update(index, time, on, item.known and (on or item.state == channel.value))
        item.known, item.state, item.since = True, state, time

    def _press(self, item: _Input, time: float, state: str) -> None:
        # `unknown` is a button that was never pressed, and its next state is a real press.
        if state in MISSING and state != "unknown":
            self._lose(item, time)
            return
        pressed = item.known and state != "unknown"
        self._update(item.first, time, 0.0, pressed, float(pressed))
        if pressed:
            self._spotlight(item, time)
        item.known, item.state, item.since = True, state, time

    def _measure(self, item: _Input, time: float, state: str) -> None:
        value = number(state)
        if value is None:
            self._lose(item, time)
            return
        channel = item.channels[0]
        if item.kind is Kind.COUNTER:
            # A fall is a reset, and what was used during a gap was not used just now.
            step = (value - item.reading) / channel.span if item.known else 0.0
            step = step if 0 < step < _LARGEST_STEP else 0.0
            self._update(item.first, time, 0.0, step > 0, step)
        else:
            value = channel.scaled(value)
            jumped = item.known and abs(value - item.reading) > 0.4 * channel.swing
            self._update(item.first, time, value, jumped)
        item.known, item.state, item.since, item.reading = True, state, time, value

    def _lose(self, item: _Input, time: float) -> None:
        if item.known:
            item.known, item.since = False, time
            self.memory.known[item.first : item.first + len(item.channels)] = 0

    def _update(
        self, at: int, time: float, level: float, moved: bool, impulse: float = 0.0
    ) -> None:
        """Bring a channel's decaying memories up to `time`, then set its level."""
        cells, n = self._cells, self._count
        age = time - cells[at + n]
        if age < 0:
            age = 0.0
        # The rows are those of `Memory.table`. Each mean is kept as its lag behind the level.
        drop = cells[at] - level if cells[at + n] > NEVER / 2 else 0.0
        cells[at], cells[at + n], cells[at + 2 * n] = level, time, 1.0
        cells[at + 5 * n] = cells[at + 5 * n] * exp(-age / COUNT_TIME) + moved
        cells[at + 6 * n] = cells[at + 6 * n] * exp(-age / _T0) + drop + impulse
        cells[at + 7 * n] = cells[at + 7 * n] * exp(-age / _T1) + drop + impulse / 2
        cells[at + 8 * n] = cells[at + 8 * n] * exp(-age / _T2) + drop + impulse / 6
        cells[at + 9 * n] = cells[at + 9 * n] * exp(-age / _T3) + drop + impulse / 24
        if moved or drop or cells[at + 4 * n] == NEVER:
            cells[at + 4 * n] = self.memory.busy
            self.memory.settled[at] = time
        if moved:
            cells[at + 3 * n] = time

    def _found_occupied(self, item: _Input, since: float) -> None:
        """Take a bed or a seat that filled while unseen to have done so as the gap began."""
        memory = self.memory
        memory.table[6:, item.first] = 0
        if memory.last_by_hand is None or memory.last_by_hand.time < since:
            memory.last_by_hand = Spotlight(item.first, since)
        if memory.last is None or memory.last.time < since:
            memory.last = Spotlight(item.first, since)

    def _spotlight(self, item: _Input, time: float) -> None:
        memory = self.memory
        memory.last = Spotlight(item.first, time)
        if item.by_hand:
            memory.last_by_hand = memory.last
        if time // MINUTE != self._busy_minute:
            self._busy_minute = time // MINUTE
            memory.busy += 1

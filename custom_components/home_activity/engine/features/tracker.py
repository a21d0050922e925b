"""Follow the entities' states, and pass what they mean to the channels' history."""

from collections.abc import Sequence

from ..meaning import traits
from ..meaning.states import (
    MISSING,
    NO_EVENT_YET,
    Kind,
    effective_state,
    is_off_when_unavailable,
    is_on,
    number,
)
from ..parameters import features as params
from ..types.home import Entity, Home
from .channels import Channel
from .history import NEVER, ChannelHistory

_NUMBERS = (Kind.NUMERIC, Kind.COUNTER)


class _Input:
    """One entity's channels and last known state."""

    __slots__ = (
        "by_hand", "channels", "entity", "first", "kind", "known", "moves", "reading",
        "since", "state",
    )  # fmt: skip

    def __init__(self, entity: Entity, kind: Kind, first: int) -> None:
        self.entity, self.kind, self.first = entity, kind, first
        self.channels: list[Channel] = []
        self.moves = traits.marks_movement(entity)
        self.by_hand = traits.needs_a_person(entity)
        self.known = False
        self.state, self.since, self.reading = "", NEVER, 0.0


class Tracker:
    """Each input's last state, and the `history` of every channel."""

    def __init__(self, home: Home, channels: Sequence[Channel]) -> None:
        entities = {entity.id: entity for entity in home.entities}
        self.inputs: dict[str, _Input] = {}
        for index, channel in enumerate(channels):
            if channel.entity not in self.inputs:
                self.inputs[channel.entity] = _Input(entities[channel.entity], channel.kind, index)
            self.inputs[channel.entity].channels.append(channel)
        self.history = ChannelHistory(
            channels, [traits.senses_presence(entities[c.entity]) for c in channels]
        )
        self.started: float | None = None
        self.vacuums = {e.id: e for e in home.entities if traits.is_vacuum(e)}
        self._cleaning: set[str] = set()
        self._always_on = [i for i in self.inputs.values() if not is_off_when_unavailable(i.entity)]
        self._switched_off: dict[str, _Input] = {}

    def observe(self, time: float, entity: str, state: str) -> bool:
        """Take in a state, and say whether it is news, which one more number is not.

        The first state, and the first after a gap, are not movement.
        """
        if self.started is None:
            self.started = time
        if entity in self.vacuums:
            cleaning = is_on(self.vacuums[entity], state)
            (self._cleaning.add if cleaning else self._cleaning.discard)(entity)
        item = self.inputs.get(entity)
        if item is None:
            return False
        if state in MISSING and effective_state(item.entity, state) != state:
            self._switched_off[entity] = item
            self._follow_the_record(time)
            return True
        if self._switched_off:
            self._switched_off.pop(entity, None)
        was_known = item.known
        if was_known and state == item.state:
            return False
        if item.kind is Kind.EVENT:
            self._press(item, time, state)
        elif item.kind is Kind.TEXT:
            self._text(item, time, state)
        elif item.kind is Kind.BINARY:
            self._switch(item, time, state)
        else:
            self._measure(item, time, state)
        if self._switched_off and item.known != was_known:
            self._follow_the_record(time)
        return item.known != was_known or item.kind not in _NUMBERS

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        self.history.shift(seconds)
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
            if not item.known and now - max(item.since, start) >= params.FAULT_TIME
            if key not in self._switched_off
        ]

    def _follow_the_record(self, time: float) -> None:
        """Read an unavailable television as off, except in a gap, where all else is missing too."""
        recording = not self._always_on or any(item.known for item in self._always_on)
        for item in self._switched_off.values():
            if not recording:
                self._lose(item, time)
            elif not (item.known and item.state == "off"):
                self._text(item, time, "off")

    def _switch(self, item: _Input, time: float, state: str) -> None:
        on = is_on(item.entity, state)
        if on is None:
            self._lose(item, time)
            return
        if on and self._cleaning and traits.vacuum_sets_off(item.entity):
            return  # That was the robot.
        moved = item.known and on != item.reading
        self.history.update(item.first, time, on, moved)
        if moved and item.moves:
            self.history.mark_movement(item.first, time, item.by_hand)
        elif on and not item.reading and item.by_hand and traits.senses_presence(item.entity):
            self.history.mark_occupied_since(item.first, max(item.since, time - params.UNSEEN_TIME))
        item.known, item.state, item.since, item.reading = True, state, time, on

    def _text(self, item: _Input, time: float, state: str) -> None:
        if state in MISSING:
            self._lose(item, time)
            return
        for index, channel in enumerate(item.channels, item.first):
            on = state == channel.value
            self.history.update(index, time, on, item.known and (on or item.state == channel.value))
        item.known, item.state, item.since = True, state, time

    def _press(self, item: _Input, time: float, state: str) -> None:
        if state in MISSING and state != NO_EVENT_YET:
            self._lose(item, time)
            return
        by_robot = bool(self._cleaning) and traits.vacuum_sets_off(item.entity)
        pressed = item.known and state != NO_EVENT_YET and not by_robot
        self.history.update(item.first, time, 0.0, pressed, float(pressed))
        if pressed:
            self.history.mark_movement(item.first, time, item.by_hand)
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
            step = step if 0 < step < params.LARGEST_STEP else 0.0
            self.history.update(item.first, time, 0.0, step > 0, step)
        else:
            value = channel.scaled(value)
            jumped = item.known and abs(value - item.reading) > params.JUMP_SHARE * channel.swing
            self.history.update(item.first, time, value, jumped)
        item.known, item.state, item.since, item.reading = True, state, time, value

    def _lose(self, item: _Input, time: float) -> None:
        if item.known:
            item.known, item.since = False, time
            self.history.mark_missing(item.first, len(item.channels), time)

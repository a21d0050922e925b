"""Follow one signal's entities, and name what it did in a minute."""

import math
from collections import deque

from ..meaning.reader import StateReader
from ..meaning.sensors import Sensor
from ..meaning.states import MISSING, NO_EVENT_YET
from ..meaning.traits import senses_presence, vacuum_sets_off
from ..parameters import sensors as params
from ..types.home import MINUTE
from .model import (
    ACTIVE,
    BLIND,
    CONTEXTS,
    IDLE,
    LONG,
    NO_MOVEMENT,
    OFF,
    ON,
    OUTCOMES,
    OVERTAKEN,
    RECENT,
    Signal,
)

NEVER = -math.inf
_NO_CONTEXT, _FAULTY = CONTEXTS, CONTEXTS + 1


class Member:
    """One of a signal's entities. `on` is `None` while its state is not known."""

    __slots__ = ("_ends_by_itself", "_momentary", "_reader", "on", "sensor", "signal", "state")

    def __init__(self, sensor: Sensor, signal: LiveSignal, threshold: float | None) -> None:
        self.sensor, self.signal = sensor, signal
        self._reader = StateReader(sensor, threshold)
        self._momentary = sensor.momentary
        self.on: bool | None = None
        self._ends_by_itself = sensor.entity.domain == "sensor" or senses_presence(sensor.entity)
        self.state = ""
        signal.members.append(self)
        signal.vacuumed |= vacuum_sets_off(sensor.entity)

    def take(self, time: float, state: str) -> tuple[bool, bool]:
        """Take in a new state. Say whether it follows a known one, and whether it is a pulse."""
        stored, before, self.state = self.signal.stored, self.on, state
        if self._momentary:
            self.on = False if state == NO_EVENT_YET or state not in MISSING else None
        else:
            on = self._reader.read(time, state)
            self.on = on if on is None else on != stored.inverted
        if before is None or self.on is None:
            return False, False
        if self._momentary:
            return True, state != NO_EVENT_YET
        changed = stored.pulse and self.on != before
        # Closing a door takes a hand, while a kettle or a motion sensor turns off by itself.
        return True, changed and (self.on or not self._ends_by_itself)


class LiveSignal:
    """How a signal stands. `lengths` holds the seconds of its latest spells."""

    def __init__(self, index: int, stored: Signal) -> None:
        self.index, self.stored = index, stored
        self.is_movement = stored.role not in NO_MOVEMENT
        self._overtaken_in = stored.overtaken_in
        self.members: list[Member] = []
        self.vacuumed = self.fires_by_itself = False
        self.seconds_on = 0.0
        self.on: bool | None = None
        self.started = self.ended = self._busy_since = NEVER
        self.lengths: deque[float] = deque(maxlen=params.HOLD_SAMPLES[1])
        self._longest = params.LONGEST_ON.get(stored.role, params.USUAL_LONGEST_ON)
        self._context, self._fresh = _NO_CONTEXT, False

    @property
    def at_rest(self) -> bool:
        """Whether its symbol stays the same until its next change."""
        return self.on is None or self._context == OFF

    @property
    def is_trusted(self) -> bool:
        """False while the signal fires by itself, or has been on for longer than any real use."""
        return not self.fires_by_itself and self._context != _FAULTY

    def pulse(self, time: float) -> None:
        """Start, and end at once."""
        self._start(time)
        self.ended = time
        self.lengths.append(0.0)

    def update(self, time: float, known: bool, hidden: bool) -> bool:
        """Follow the members, and say whether it started. It cannot if they were not `known`."""
        states = [member.on for member in self.members if member.on is not None]
        return self.set(
            time, any(states) and not (hidden or self.stored.pulse) if states else None, known
        )

    def set(self, time: float, on: bool | None, known: bool = True) -> bool:
        """Turn on or off, or become unknown, and say whether it started."""
        before, self.on = self.on, on
        if self.on and not before:
            if known:
                self._start(time)
                return True
            if before is not None or time - self.ended > params.LONG_TIME:
                self.started = self._busy_since = time
        elif before and not self.on:
            self.ended = time
            self.seconds_on += time - self.started
            if known:
                self.lengths.append(time - self.started)
        return False

    def symbol(self, now: float, elsewhere: float) -> int:
        """Return its symbol for the minute up to `now`. `elsewhere` is another room's last start."""
        context = self._context
        if self.on is None or context == _FAULTY or (context == _NO_CONTEXT and not self._fresh):
            return BLIND
        if context == _NO_CONTEXT or (
            context == ON and self._fresh
        ):  # A new start is no mere hold.
            context = RECENT
        if not (self._fresh or self.on):
            return context * OUTCOMES + IDLE
        overtaken = context in self._overtaken_in and elsewhere > max(self.started, now - MINUTE)
        return context * OUTCOMES + (OVERTAKEN if overtaken else ACTIVE)

    def end_minute(self, now: float, door_used: float) -> None:
        """Start a new minute."""
        self._context, self._fresh = self._next_context(now, door_used), False

    def shift(self, seconds: float) -> None:
        """Move every remembered time."""
        self.started += seconds
        self.ended += seconds
        self._busy_since += seconds

    def _start(self, time: float) -> None:
        if time - self.ended > params.RECENT_TIME or self.stored.hold > params.NO_HOLD:
            self._busy_since = time
        self.started, self._fresh = time, True

    def _next_context(self, now: float, door_used: float) -> int:
        if self.on is None:
            return _NO_CONTEXT
        if not self.on and now - self.ended > params.RECENT_TIME:
            return OFF
        busy, hold = (now if self.on else self.ended) - self._busy_since, self.stored.hold
        if busy > self._longest:
            return _FAULTY
        if not self.on:
            chatters = busy > params.LONG_TIME and now - self.ended < MINUTE
            return LONG if chatters and self.stored.role != "motion" else RECENT
        # Whoever left by the door may have set it off on the way out.
        if now + MINUTE - max(self.started, door_used + params.DOOR_GRACE) <= hold:
            return _NO_CONTEXT
        return LONG if busy > params.LONG_TIME else ON

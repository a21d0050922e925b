"""Turn changes of state into one row of symbols a minute, live or from a history."""

import math
from array import array
from collections import deque
from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

import numpy as np

from ..meaning.reader import StateReader
from ..meaning.roles import Role
from ..meaning.rooms import room_kinds
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import MISSING, NO_EVENT_YET, is_off_when_unavailable
from ..meaning.traits import vacuum_sets_off
from ..parameters import occupancy as params
from ..types.arrays import Floats, Ints, Mask
from ..types.home import MINUTE, History, Home
from .model import (
    ACTIVE,
    BLIND,
    CONTEXTS,
    IDLE,
    LONG,
    OFF,
    ON,
    OUTCOMES,
    OVERTAKEN,
    RECENT,
    Occupancy,
    Signal,
)
from .trackers import Trackers

DOORS = tuple(params.LEAVING)
SHUT, USED, LEFT, UNWATCHED = range(len(DOORS))

_NEVER = -math.inf
_NO_CONTEXT, _FAULTY = CONTEXTS, CONTEXTS + 1
_QUARTER = 15 * MINUTE  # Every time zone's hours start on one.
_OF_NO_ROOM = ("light", "charging", "focus", "whereabouts", "tv")


class Rows(NamedTuple):
    """What was observed, by minute. `symbols` is by signal too, and the last two by resident."""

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
        """Read what `Observer.row` wrote."""
        table = np.frombuffer(data, np.uint8).reshape(-1, signals + 5 + 2 * residents)
        rest, flags = table[:, signals:], table[:, signals:].view(bool)
        hours, doors, trackers = rest[:, 0], rest[:, 1], rest[:, 4]
        own = rest[:, 5::2], rest[:, 6::2]
        return cls(table[:, :signals], hours, doors, flags[:, 2], flags[:, 3], trackers, *own)

    def take(self, rows: slice) -> Self:
        """Return only some minutes."""
        return type(self)(*(np.asarray(column)[rows] for column in self))


class _Member:
    """One entity, and its last state."""

    __slots__ = ("on", "reader", "sensor", "signal", "state", "vacuumed")

    def __init__(self, sensor: Sensor, signal: _Signal) -> None:
        self.sensor, self.signal, self.reader = sensor, signal, StateReader(sensor)
        self.vacuumed = vacuum_sets_off(sensor.entity)
        self.on: bool | None = None
        self.state = ""


class _Signal:
    """How one signal stands. It is `fresh` if it has started in the present minute."""

    def __init__(self, index: int, signal: Signal) -> None:
        self.index, self.area, self.role = index, signal.area, signal.role
        self.pulse, self.hold, self.inverted = signal.pulse, signal.hold, signal.inverted
        self.longest = params.LONGEST_ON.get(signal.role, params.USUAL_LONGEST_ON)
        self.members: list[_Member] = []
        self.on: bool | None = None
        self.started = self.ended = self.busy_since = _NEVER
        self.context, self.fresh, self.vacuumed = _NO_CONTEXT, False, False
        self.lengths: deque[float] = deque(maxlen=params.HOLD_SAMPLES[1])


class Observer:
    """Follows the entities. `row` may be asked for at any time, and changes nothing."""

    def __init__(self, home: Home, occupancy: Occupancy, residents: Sequence[str]) -> None:
        sensors, entities = sensors_of(home), {entity.id: entity for entity in home.entities}
        self._zone = ZoneInfo(home.time_zone)
        self._trackers = Trackers(home, sensors, residents, occupancy.rooms)
        kinds = room_kinds(home.entities, home.areas)
        self._bedrooms = {area for area, kind in kinds.items() if kind == "bedroom"}
        self._signals = [_Signal(*pair) for pair in enumerate(occupancy.signals)]
        steam = {sensor.entity.id for sensor in sensors if sensor.role is Role.STEAM}
        self._members: dict[str, _Member] = {}
        for signal, stored in zip(self._signals, occupancy.signals, strict=True):
            for key in stored.entities:
                role = Role.STEAM if key in steam else Role[stored.role.upper()]
                sensor = Sensor(entities[key], role, "other")
                signal.members.append(member := _Member(sensor, signal))
                signal.vacuumed |= member.vacuumed
                self._members[key] = member
        self._doors = [self._members[key] for key in occupancy.doors]
        if contacts := [door for door in self._doors if door.sensor.entity.domain != "lock"]:
            self._doors = contacts  # A lock also turns by itself.
        self._witnesses = [
            member
            for member in self._members.values()
            if not is_off_when_unavailable(member.sensor.entity)
        ]
        self._modes = {
            s.entity.id: (s, StateReader(s))
            for s in sensors
            if s.role in (Role.VACUUM, Role.ART_MODE)
        }
        self._cleaning: set[str] = set()
        self._showing_art: set[str] = set()
        self._door_used = self._cleaned = _NEVER
        self._left = self._outward = False
        self._motion = [signal for signal in self._signals if signal.role == "motion"]
        self._last_start, self._last_elsewhere = (_NEVER, ""), _NEVER
        self._symbols = bytearray([BLIND] * len(self._signals))
        self._unsettled: set[_Signal] = set()
        self._hour = (_NEVER, 0)

    @property
    def lengths(self) -> list[Sequence[float]]:
        """The seconds for which each signal was on, the last times that it was."""
        return [signal.lengths for signal in self._signals]

    @property
    def is_blind(self) -> bool:
        """Whether no signal is known, as in a gap in the record."""
        return all(member.on is None for member in self._witnesses or self._members.values())

    @property
    def stranger_is_home(self) -> bool:
        """Whether there are guests, or a person who is no resident is at home."""
        return self._trackers.stranger_is_home

    def reads(self, entity: str) -> bool:
        """Say whether an entity bears on the rows."""
        return entity in self._members or entity in self._trackers.sensors or entity in self._modes

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state. The first one, and the first after a gap, start nothing."""
        if entity in self._trackers.sensors:
            self._trackers.observe(time, entity, state)
        if member := self._members.get(entity):
            if state != member.state:
                self._change(member, time, state)
        elif entity in self._modes:
            self._change_mode(*self._modes[entity], time, state)

    def row(self, now: float) -> bytes:
        """Return the symbols of the minute that would end at `now`."""
        symbols = self._symbols.copy()
        for signal in self._unsettled:
            symbols[signal.index] = self._symbol(signal, now)
        if now // _QUARTER != self._hour[0]:
            self._hour = now // _QUARTER, datetime.fromtimestamp(now, self._zone).hour
        symbols += bytes((self._hour[1], self._door(now), not self.is_blind))
        return bytes(symbols + self._trackers.columns)

    def end_minute(self, now: float) -> None:
        """Start a new minute."""
        self._trackers.end_minute()
        self._left = self._outward and now - self._door_used < MINUTE
        for signal in list(self._unsettled):
            signal.context, signal.fresh = self._context(signal, now), False
            if signal.on is None or (signal.context == OFF and not self._is_cleaning(now)):
                self._symbols[signal.index] = BLIND if signal.on is None else OFF * OUTCOMES + IDLE
                self._unsettled.remove(signal)

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        for signal in self._signals:
            signal.started += seconds
            signal.ended += seconds
            signal.busy_since += seconds
        self._door_used += seconds
        self._cleaned += seconds
        self._last_start, self._last_elsewhere = (_NEVER, ""), _NEVER

    def _change(self, member: _Member, time: float, state: str) -> None:
        signal, before = member.signal, member.on
        if signal.role == "whereabouts":
            area = self._trackers.area_named(state)
            member.on = area in self._bedrooms if area else None
        elif member.sensor.momentary:
            member.on = False if state == NO_EVENT_YET or state not in MISSING else None
        else:
            on = member.reader.read(time, state)
            member.on = on if on is None else on != signal.inverted
        member.state = state
        known = before is not None and member.on is not None
        if known and member.sensor.momentary:
            used = state != NO_EVENT_YET
        elif member.sensor.entity.domain == "sensor":  # A kettle also turns off by itself.
            used = known and signal.pulse and bool(member.on and not before)
        else:
            used = known and signal.pulse and member.on != before
        if used:
            self._start(signal, time)
            signal.ended = time
            if member in self._doors:
                self._use_door(time, bool(member.on))
        self._update(signal, time, known)

    def _use_door(self, time: float, opened: bool) -> None:
        """Whoever leaves is seen before the door opens, and whoever comes in after it."""
        if opened or time - self._door_used > params.DOOR_GRACE:
            before = time - params.DOOR_LEAD
            self._outward = not self._motion or any(
                signal.on is None
                or (
                    signal.started < before
                    and (signal.on or time - signal.ended < params.RECENT_TIME)
                )
                for signal in self._motion
            )
        self._door_used, self._left = time, False

    def _update(self, signal: _Signal, time: float, known: bool) -> None:
        states = [member.on for member in signal.members if member.on is not None]
        hidden = signal.pulse or (signal.role == "tv" and signal.area in self._showing_art)
        before, signal.on = signal.on, any(states) and not hidden if states else None
        if signal.on and not before:
            if known:
                self._start(signal, time)
            elif before is not None or time - signal.ended > params.LONG_TIME:
                signal.started = signal.busy_since = time
        elif before and not signal.on:
            signal.ended = time
            if known:
                signal.lengths.append(time - signal.started)
        self._unsettled.add(signal)

    def _start(self, signal: _Signal, time: float) -> None:
        if time - signal.ended > params.RECENT_TIME or signal.hold > params.NO_HOLD:
            signal.busy_since = time
        signal.started, signal.fresh = time, True
        if signal.pulse:
            signal.lengths.append(0.0)
        if signal.role not in _OF_NO_ROOM:
            if signal.role != "exit" and time > self._door_used + params.DOOR_GRACE:
                self._outward = False
            if signal.area != self._last_start[1]:
                self._last_elsewhere = self._last_start[0]
            self._last_start = time, signal.area

    def _change_mode(self, sensor: Sensor, reader: StateReader, time: float, state: str) -> None:
        on = reader.read(time, state)
        if sensor.role is Role.ART_MODE:
            (self._showing_art.add if on else self._showing_art.discard)(sensor.entity.area)
            for signal in self._signals:
                if signal.role == "tv":
                    self._update(signal, time, signal.on is not None)
        elif on or sensor.entity.id in self._cleaning:
            (self._cleaning.add if on else self._cleaning.discard)(sensor.entity.id)
            self._cleaned = time
            self._unsettled.update(self._signals)

    def _is_cleaning(self, now: float) -> bool:
        return bool(self._cleaning) or now - self._cleaned <= params.VACUUM_TIME

    def _context(self, signal: _Signal, now: float) -> int:
        if signal.on is None:
            return _NO_CONTEXT
        if not signal.on and now - signal.ended > params.RECENT_TIME:
            return OFF
        busy = (now if signal.on else signal.ended) - signal.busy_since
        if busy > signal.longest:
            return _FAULTY
        if not signal.on:
            chatters = busy > params.LONG_TIME and now - signal.ended < MINUTE
            return LONG if chatters and signal.hold <= params.NO_HOLD else RECENT
        # Whoever left by the door may have set it off on the way out.
        if now + MINUTE - max(signal.started, self._door_used + params.DOOR_GRACE) <= signal.hold:
            return _NO_CONTEXT
        return LONG if busy > params.LONG_TIME else ON

    def _symbol(self, signal: _Signal, now: float) -> int:
        context = signal.context
        if signal.on is None or context == _FAULTY or (signal.vacuumed and self._is_cleaning(now)):
            return BLIND
        if context == _NO_CONTEXT:
            if not signal.fresh:
                return BLIND
            context = RECENT
        if not (signal.fresh or signal.on):
            return context * OUTCOMES + IDLE
        time, area = self._last_start
        elsewhere = self._last_elsewhere if area == signal.area else time
        late = elsewhere > max(signal.started, now - MINUTE) and signal.role not in _OF_NO_ROOM
        return context * OUTCOMES + (OVERTAKEN if late else ACTIVE)

    def _door(self, now: float) -> int:
        if now - self._door_used <= params.DOOR_TIME:
            return LEFT if self._left else USED
        return SHUT if self._doors and all(door.on is False for door in self._doors) else UNWATCHED


def observe_history(
    home: Home, occupancy: Occupancy, residents: Sequence[str], history: History, end: float
) -> tuple[Floats, Rows]:
    """Return the whole minutes up to `end`, but for long gaps, and their rows."""
    observer, times, data = Observer(home, occupancy, residents), array("d"), bytearray()
    due = None
    for time, entity, state in chain(history, [(end + MINUTE, "", "")]):
        if due is None:
            due = math.ceil(time / MINUTE) * MINUTE
        stop = (
            due + params.LONGEST_GAP
            if time - due > params.LONGEST_GAP and observer.is_blind
            else time
        )
        while due < stop:
            times.append(due)
            data += observer.row(due)
            observer.end_minute(due)
            due += MINUTE
        if due < time:
            due = math.ceil(time / MINUTE) * MINUTE
        observer.observe(time, entity, state)
    return np.array(times), Rows.parse(data, len(occupancy.signals), len(residents))

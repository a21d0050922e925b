"""Turn changes of state into one row of symbols a minute, live or from a history."""

import math
from array import array
from datetime import datetime
from itertools import chain
from zoneinfo import ZoneInfo

import numpy as np

from ..meaning.reader import StateReader
from ..meaning.roles import Role
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import is_off_when_unavailable
from ..parameters import sensors as params
from ..types.home import MINUTE, History, Home
from .doors import OuterDoors, ShutRoom
from .model import BLIND, DOORWAY, SHUT_IN, Occupancy
from .movements import Movements
from .rows import Row, Rows
from .signals import NEVER, LiveSignal, Member
from .trackers import Trackers

_QUARTER = 15 * MINUTE  # Every time zone's hours start on one.


class Observer:
    """Follows the entities. `row` may be asked for at any time, and changes nothing."""

    def __init__(self, home: Home, occupancy: Occupancy) -> None:
        sensors, entities = sensors_of(home), {entity.id: entity for entity in home.entities}
        self._zone = ZoneInfo(home.time_zone)
        self.signals = [LiveSignal(*pair) for pair in enumerate(occupancy.signals)]
        steam = {sensor.entity.id for sensor in sensors if sensor.role is Role.STEAM}
        thresholds = dict(occupancy.thresholds)
        self._members: dict[str, Member] = {}
        for signal in self.signals:
            for key in signal.stored.entities:
                name = "motion" if signal.stored.role == DOORWAY else signal.stored.role
                role = Role.STEAM if key in steam else Role[name.upper()]
                sensor = Sensor(entities[key], role, "other")
                self._members[key] = Member(sensor, signal, thresholds.get(key))
        self.doors = OuterDoors([self._members[key] for key in occupancy.doors], self.signals)
        self.trackers = Trackers(home, sensors, occupancy.rooms, self.doors, self.signals)
        shut_in = (one for one in self.signals if one.stored.role == SHUT_IN)
        self._shut_rooms = {one.stored.area: ShutRoom(one, self.signals) for one in shut_in}
        self.movements = Movements([room.area for room in occupancy.rooms], self.signals)
        members = list(self._members.values())
        telling = [one for one in members if not is_off_when_unavailable(one.sensor.entity)]
        self._witnesses = telling or members
        modes = (sensor for sensor in sensors if sensor.role in (Role.VACUUM, Role.ART_MODE))
        self._modes = {sensor.entity.id: (sensor, StateReader(sensor)) for sensor in modes}
        self._cleaning: set[str] = set()
        self._showing_art: set[str] = set()
        self._cleaned = self._last_start = self._last_elsewhere = NEVER
        self._last_area = ""
        self._symbols = bytearray([BLIND] * len(self.signals))
        self._unsettled: set[LiveSignal] = set()
        self._hour = (NEVER, 0)

    @property
    def is_blind(self) -> bool:
        """Whether no signal is known, as in a gap in the record."""
        return all(member.on is None for member in self._witnesses)

    @property
    def entities(self) -> frozenset[str]:
        """The entities that bear on the rows."""
        return frozenset((*self._members, *self.trackers.sensors, *self._modes))

    def observe(self, time: float, entity: str, state: str) -> bool:
        """Take in a state, and say whether it is news. The first after a gap starts nothing."""
        if member := self._members.get(entity):
            return state != member.state and self._change(member, time, state)
        if entity in self.trackers.sensors:
            self.trackers.observe(time, entity, state)
        elif entity in self._modes:
            self._change_mode(*self._modes[entity], time, state)
        else:
            return False
        return True

    def row(self, now: float) -> Row:
        """Return the row of the minute that would end at `now`."""
        symbols, cleaning = self._symbols.copy(), self._is_cleaning(now)
        for signal in self._unsettled:
            here = signal.stored.area == self._last_area
            symbol = signal.symbol(now, self._last_elsewhere if here else self._last_start)
            symbols[signal.index] = BLIND if cleaning and signal.vacuumed else symbol
        if now // _QUARTER != self._hour[0]:
            self._hour = now // _QUARTER, datetime.fromtimestamp(now, self._zone).hour
        door, trackers = self.doors.mode(now), self.trackers
        return Row(
            bytes(symbols),
            self._hour[1],
            door,
            not self.is_blind,
            trackers.guests,
            *trackers.columns(now),
        )

    def end_minute(self, now: float) -> None:
        """Start a new minute."""
        self.doors.end_minute(now)
        self.movements.end_minute(now)
        for signal in list(self._unsettled):
            signal.end_minute(now, self.doors.used)
            if signal.at_rest and not self._is_cleaning(now):
                self._symbols[signal.index] = signal.symbol(now, NEVER)
                self._unsettled.remove(signal)

    def shift(self, seconds: float) -> None:
        """Move every remembered time, after the clock was set."""
        for signal in self.signals:
            signal.shift(seconds)
        self.movements.shift(seconds)
        self.trackers.shift(seconds)
        self.doors.used += seconds
        self._cleaned += seconds
        self._last_start = self._last_elsewhere = NEVER

    def _change(self, member: Member, time: float, state: str) -> bool:
        signal, before = member.signal, member.on
        known, pulsed = member.take(time, state)
        if pulsed:
            signal.pulse(time)
        elif member.on == before:
            return False  # Such as one more reading of a meter.
        started = (self._update(signal, time, known) or pulsed) and signal.is_movement
        if started:
            self.doors.note_start(time, member)
            if signal.stored.area != self._last_area:
                self._last_elsewhere = self._last_start
            self._last_start, self._last_area = time, signal.stored.area
        if not (signal.vacuumed and signal.on and self._is_cleaning(time)):
            started = started and signal.is_trusted
            self.movements.note(time, signal.stored.area, started)
            if room := self._shut_rooms.get(signal.stored.area):
                room.note(time, member, started)
                self._unsettled.add(room.signal)
        return True

    def _update(self, signal: LiveSignal, time: float, known: bool) -> bool:
        self._unsettled.add(signal)
        is_art = signal.stored.role == "tv" and signal.stored.area in self._showing_art
        return signal.update(time, known, is_art)

    def _change_mode(self, sensor: Sensor, reader: StateReader, time: float, state: str) -> None:
        on = reader.read(time, state)
        if sensor.role is Role.ART_MODE:
            (self._showing_art.add if on else self._showing_art.discard)(sensor.entity.area)
            for signal in self.signals:
                if signal.stored.role == "tv":
                    self._update(signal, time, signal.on is not None)
        elif on or sensor.entity.id in self._cleaning:
            (self._cleaning.add if on else self._cleaning.discard)(sensor.entity.id)
            self._cleaned = time
            self._unsettled.update(self.signals)

    def _is_cleaning(self, now: float) -> bool:
        return bool(self._cleaning) or now - self._cleaned <= params.VACUUM_TIME


def observe_history(home: Home, occupancy: Occupancy, history: History, end: float) -> Rows:
    """Return the rows of the whole minutes up to `end`, but for long gaps."""
    observer, times, data = Observer(home, occupancy), array("d"), bytearray()
    due = None
    for time, entity, state in chain(history, [(end + MINUTE, "", "")]):
        if due is None:
            due = math.ceil(time / MINUTE) * MINUTE
        is_gap = time - due > params.LONGEST_GAP and observer.is_blind
        stop = due + params.LONGEST_GAP if is_gap else time
        while due < stop:
            times.append(due)
            data += Rows.pack(observer.row(due))
            observer.end_minute(due)
            due += MINUTE
        if due < time:
            due = math.ceil(time / MINUTE) * MINUTE
        observer.observe(time, entity, state)
    width = len(Rows.pack(observer.row(end)))
    table = np.frombuffer(data, np.uint8).reshape(-1, width)
    return Rows(np.array(times), table, len(occupancy.signals))

"""When each room last moved, to the second, and what moved before and after it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..parameters import sensors as params
from .model import PHONE_ROLES, PRESENCE_ROLES
from .signals import NEVER, LiveSignal


@dataclass(slots=True, eq=False)
class RoomMovement:
    """One room's movement. The room is `on` while any of its trusted presence `signals` is."""

    signals: list[LiveSignal] = field(default_factory=list)
    signs: list[LiveSignal] = field(default_factory=list)
    """What else shows that the room is in use while it is on, such as a television."""
    on: bool = False
    started: float = NEVER
    ended: float = NEVER
    quiet: float = math.inf
    """The seconds for which the room had been still before its latest start."""
    before: float = NEVER
    """When another room had last started, at this room's latest start."""
    followed: float = math.inf
    """When another room first started after this one."""
    followers: int = 0
    """How often other rooms have started since."""
    busy: float = 0.0
    noted: float = NEVER
    """When `busy` was last brought up to date."""

    def busy_at(self, now: float) -> float:
        """Return the share of the last few minutes for which the room has been on."""
        return self.on + (self.busy - self.on) * math.exp(
            min(self.noted - now, 0) / params.BUSY_TIME
        )


class Movements:
    """Follows the `rooms`, by their areas.

    `after_stillness` counts, by the area that moved last and the one that moved next, the times
    that the whole home was still in between. That shows where people really stay.
    """

    def __init__(self, areas: Sequence[str], signals: Sequence[LiveSignal]) -> None:
        self.rooms = {area: RoomMovement() for area in areas}
        self.after_stillness = Counter[tuple[str, str]]()
        for signal in signals:
            room, role = self.rooms.get(signal.stored.area), signal.stored.role
            if room and role not in ("light", "bed", *PHONE_ROLES):
                (room.signals if role in PRESENCE_ROLES else room.signs).append(signal)

    def note(self, time: float, area: str, started: bool) -> None:
        """Take in a change of one of an area's signals, which may have `started`."""
        if (room := self.rooms.get(area)) is None:
            return
        room.busy, room.noted = room.busy_at(time), time
        if started:
            self._start(time, area, room)
        if room.on or started:
            room.ended = time
        room.on = any(signal.on and signal.is_trusted for signal in room.signals)

    def end_minute(self, now: float) -> None:
        """Stop counting the sensors that have lost their trust."""
        for area, room in self.rooms.items():
            if room.on:
                self.note(now, area, started=False)

    def shift(self, seconds: float) -> None:
        """Move every remembered time."""
        for room in self.rooms.values():
            for name in ("started", "ended", "before", "followed", "noted"):
                setattr(room, name, getattr(room, name) + seconds)

    def _start(self, time: float, area: str, room: RoomMovement) -> None:
        where, last = max(self.rooms.items(), key=lambda pair: (pair[1].on, pair[1].ended))
        if not last.on and params.STILLNESS[0] < time - last.ended < params.STILLNESS[1]:
            self.after_stillness[where, area] += 1
        others = [other for other in self.rooms.values() if other is not room]
        room.before = max((other.started for other in others), default=NEVER)
        room.quiet = 0 if room.on else time - room.ended
        room.started, room.followed, room.followers = time, math.inf, 0
        for other in others:
            other.followed = min(other.followed, time)
            other.followers += 1

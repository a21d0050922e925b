"""Whether anyone can have left or come in, going by the outer doors."""

from collections.abc import Sequence

from ..parameters import sensors as params
from ..parameters.habits import DOOR_CHANCES, PHONE_DELAY
from ..types.home import MINUTE
from .signals import NEVER, LiveSignal, Member

DOORS = tuple(DOOR_CHANCES)
SHUT, USED, LEFT, UNWATCHED = range(len(DOORS))


class OuterDoors:
    """Whoever leaves is seen before a door opens, and whoever comes in is seen after it."""

    def __init__(self, doors: Sequence[Member], signals: Sequence[LiveSignal]) -> None:
        contacts = [door for door in doors if door.sensor.entity.domain != "lock"]
        self._doors = contacts or doors  # A lock also turns by itself.
        self._motion = [signal for signal in signals if signal.stored.role == "motion"]
        self.used = self._opened = NEVER
        self._seen_before = self._moved_on = self._left = False

    def note_start(self, time: float, member: Member) -> None:
        """Take in a sign of movement, which may be a door's own."""
        if member in self._doors:
            if member.on or time - self.used > params.DOOR_GRACE:
                self._seen_before = any(_saw(one, time) for one in self._motion)
                self._opened, self._moved_on = time, False
            self.used, self._left = time, False
        elif member.signal.stored.role != "exit" and time > self.used + params.DOOR_GRACE:
            self._moved_on = True

    def end_minute(self, now: float) -> None:
        """Start a new minute."""
        self._left = now - self.used < MINUTE and not self._moved_on
        if self._left and not self._seen_before:
            self._left = all(one.started < self._opened - params.DOOR_LEAD for one in self._motion)

    def may_have_let_out(self, now: float) -> bool:
        """Say whether someone whose phone has just gone can have left by a door."""
        return self.mode(now) != SHUT or now - self.used <= PHONE_DELAY

    def mode(self, now: float) -> int:
        """Return an index of `DOORS`. One that stands open, or is not known, is unwatched."""
        if now - self.used <= params.DOOR_TIME:
            return LEFT if self._left else USED
        return SHUT if self._doors and all(door.on is False for door in self._doors) else UNWATCHED


def _saw(motion: LiveSignal, time: float) -> bool:
    """Say whether a sensor saw, or may have missed, someone shortly before a door was used."""
    lately = bool(motion.on) or time - motion.ended < params.RECENT_TIME
    return motion.on is None or (lately and motion.started < time - params.DOOR_LEAD)


class ShutRoom:
    """Drives a `signal` that is on while a room's doors have stayed shut since someone moved in it."""

    def __init__(self, signal: LiveSignal, signals: Sequence[LiveSignal]) -> None:
        self.signal, self._shut = signal, NEVER
        own = [one for one in signals if one.stored.area == signal.stored.area]
        self._doors = [door for one in own if one.stored.role == "door" for door in one.members]

    def note(self, time: float, member: Member, started: bool) -> None:
        """Take in a change of one of the room's sensors."""
        if member in self._doors:
            self._shut = time
            self.signal.set(time, False if member.on is not None else None)
        elif started and member.signal.stored.role == "motion":
            is_shut = all(door.state == "off" for door in self._doors)
            # Whoever shut the door from outside may have set the sensor off.
            if is_shut and time - self._shut > params.DOOR_GRACE:
                self.signal.set(time, True)

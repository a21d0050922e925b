"""What it would gain and cost to wait before calling a room empty.

Boosted trees, fitted on real flats by `python -m training.fit_waiting`, look at how a room and the
others have moved, and at what the chains believe. They give the chance that someone is awake in the
room, and that someone only sleeps there. For each of the `WAITS` they give the chance that waiting
spares someone the dark (the gain), and the share of the wait for which the light burns for nobody
(the cost). Waiting pays at any price of a mistake above

    min over the waits of  cost * wait / gain
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..meaning.roles import WASHROOMS
from ..parameters import sensors as params
from ..types.arrays import Floats
from ..types.home import HOUR
from .belief import LiveOccupancy, Moment
from .model import IDLE, OFF, Situation
from .signals import LiveSignal
from .states import IS_ASLEEP, IS_OUT, IS_UP
from .trees import Trees

WAITS = (1, 3, 10, 30)
"""Minutes."""

TREES = Path(__file__).with_name("waiting.json")

_KINDS = (
    ("bedroom",),
    ("living_room", "office", "dining_room"),
    ("kitchen",),
    WASHROOMS,
    ("hall",),
)
_MINUTES = np.array(WAITS, np.float32)
_LONGEST = 3 * HOUR
_BELIEFS = 5


@cache
def fitted_trees() -> Trees:
    """Return the trees. The first call reads a file."""
    return Trees.loads(TREES.read_text())


class Describer:
    """Turns the present moment into the trees' inputs, a row for each room."""

    def __init__(self, live: LiveOccupancy) -> None:
        occupancy, states = live.chains.occupancy, live.chains.states
        self._observer, self._states = live.observer, states
        self._rooms = list(live.observer.movements.rooms.values())
        self._surest = [min(room.signals, key=_false_alarms, default=None) for room in self._rooms]
        self._fixed = [
            (
                *(any(use in kinds for use in room.uses) for kinds in _KINDS),
                occupancy.company,
                sum(map(_false_alarms, movement.signals)),
            )
            for room, movement in zip(occupancy.rooms, self._rooms, strict=True)
        ]
        count = len(self._rooms)
        seen = np.zeros((count, count)) if occupancy.next_rooms is None else occupancy.next_rooms
        seen = seen + np.where(np.eye(count), *params.USUAL_NEXT_ROOM)
        self._next_rooms = (seen / seen.sum(axis=1, keepdims=True)).tolist()
        by_kind = [states.rooms * states.by_kind[:, [kind]] for kind in (IS_UP, IS_ASLEEP)]
        out = np.repeat(states.by_kind[:, [IS_OUT]], count, axis=1)
        self._followed, self._own = np.hstack([*by_kind, out]), np.hstack(by_kind)
        self._beliefs: tuple[Moment | None, list[list[float]]] = None, []

    def describe(self, moment: Moment, now: float, rooms: Sequence[int]) -> Floats:
        """Return the inputs of some rooms at `now`. Times are in seconds, up to a few hours."""
        if self._beliefs[0] is not moment:
            own = self._states.from_rooms(moment.belief.rooms) @ self._own
            chances = np.concatenate([moment.whereabouts.people[0, -1] @ self._followed, own])
            self._beliefs = moment, chances.reshape(_BELIEFS, -1).T.tolist()
        door, moving = self._observer.doors.used, sum(room.on for room in self._rooms)
        ends = [now if room.on else room.ended for room in self._rooms]
        latest, *earlier = sorted(range(len(ends)), key=ends.__getitem__, reverse=True)
        rows = []
        for index in rooms:
            room, ended, surest = self._rooms[index], ends[index], self._surest[index]
            elsewhere = (
                ends[latest] if index != latest else ends[earlier[0]] if earlier else -math.inf
            )
            rows.append((
                room.on,
                now - ended,
                0 if surest is None or surest.on else now - surest.ended,
                ended - room.started,
                room.quiet,
                room.started - room.before,
                room.busy_at(now),
                moving - room.on,
                now - elsewhere,
                room.followers,
                min(room.followed, now) - ended,
                now - door,
                door > room.started,
                self._next_rooms[latest][index],
                *self._fixed[index],
                *self._beliefs[1][index],
            ))  # fmt: skip
        found: Floats = np.fmax(np.fmin(np.array(rows, np.float32), _LONGEST), -_LONGEST)
        return found


def _false_alarms(signal: LiveSignal) -> float:
    """Return the chance in a minute that a signal starts while nobody is about."""
    return round(1 - float(signal.stored.rates[Situation.QUIET.row, OFF, IDLE]), 3)


type Judgement = tuple[bool, float, float, float]
"""The `moving`, `awake`, `dozing` and `worth_waiting` of a `RoomEvidence`."""


class Waiting:
    """Judges each room: by the trees where a sensor sees people, and else by the chains alone."""

    def __init__(self, live: LiveOccupancy) -> None:
        self._describe, self._trees = Describer(live).describe, fitted_trees()
        self._rooms = list(live.observer.movements.rooms.values())

    def judge(
        self, moment: Moment, now: float, awake: Sequence[float], asleep: Sequence[float]
    ) -> list[Judgement]:
        """Judge every room. `awake` and `asleep` are what the chains believe of each."""
        found, watched = [], []
        for index, (room, up) in enumerate(zip(self._rooms, awake, strict=True)):
            is_shown = up > params.BELIEVED and (
                not room.signals or index in moment.row.rooms or any(one.on for one in room.signs)
            )
            worth = params.UNWATCHED_WAIT * (1 - up) / (up + 1e-9)
            found.append((is_shown or room.started == now, up, asleep[index], worth))
            if (
                room.signals
                and not is_shown
                and (room.on or now - room.ended < params.LONGEST_WAIT)
            ):
                watched.append(index)
        if not watched:
            return found
        chances = self._trees.chances(self._describe(moment, now, watched))
        gains, costs = chances[:, 2 : 2 + len(WAITS)], chances[:, 2 + len(WAITS) :]
        worths = np.minimum.reduce(costs * _MINUTES / gains, axis=1).tolist()
        for index, (seen, dozing), worth in zip(
            watched, chances[:, :2].tolist(), worths, strict=True
        ):
            room = self._rooms[index]
            if room.on and now - room.started > params.LONG_TIME:
                # A sensor that stays on is believed for as long as the chains believe it.
                seen, dozing = awake[index], asleep[index]
            found[index] = (room.on or room.started == now, seen, dozing, worth)
        return found

"""Which rooms are in use or slept in, and what is done in each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..meaning.roles import ROOMS_OF
from ..model import Model
from ..occupancy.states import IS_ASLEEP, IS_OUT, IS_UP
from ..parameters import decoder as params
from ..types.answers import EMPTY, Snapshot
from ..types.home import AWAY, OTHER, SLEEPING
from .caution import Caution
from .evidence import Evidence, RoomEvidence
from .hold import Hold

_TIED_TO_A_ROOM = (SLEEPING, "cooking", "washing_dishes", "bathroom", "showering", "toileting")
_MOST = params.MOST_CONFIDENCE
_BUSY = {None: 0, EMPTY: 0, SLEEPING: 1, OTHER: 2}
"""Any activity with a name of its own is busier than these."""


class Doing(NamedTuple):
    """What someone does, and the index of their room or -1. `None` if nothing can be seen."""

    activity: str | None
    confidence: float
    room: int = -1


class RoomState(NamedTuple):
    """What a room shows, and whether someone sleeps there, be it beside someone who is up."""

    activity: str | None
    confidence: float
    has_sleeper: bool = False
    occupied: float = 0.0


class Rooms:
    """The rooms of the occupancy model, by their index there."""

    def __init__(self, model: Model) -> None:
        self._rooms, self._names = model.occupancy.rooms, model.activities
        self._company, self._other = model.occupancy.company > 0.5, model.activities.index(OTHER)
        self._in_use = [False] * len(self._rooms)
        self._sleepers = [Hold(0) for _ in self._rooms]
        self._activities = [Hold(self._other) for _ in self._rooms]
        self._activity_prices = [params.ROOM_ACTIVITY_PRICE] * len(self._names)
        self._activity_prices[self._other] = params.ROOM_OTHER_PRICE

    def set_caution(self, caution: Caution) -> None:
        """Take the prices of mistakes from now on."""
        self._prices = [caution.price(EMPTY, room.area) for room in self._rooms]
        self._sleeper_prices = params.WAKING_PRICE, caution.price(SLEEPING) * params.SLEEPER_SHARE

    def resume(self, snapshot: Snapshot) -> None:
        """Go on from what another decoder showed."""
        for index, room in enumerate(self._rooms):
            if answer := snapshot.areas.get(room.area):
                self._in_use[index] = answer.activity not in (None, EMPTY, SLEEPING)
                self._sleepers[index].set(room.area in snapshot.sleepers)

    def room_for(self, activity: int, likeliest: int) -> int:
        """Return the room of someone who is up. They do not displace what others do in a room."""
        if likeliest < 0 or (activity == self._other and not self._in_use[likeliest]):
            return -1
        shown = [hold.answer for hold in self._activities]
        is_taken = self._other not in (activity, shown[likeliest]) and shown[likeliest] != activity
        return shown.index(activity) if is_taken and activity in shown else likeliest

    def may_be_in(self, room: int, evidence: Evidence) -> bool:
        """Say whether someone can be doing something in a room, or in none."""
        return room < 0 or self._in_use[room] or evidence.rooms[room].awake > params.KEEPS_ROOM

    def someone_is_up(self, evidence: Evidence) -> float:
        """Return the chance that what moves in a room with no sleeper is someone who is up."""
        found = 0.0
        for room, sleeper in zip(evidence.rooms, self._sleepers, strict=True):
            if room.moving and not sleeper.answer and room.awake > found:
                found = room.awake
        return found

    def follow(
        self, evidence: Evidence, household: int, beds: Sequence[int], minutes: float
    ) -> None:
        """Decide on each room, given the `household`'s kind of activity and the sleepers' rooms."""
        for index, (room, sleeper) in enumerate(zip(evidence.rooms, self._sleepers, strict=True)):
            if index in beds:
                sleeper.set(1)
            elif household == IS_OUT or not self._company:
                sleeper.set(0)
            elif sleeper.answer or room.asleep > 0.5:
                asleep = min(room.asleep + room.awake * (household == IS_ASLEEP), 1)
                sleeper.follow((1 - asleep + 1e-9, asleep), self._sleeper_prices, minutes)
            self._in_use[index] = household == IS_UP and self._stays_in_use(index, room)
            if self._in_use[index]:
                # A room that is only kept in use to be safe has no activity to show.
                chances = room.activities.copy()
                chances[self._other] += params.UNSURE_ROOM * (1 - room.busy) / (room.busy + 1e-9)
                self._activities[index].follow(chances, self._activity_prices, minutes)
            elif self._activities[index].answer != self._other:
                self._activities[index].set(self._other)

    def _stays_in_use(self, index: int, room: RoomEvidence) -> bool:
        was_in_use, has_sleeper = self._in_use[index], self._sleepers[index].answer
        if room.moving and room.awake * self._prices[index] > params.LEAST_WORTH:
            return was_in_use or room.dozing < room.awake * (
                params.BESIDE_A_SLEEPER if has_sleeper else params.OVER_A_DOZER
            )
        # Someone who may be dozing off is not `empty`, and would be lit again by turning over.
        dozing = not has_sleeper and room.dozing > params.DOZING and self._rooms[index].has_bed
        return was_in_use and (dozing or room.worth_waiting < self._prices[index])

    def going_on(self, evidence: Evidence, household: Doing) -> list[Doing]:
        """Return what the rooms show by themselves. With nobody else in, that takes a sign of life."""
        found = []
        for index, (room, hold) in enumerate(zip(evidence.rooms, self._activities, strict=True)):
            if hold.answer != self._other and (
                self._company or (room.moving and index != household.room)
            ):
                chance = min(room.activities[hold.answer] * room.busy, _MOST)
                found.append(Doing(self._names[hold.answer], chance, index))
        return found

    def place(self, activity: str | None, guessed: int, evidence: Evidence) -> int:
        """Return the room for what the user says is being done, where `guessed` was the model's."""
        if activity in (None, AWAY):
            return -1
        if activity not in _TIED_TO_A_ROOM:
            return guessed if guessed >= 0 else self._likeliest_moving(evidence)
        if activity == SLEEPING and guessed >= 0 and "living_room" in self._rooms[guessed].uses:
            return guessed
        fitting = [
            at for at, room in enumerate(self._rooms) if {*room.uses} & {*ROOMS_OF[activity]}
        ]
        return max(
            fitting,
            key=lambda at: (
                at == guessed,
                self._in_use[at],
                self._rooms[at].nights,
                evidence.rooms[at].awake,
            ),
            default=guessed if activity == SLEEPING else -1,
        )

    def _likeliest_moving(self, evidence: Evidence) -> int:
        """Return the room without a sleeper in which someone most likely moves, or -1."""
        moving = [
            (room.awake, at)
            for at, room in enumerate(evidence.rooms)
            if room.moving and not self._sleepers[at].answer
        ]
        return max(moving, default=(0, -1))[1]

    def fill(
        self, evidence: Evidence, people: Sequence[Doing], guessed: Sequence[Doing]
    ) -> list[RoomState]:
        """Return what each room shows, given what the `people` do. The household is the last."""
        household = people[-1]
        if household.activity == AWAY:
            return [RoomState(EMPTY, household.confidence)] * len(self._rooms)
        # What the user's word has taken from someone no longer goes on in their room either.
        wrong = {
            (old.activity, old.room)
            for old, new in zip(guessed, people, strict=True)
            if (old.activity, old.room) != (new.activity, new.room)
        }
        is_up = household.activity != SLEEPING and evidence.seen
        there = defaultdict[int, list[Doing]](list)
        for one in self.going_on(evidence, household) if is_up else ():
            if household.activity != OTHER and (one.activity, one.room) not in wrong:
                there[one.room].append(one)
        for one in people:
            there[one.room].append(one)
        found = []
        for index, room in enumerate(evidence.rooms):
            slept_in = self._sleepers[index].answer and (SLEEPING, index) not in wrong
            in_use = self._in_use[index] and is_up
            found.append(_state(room, there.get(index, ()), in_use, bool(slept_in), evidence.seen))
        return found


def _state(
    room: RoomEvidence, doings: Sequence[Doing], in_use: bool, slept_in: bool, seen: bool
) -> RoomState:
    """Return what a room shows: the busiest of the `doings` in it, and of equals the last."""
    has_sleeper, occupied = slept_in and seen, room.awake + room.asleep
    activity: str | None
    if in_use:
        activity, confidence = OTHER, room.awake
    elif has_sleeper:
        activity, confidence = SLEEPING, room.asleep
    else:
        activity, confidence = EMPTY if seen else None, 1 - occupied if occupied < 1 else 0
    confidence = confidence if confidence < _MOST else _MOST
    occupied = occupied if occupied < _MOST else _MOST
    for one in doings:
        has_sleeper |= one.activity == SLEEPING
        occupied = max(occupied, one.confidence)
        if _BUSY.get(one.activity, 3) >= _BUSY.get(activity, 3):
            activity, confidence = one.activity, one.confidence
    return RoomState(activity, confidence, has_sleeper, occupied)

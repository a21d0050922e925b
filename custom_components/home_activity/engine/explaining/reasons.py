"""Choose the few reasons for an answer that a person would give.

The perceptron weighs everything, a lamp in another room and an empty sofa too. A reason is
something that is being used, and belongs to the activity or its room. `away` and `sleeping` rest
on who came and went, so their reasons are doors, beds, phones and stillness.
"""

from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from ..meaning.roles import BY_HAND, ROOMS_OF, Role
from ..meaning.rooms import area_named, room_kinds
from ..meaning.states import Kind
from ..parameters import explain as params
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from .explain import Explanation
from .facts import SELECTS, Fact, Reason, describe, lasting, past
from .readings import Reading, Readings

# The roles that tell of each activity, and the kinds of room in which it is usually done.
_THINGS = {
    SLEEPING: (Role.BED,),
    "cooking": (Role.COOKER, Role.FOOD),
    "bathroom": (Role.SHOWER, Role.BASIN),
    "showering": (Role.SHOWER, Role.STEAM),
    "toileting": (Role.BASIN,),
    "working": (Role.DESK,),
    "watching_tv": (Role.TV,),
}
_SIGNS = {name: (_THINGS.get(name, ()), rooms) for name, rooms in ROOMS_OF.items() if name != OTHER}
_PRESENCE = (Role.MOTION, Role.SEAT, Role.WHEREABOUTS)
_MOVEMENT = (Role.MOTION, Role.EXIT, *BY_HAND)
_NO_SIGN = (
    Role.PERSON,
    Role.VACUUM,
    Role.WIFI,
    Role.ART_MODE,
    Role.CHARGING,
    Role.FOCUS,
    Role.SLEEP,
    Role.SCREEN,
)


@dataclass(frozen=True, slots=True)
class Scene:
    """The moment to explain.

    `whose` own entities may speak, and `allowed` are the entities that may be named or drawn on.
    `areas` and `ongoing` are as in a `Snapshot`.
    """

    readings: Readings
    now: float
    whose: Collection[str]
    allowed: Container[str]
    areas: Mapping[str, str | None] = field(default_factory=dict)
    ongoing: Collection[str] = ()


def reasons(scene: Scene, why: Explanation) -> list[Reason]:
    """Return the reasons for an answer, the strongest first, and then at most one against it."""
    chooser, activity = _Chooser(scene), why.answer.activity
    if activity is None:
        return []
    if activity == AWAY:
        found = chooser.away(why.answer.since)
    elif activity == SLEEPING:
        found = chooser.asleep()
    else:
        found = chooser.busy(activity, why.pulls)
    supporting = list(islice(found, params.MOST_REASONS))
    named = {reason.entity for reason in supporting}
    against = [
        replace(describe(reading, scene.now), weight=-confidence)
        for rival, confidence in why.runners_up
        if confidence >= params.SERIOUS_RIVAL and rival not in scene.ongoing
        for reading in chooser.in_use(*_SIGNS.get(rival, ((), ()))[0])
        if reading.entity.id not in named
    ][:1]
    return supporting[: params.MOST_REASONS - len(against)] + against


class _Chooser:
    """Yields the reasons for each kind of answer, the strongest first."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._now, self._home = scene, scene.now, scene.readings.home
        self._kinds = room_kinds(self._home.entities, self._home.areas)
        owners = {area.id: area.resident for area in self._home.areas}
        known = scene.readings.known()
        self._movement = [x for x in known if x.role in _MOVEMENT and x.kind is not Kind.NUMERIC]
        self._usable = [
            one
            for one in known
            if one.entity.id in scene.allowed
            and (one.sensor.resident if one.sensor else owners.get(one.entity.area, HOUSEHOLD))
            in (HOUSEHOLD, *scene.whose)
        ]

    def in_use(self, *roles: Role) -> list[Reading]:
        return [one for role in roles for one in self._usable if one.role is role and one.in_use]

    def away(self, since: float) -> Iterator[Reason]:
        now = self._now
        for one in self._usable:
            if one.role is Role.PERSON and not one.in_use:
                yield lasting(Fact.OUT, one, now)
        doors = [one for one in self._usable if one.role is Role.EXIT and not one.in_use]
        door = max(doors, key=lambda one: one.ended, default=None)
        if door and self._nothing_after(door.ended):
            yield past(Fact.LEFT, door, now)
            return
        if door and abs(door.ended - since) <= params.LEAVING_TIME:
            yield past(Fact.CLOSED, door, now)
        yield from self._stillness(Fact.STILL, self._movement)
        yield from (describe(one, now) for one in self.in_use(Role.VACUUM))

    def asleep(self) -> Iterator[Reason]:
        now = self._now
        inside = [one for one in self._usable if self._kinds.get(self._place(one)) == "bedroom"]
        located = [one for one in inside if one.role is Role.WHEREABOUTS]
        yield from (describe(one, now) for one in self.in_use(Role.BED)[:2] + located[:1])
        moved = [one for one in inside if one in self._movement and one.role is Role.MOTION]
        last = max(moved, key=lambda one: one.last_use(now), default=None)
        outside = [x for x in self._movement if self._kinds.get(x.entity.area) != "bedroom"]
        if last and (still := now - last.last_use(now)) < params.LOOK_BACK / 2:
            if still >= params.SHORTEST_STILLNESS:  # Turning over is no reason to think of sleep.
                yield describe(last, now)
            yield from self._stillness(Fact.STILL_ELSEWHERE, outside)
        else:
            yield from self._stillness(Fact.STILL, self._movement)
        yield from (describe(one, now) for one in self.in_use(Role.FOCUS, Role.CHARGING))

    def busy(self, activity: str, pulls: Mapping[str, float]) -> Iterator[Reason]:
        active = {x: pulls.get(x.entity.id, 0.0) for x in self._usable if self._is_active(x)}
        strong = params.STRONG_SHARE * max(active.values(), default=0.0)
        ranked = [
            (rank, one, pull)
            for one, pull in active.items()
            if (rank := self._rank(one, activity, pull, strong))
        ]
        # What the model has learnt against the grain is named only if nothing else explains it.
        ranked = [item for item in ranked if item[0] > 1] or ranked
        ranked.sort(key=lambda item: (item[0], item[1].last_use(self._now), item[2]), reverse=True)
        told: set[str] = set()
        for _, one, pull in ranked:
            source = one.entity.area if one.role is Role.MOTION else one.entity.id
            sources = {source, one.sensor.witness if one.sensor else source}
            if told.isdisjoint(sources):
                yield replace(describe(one, self._now), weight=max(pull, params.FAINTEST_PULL))
            told |= sources

    def _rank(self, reading: Reading, activity: str, pull: float, strong: float) -> int:
        """Return how good a reason an active entity is, or 0 if it is none."""
        role, counts = reading.role, pull >= params.FAINTEST_PULL
        roles, kinds = _SIGNS.get(activity, ((), ()))
        rooms = {area for area, done in self._scene.areas.items() if done == activity}
        place = self._place(reading)
        there = place in rooms if rooms else self._kinds.get(place) in kinds
        if role in roles:  # The occupancy model counts it, whatever the perceptron does.
            return 5
        if role is Role.LIGHT:
            return 2 if there and counts else 0
        if role in _PRESENCE and (there or (activity == OTHER and not rooms)):
            return 4 if counts else 3
        if role is Role.GUESTS:
            return 1
        # In this home an activity may be done in an unusual room.
        learnt = role in (*_PRESENCE, None) and reading.in_use and pull >= strong
        if counts and (there or learnt or activity not in _SIGNS):
            return 4
        return int(counts and not any(role in others for others, _ in _SIGNS.values()))

    def _is_active(self, reading: Reading) -> bool:
        role = reading.role
        if role is Role.WHEREABOUTS:
            return bool(self._place(reading))
        if reading.entity.domain in SELECTS:
            return True
        if role in _NO_SIGN:
            return False
        brief = role in _MOVEMENT or reading.kind in (Kind.EVENT, Kind.COUNTER)
        return reading.in_use or (brief and self._now - reading.ended <= params.RECENT)

    def _place(self, reading: Reading) -> str:
        if reading.role is Role.WHEREABOUTS:
            return area_named(self._home, reading.state)
        return reading.entity.area

    def _may_sum_up(self, readings: list[Reading]) -> bool:
        return bool(readings) and all(one.entity.id in self._scene.allowed for one in readings)

    def _nothing_after(self, time: float) -> bool:
        """Say whether nothing is known to have moved after a time, allowing for sensors' holds."""
        others = [one for one in self._movement if one.role is not Role.EXIT]
        return self._may_sum_up(others) and all(
            one.began <= time + params.DOOR_SLACK
            and max(one.since, one.ended) <= time + params.PAUSE
            and not (one.in_use and one.role is Role.MOTION)
            for one in others
        )

    def _stillness(self, fact: Fact, readings: list[Reading]) -> Iterator[Reason]:
        # A door that was left open is not moving.
        if not self._may_sum_up(readings) or any(
            one.in_use and one.role is Role.MOTION for one in readings
        ):
            return
        last = max(readings, key=lambda one: max(one.since, one.ended))
        seconds = self._now - max(last.since, last.ended)
        if seconds >= params.SHORTEST_STILLNESS:
            unseen = not last.seen_to_change and last.ended < last.since
            yield Reason(fact, last.entity.id, seconds, unseen)

"""Derive the whole snapshot from who is where, and say since when each answer has held."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..meaning.groups import spanning_groups
from ..model import Model
from ..parameters import decoder as params
from ..types.answers import EMPTY, Answer, Snapshot, combine
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from .evidence import Evidence
from .rooms import Doing, RoomState

type _Found = Iterable[tuple[str, str | None, float, str | None]]


class Snapshots:
    """Makes each snapshot, going on from the `latest`."""

    def __init__(self, model: Model) -> None:
        rooms, home = model.occupancy.rooms, model.home
        self._heads = model.heads
        self._areas: list[str | None] = [*(None if r.resident else r.area for r in rooms), None]
        own, places = set(self._areas), {entity.id: entity.place for entity in home.entities}
        self._groups = defaultdict[str, set[str]](set)
        for key, areas in spanning_groups(home).items():
            if places[key] not in own and areas & own:
                self._groups[places[key]] |= areas & own
        self._floors = defaultdict[str, list[str]](list)
        for area in home.areas:
            if area.floor and area.id in own:
                self._floors[area.floor].append(area.id)
        self._ended: dict[tuple[str, str], tuple[Answer, float]] = {}
        self.latest = Snapshot(0.0)

    def take(
        self,
        evidence: Evidence,
        people: Sequence[Doing],
        rooms: Sequence[RoomState],
        mode: Answer,
        told: dict[str, str],
    ) -> Snapshot:
        """Return the next snapshot. The household is the last of the `people`."""
        now, before = evidence.time, self.latest
        answers = self.answers("answers", before.answers, people, now)
        shown = [(area, room) for area, room in zip(self._areas, rooms, strict=False) if area]
        areas = self._dated(
            "areas",
            before.areas,
            ((area, room.activity, room.confidence, None) for area, room in shown),
            now,
        )
        areas |= self._dated("areas", before.areas, _summed(self._groups, areas), now)
        floors = self._dated("floors", before.floors, _summed(self._floors, areas), now)

        going_on: dict[str, float] = (
            {SLEEPING: params.TOSS_UP} if any(room.has_sleeper for room in rooms) else {}
        )
        everything: list[RoomState | Doing] = [*rooms, *people]
        for one in everything:
            if one.activity not in (None, AWAY, EMPTY, OTHER):
                going_on[str(one.activity)] = max(
                    going_on.get(str(one.activity), 0), one.confidence
                )
        ongoing = self._dated(
            "ongoing",
            before.ongoing,
            ((name, name, sure, None) for name, sure in going_on.items()),
            now,
        )
        sleepers = tuple(area for area, room in shown if room.has_sleeper)
        occupied = {area: round(room.occupied, 2) for area, room in shown}
        occupied |= {
            key: max(occupied[area] for area in parts) for key, parts in self._groups.items()
        }
        old, new = before.answers.get(HOUSEHOLD), answers[HOUSEHOLD]
        stayed = old and (old.activity == AWAY) == (new.activity == AWAY)
        home_since = min(before.home_since, now) if stayed else new.since
        self.latest = Snapshot(
            now,
            answers,
            areas,
            floors,
            ongoing,
            mode,
            evidence.forwarded,
            told,
            sleepers,
            occupied,
            home_since,
        )
        return self.latest

    def answers(
        self, part: str, before: Mapping[str, Answer], people: Sequence[Doing], now: float
    ) -> dict[str, Answer]:
        """Return the people's answers, going on from those `before`."""
        placed = (
            (head, one.activity, one.confidence, self._areas[one.room])
            for head, one in zip(self._heads, people, strict=True)
        )
        return self._dated(part, before, placed, now)

    def _dated(
        self, part: str, before: Mapping[str, Answer], found: _Found, now: float
    ) -> dict[str, Answer]:
        """Make answers. An activity that is back after a false start or an outage keeps its start."""
        answers = {}
        for key, activity, exact, area in found:
            old, confidence, since = before.get(key), round(exact, 2), now
            if old and old.activity == activity:
                if old.confidence == confidence and old.area == area and old.since <= now:
                    answers[key] = old
                    continue
                since = min(old.since, now)
            elif old:
                earlier, ended = self._ended.get((part, key), (old, -math.inf))
                self._ended[part, key] = old, now
                longest = params.FALSE_START if old.activity else params.OUTAGE
                if earlier.activity == activity and 0 <= now - ended <= longest:
                    since = min(earlier.since, now)
            answers[key] = Answer(activity, confidence, since, area)
        return answers


def _summed(parts: Mapping[str, Iterable[str]], areas: Mapping[str, Answer]) -> _Found:
    for key, members in parts.items():
        joint = combine(areas[area] for area in sorted(members))
        yield key, joint.activity, joint.confidence, None

"""Cut a history into visits to one place, and the quiet stretches between them.

The sensor that was set off last, of those still in use, says where the visit is. This does not
go by the model's answers, which pass over whatever it has not been taught.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..meaning.classes import OPENINGS
from ..meaning.reader import StateReader
from ..meaning.roles import Role
from ..meaning.rooms import area_named, room_kinds
from ..meaning.sensors import Sensor, sensors_of
from ..meaning.states import MISSING
from ..meaning.traits import vacuum_sets_off
from ..parameters import questions as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask
from ..types.home import History, Home

QUIET = -1
"""The place, and the area, of a stretch in which no sensor is in use."""

_NOWHERE = -2
_ROOM_FOR = {Role.BED: "bedroom", Role.DESK: "office"}
_FIXTURES = (Role.BED, Role.DESK, Role.SHOWER, Role.BASIN)
_PLACING = (
    *_FIXTURES,
    *(Role.EXIT, Role.DOOR, Role.SEAT, Role.TV, Role.COOKER, Role.FOOD, Role.HANDLED, Role.MOTION),
)
_AMBIENT = (Role.LIGHT, Role.STEAM)
"""These stay on after people have left, so they place a visit only where nothing else can."""


@dataclass(frozen=True, slots=True, eq=False)
class Visits:
    """Visits in time order, which never overlap.

    A place is an area, or a fixture in one. Areas are indices into the home's, and `before` and
    `after` are those of the neighbouring visits. `use[visit, sensor]` is the share of the visit for
    which a sensor was in use, or for which a room tracker named its area.
    """

    sensors: tuple[Sensor, ...]
    sensor_areas: Ints
    starts: Floats
    ends: Floats
    places: Ints
    areas: Ints
    before: Ints
    after: Ints
    use: Floats

    def __len__(self) -> int:
        return len(self.starts)

    def span(self, index: int) -> tuple[float, float]:
        """Return when one began and ended."""
        return float(self.starts[index]), float(self.ends[index])


def find_visits(
    home: Home, history: History, start: float, end: float, progress: Progress | None = None
) -> Visits:
    """Return the visits that both began and ended in a period, and while there were no guests."""
    start, progress = start // params.STEP * params.STEP, progress or Progress()
    steps = int((end - start) // params.STEP)
    kept = [one for one in _read_uses(home, progress.track(history), start, steps) if one.firsts]
    areas = _areas_of(home, [one.sensor for one in kept])
    place_at, place_areas = _locate(kept, areas, steps, progress)
    _bridge(place_at, progress)
    firsts, lasts, places = _runs(place_at)
    area_of = np.array([*place_areas, QUIET])
    before, after = (area_of[neighbour] for neighbour in _neighbours(places))
    rows, area_at = _worth_comparing((lasts - firsts) * params.STEP), area_of[place_at]
    for guests in (one for one in kept if one.sensor.role is Role.GUESTS):
        rows = rows[~np.logical_or.reduceat(guests.in_use(area_at), firsts)[rows]]
    firsts, lasts = firsts[rows], lasts[rows]
    use = np.zeros((len(rows), len(kept)), np.float32)
    for column, one in enumerate(kept):
        progress.tick()
        total = np.concatenate([[0], one.in_use(area_at).cumsum()])
        use[:, column] = (total[lasts] - total[firsts]) / (lasts - firsts)
    return Visits(
        tuple(one.sensor for one in kept),
        np.array(areas, int),
        start + firsts * float(params.STEP),
        start + lasts * float(params.STEP),
        places[rows],
        area_of[places[rows]],
        before[rows],
        after[rows],
        use,
    )


class _Uses:
    """The steps at which each use of a sensor began, and those after it ended."""

    def __init__(self, sensor: Sensor) -> None:
        self.sensor, self.firsts, self.lasts = sensor, array("i"), array("i")
        self.since: int | None = None
        self._reader, self._state = StateReader(sensor), ""

    def add(self, time: float, step: int, state: str) -> None:
        entity, known = self.sensor.entity, self._state not in MISSING
        changed, self._state = state != self._state, state
        if entity.device_class in OPENINGS or entity.domain in ("event", "lock"):
            # A door may stand open for hours, so only moving it counts.
            if changed and known and state not in MISSING:
                self.since = step
                self.close(step)
        elif not self._reader.read(time, state):
            self.close(step)
        elif self.since is None:
            self.since = step

    def close(self, step: int) -> None:
        if self.since is not None and step >= 0:
            self.firsts.append(max(self.since, 0))
            self.lasts.append(step + 1)
        self.since = None

    def in_use(self, area_at: Ints) -> Mask:
        marked = np.zeros(len(area_at), bool)
        for first, last in zip(self.firsts, self.lasts, strict=True):
            marked[first:last] = True
        return marked


class _Whereabouts(_Uses):
    """A room tracker, which counts as in use while it names the area of the visit."""

    def __init__(self, sensor: Sensor, home: Home) -> None:
        super().__init__(sensor)
        self._home, self._named, self._known = home, array("i"), dict[str, int]()

    def add(self, time: float, step: int, state: str) -> None:
        if state not in self._known:
            ids, named = [area.id for area in self._home.areas], area_named(self._home, state)
            self._known[state] = ids.index(named) if named in ids else len(ids)
        self.firsts.append(step)
        self._named.append(self._known[state])

    def in_use(self, area_at: Ints) -> Mask:
        latest = np.searchsorted(self.firsts, np.arange(len(area_at)), "right") - 1
        marked: Mask = (np.array(self._named)[latest] == area_at) & (latest >= 0)
        return marked


def _read_uses(home: Home, history: History, start: float, steps: int) -> list[_Uses]:
    uses = {
        one.entity.id: _Whereabouts(one, home) if one.role is Role.WHEREABOUTS else _Uses(one)
        for one in sensors_of(home)
        if one.role in (*_PLACING, *_AMBIENT, Role.WHEREABOUTS, Role.VACUUM, Role.GUESTS)
    }
    vacuums = [one for one in uses.values() if one.sensor.role is Role.VACUUM]
    for time, entity, state in history:
        if (step := int((time - start) // params.STEP)) >= steps:
            break
        if one := uses.get(entity):
            cleaning = any(vacuum.since is not None for vacuum in vacuums)
            one.add(time, step, "off" if cleaning and vacuum_sets_off(one.sensor.entity) else state)
    for one in uses.values():
        one.close(steps - 1)
    return [one for one in uses.values() if one not in vacuums]


def _areas_of(home: Home, sensors: Sequence[Sensor]) -> list[int]:
    """Return where each sensor is. A resident's own bed or desk is in the room for such a thing."""
    rooms = [(index, area) for index, area in enumerate(home.areas) if not area.resident]
    by_id = {area.id: index for index, area in rooms}
    kinds = room_kinds(home.entities, home.areas)
    by_kind = {kinds[area.id]: index for index, area in reversed(rooms)}
    return [
        by_id.get(one.entity.place, by_kind.get(_ROOM_FOR.get(one.role, ""), _NOWHERE))
        for one in sensors
    ]


def _locate(
    uses: Sequence[_Uses], areas: Sequence[int], steps: int, progress: Progress
) -> tuple[Ints, list[int]]:
    """Return the place at each step, and the area of each place."""
    located = [pair for pair in zip(uses, areas, strict=True) if pair[1] != _NOWHERE]
    watched = {area for one, area in located if one.sensor.role in _PLACING}
    places: dict[tuple[int, str], int] = {}
    columns = [np.zeros((3, 0), int)]
    for one, area in located:
        entity, role = one.sensor.entity, one.sensor.role
        if role in _PLACING or (role in _AMBIENT and area not in watched):
            # The two sides of a bed are one place, but a toilet and a basin are two.
            fixture = entity.id if role is Role.BASIN else role.name if role in _FIXTURES else ""
            room, own = (places.setdefault((area, name), len(places)) for name in ("", fixture))
            lasting = np.subtract(one.lasts, one.firsts) * params.STEP > params.FIXTURE_USE
            columns.append(np.array([one.firsts, one.lasts, np.where(lasting, own, room)]))
    table, place_at = np.hstack(columns), np.full(steps, QUIET)
    for first, last, place in progress.track(table.T[np.argsort(table[0], kind="stable")]):
        place_at[first:last] = place
    return place_at, [area for area, _ in places]


def _runs(place_at: Ints) -> tuple[Ints, Ints, Ints]:
    """Return the first step, the step after the last, and the place of each unbroken run."""
    edges = np.flatnonzero(np.diff(place_at, prepend=QUIET - 1, append=QUIET - 1))
    return edges[:-1], edges[1:], place_at[edges[:-1]]


def _bridge(place_at: Ints, progress: Progress) -> None:
    """Join, in place, what a pause or an interruption has cut in two."""
    for _ in range(2):  # What the first round joins may leave an interruption between two halves.
        firsts, lasts, places = _runs(place_at)
        for run in progress.track(range(1, len(places) - 1)):
            seconds, quiet = (lasts[run] - firsts[run]) * params.STEP, places[run] == QUIET
            longest = params.LONGEST_PAUSE if quiet else params.LONGEST_INTERRUPTION
            within = places[run - 1] == places[run + 1] != QUIET and seconds <= longest
            if within or (quiet and seconds < params.SHORTEST_QUIET):
                place_at[firsts[run] : lasts[run]] = places[run] = places[run - 1]


def _neighbours(places: Ints) -> tuple[Ints, Ints]:
    """Return the places before and after each run, passing over quiet ones."""
    seen, runs = np.flatnonzero(places != QUIET), np.arange(len(places))
    padded = np.concatenate([[QUIET], places[seen], [QUIET]])
    return padded[np.searchsorted(seen, runs)], padded[np.searchsorted(seen, runs, "right") + 1]


def _worth_comparing(seconds: Ints) -> Ints:
    """Return the runs that last long enough. The first and the last are cut short by the period."""
    rows = 1 + np.flatnonzero(seconds[1:-1] >= params.SHORTEST_VISIT)
    return np.sort(rows[np.argsort(-seconds[rows], kind="stable")[: params.MOST_VISITS]])

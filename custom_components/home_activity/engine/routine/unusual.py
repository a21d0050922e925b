"""What is unlike someone's own past weeks.

Each check compares a figure with its limit. Time with guests or with nothing recognised never
counts against anyone. A failed sensor is reported, and stops only the checks that depend on it.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..meaning.roles import Role
from ..parameters import routine as params
from ..types.home import DAY, MINUTE, Entity
from .diary import DAY_MINUTES, Diary, runs
from .figures import (
    AWAKE_WASHING,
    EVENING_STILLNESS,
    LAST_SEEN_WASHING,
    LATE_TO_BED,
    LATENESS,
    OUT_OF_BED,
    RISINGS,
    STILLNESS,
    TIME_UP,
    WASHING_TIME,
    figures_of,
    with_departures,
)
from .limits import Limits
from .next_times import outings
from .sensor_faults import Fault
from .signs_of_life import Place, Signs, SignsOfLife, place_of

NOT_UP, NO_SIGN_OF_LIFE, LONG_IN_BATHROOM = "not_up", "no_sign_of_life", "long_in_bathroom"
NOT_IN_BED, UP_AT_NIGHT, OUT_AT_ODD_HOUR = "not_in_bed", "up_at_night", "out_at_odd_hour"
CANNOT_WATCH = "cannot_watch"

_DURATIONS = {
    NO_SIGN_OF_LIFE: (STILLNESS, EVENING_STILLNESS),
    LONG_IN_BATHROOM: (WASHING_TIME, LAST_SEEN_WASHING, AWAKE_WASHING),
    NOT_UP: (LATENESS,),
    NOT_IN_BED: (LATE_TO_BED,),
}
TIMED_KINDS = tuple(_DURATIONS)
"""The kinds whose limit is a number of minutes, which the user may set."""
KINDS = (*TIMED_KINDS, UP_AT_NIGHT, OUT_AT_ODD_HOUR, CANNOT_WATCH)

_LOOK_BACK = 2 * DAY_MINUTES


@dataclass(frozen=True, slots=True)
class Unusual:
    """Something that has gone on `since` then, for so many `minutes`.

    Not being up, or in bed, goes on since that was expected. `times` counts the risings in a
    night, and `sensors` are those that have failed.
    """

    kind: str
    since: float
    minutes: int
    times: int | None = None
    sensors: tuple[Entity, ...] = ()


def failed_sensors(life: SignsOfLife, now: float) -> frozenset[str]:
    """Return the sensors that the limits have to do without."""
    return frozenset(fault.sensor.entity.id for fault in life.faults.at(now))


def find_unusual(
    diary: Diary,
    life: SignsOfLife,
    limits: Limits,
    own_limits: Mapping[str, float],
    *,
    shared: bool = False,
) -> list[Unusual]:
    """Return what is unusual at the end of a diary. `own_limits` are the user's, by kind."""
    now, faults = diary.now, life.faults.at(diary.now)
    diary = diary.part(max(len(diary) - _LOOK_BACK, 0), len(diary))
    paused = {
        kind
        for fault in faults
        if now - fault.since < params.FAULT_DAYS * DAY
        for kind in _needing(fault)
    }
    signs = life.during(diary, limits.failed, shared=shared)
    found = _over_limits(with_departures(diary, signs), signs, limits, own_limits)
    unusual = [one for one in found if one.kind not in paused]
    if (out := [x for x in faults if x.back > now]) and (limits.is_known or own_limits):
        since, sensors = min(x.since for x in out), tuple(x.sensor.entity for x in out)
        unusual.append(Unusual(CANNOT_WATCH, since, int((now - since) // MINUTE), sensors=sensors))
    return unusual


def news(found: Iterable[Unusual], seen: dict[str, float], now: float) -> list[Unusual]:
    """Return what has not been reported yet. `seen` notes when each kind or fault was last found."""
    new = []
    for one in found:
        keys = [sensor.id for sensor in one.sensors] or [one.kind]
        began = one.since - params.LONGEST_WAKING * MINUTE
        if not all(began <= seen.get(key, -math.inf) <= now for key in keys):
            new.append(one)
        seen.update(dict.fromkeys(keys, now))
    return new


def _needing(fault: Fault) -> tuple[str, ...]:
    """Return the kinds that rest on `away` or `sleeping` being recognised from a failed sensor."""
    place = place_of(fault.sensor)
    if place is Place.EXIT:
        return NO_SIGN_OF_LIFE, NOT_IN_BED, OUT_AT_ODD_HOUR
    if place is Place.BEDROOM and fault.sensor.role in (Role.BED, Role.MOTION):
        return (NOT_IN_BED,)
    return ()


def _over_limits(
    diary: Diary, signs: Signs, limits: Limits, own_limits: Mapping[str, float]
) -> Iterator[Unusual]:
    if not diary.known[-1]:
        return
    figures = figures_of(diary, signs, limits.habit)
    now = {name: int(values[-1]) for name, values in figures.items()}

    def is_over(name: str, own: float | None = None) -> bool:
        return now[name] >= (limits.of(name, own) or math.inf)

    def since(name: str) -> float:
        return diary.time(runs(figures[name] > 0)[-1][0])

    over = {
        kind: [name for name in names if is_over(name, own_limits.get(kind))]
        for kind, names in _DURATIONS.items()
    }
    if over[NO_SIGN_OF_LIFE] or over[LONG_IN_BATHROOM]:  # Either says why they are not in bed.
        del over[NOT_IN_BED]
    for kind, names in over.items():
        if longest := max(names, key=now.__getitem__, default=None):
            yield Unusual(kind, since(longest), now[longest])
    if is_over(RISINGS) or is_over(TIME_UP):
        yield Unusual(UP_AT_NIGHT, since(OUT_OF_BED), now[OUT_OF_BED], times=now[RISINGS])
    if limits.odd_to_leave is None:
        return
    for left, back in outings(diary)[-1:]:
        odd = limits.odd_to_leave[diary.wall[left] % DAY_MINUTES]
        if odd and back == len(diary) and params.ODD_OUTING <= back - left < params.SHORTEST_TRIP:
            yield Unusual(OUT_AT_ODD_HOUR, diary.time(left), back - left)

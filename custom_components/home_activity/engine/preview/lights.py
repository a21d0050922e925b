"""When the motion lights blueprint would have switched a room's lights.

This follows `blueprints/motion_lights.yaml` with its defaults, trigger by trigger.
"""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from heapq import merge
from operator import itemgetter

from ..types.answers import EMPTY
from ..types.home import MINUTE, SLEEPING
from .track import Spell, Track

FILM = "watching_tv"
DARK = (SLEEPING, FILM)
WAIT = 2 * MINUTE

_ON, _OFF = "on", "off"
_SLACK = 1
_ORDER = itemgetter(0, 1)


class _Event(IntEnum):
    """Of events at one instant, the sensors change first, and the automation then sees them."""

    SENSOR = auto()
    AREA = auto()
    MOVED = auto()
    GOT_UP = auto()
    STILL = auto()
    STAYED_DARK = auto()


def lit_spells(motion: Sequence[Track], area: Track | None, wait: float) -> list[Spell]:
    """Return when the lights would have been on. With no `area`, they are on an ordinary timer."""
    sources = [_motion_events(at, track, wait) for at, track in enumerate(motion)]
    in_the_area = sorted(_area_events(area, wait) if area else (), key=_ORDER)
    end = min(track.end for track in motion)
    moving, changed = set[int](), -math.inf
    activity: str | None = None
    lit_since: float | None = None
    found = []
    for time, event, sensor, state in merge(*sources, in_the_area, key=_ORDER):
        if time > end:
            break
        if event is _Event.SENSOR:
            changed = time
            (moving.add if state == _ON else moving.discard)(sensor)
        elif event is _Event.AREA:
            activity = state
        elif event in (_Event.MOVED, _Event.GOT_UP):
            if lit_since is None and activity not in DARK and (moving or event is _Event.MOVED):
                lit_since = time
        elif lit_since is not None:
            is_still = not moving and time - changed >= wait - _SLACK
            if event is _Event.STAYED_DARK or (is_still and activity in (None, EMPTY, *DARK)):
                found.append(Spell(lit_since, time, _ON))
                lit_since = None
    return found if lit_since is None else [*found, Spell(lit_since, end, _ON)]


type _Timed = tuple[float, _Event, int, str | None]


def _motion_events(sensor: int, track: Track, wait: float) -> Iterator[_Timed]:
    before = None
    for start, end, state in track.spells():
        yield start, _Event.SENSOR, sensor, state
        if (before, state) == (_OFF, _ON):
            yield start, _Event.MOVED, sensor, state
        elif state != _ON and start + wait < end:
            yield start + wait, _Event.STILL, sensor, state
        before = state


def _area_events(track: Track, wait: float) -> Iterator[_Timed]:
    dark_since = None
    for start, end, activity in track.spells():
        yield start, _Event.AREA, 0, activity
        if activity in DARK:
            dark_since = start if dark_since is None else dark_since
            if start <= dark_since + wait <= end:
                yield dark_since + wait, _Event.STAYED_DARK, 0, activity
            continue
        if activity and dark_since is not None:
            yield start, _Event.GOT_UP, 0, activity
        if activity == EMPTY:
            yield start, _Event.STILL, 0, activity
        elif activity is None and start + wait <= end:
            yield start + wait, _Event.STILL, 0, activity
        dark_since = None

"""When the motion lights blueprint would have switched a room's lights.

This follows `blueprints/motion_lights.yaml` with its defaults, trigger by trigger.
"""

import math
from collections.abc import Sequence
from enum import IntEnum, auto

from ..types.answers import EMPTY
from ..types.home import MINUTE, SLEEPING
from .track import Spell, Track

FILM = "watching_tv"
DARK = (SLEEPING, FILM)
WAIT = 2 * MINUTE

_ON, _OFF = "on", "off"
_SLACK = 1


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
    events = [x for at, track in enumerate(motion) for x in _motion_events(at, track, wait)]
    events += _area_events(area, wait) if area else []
    end = min(track.end for track in motion)
    moving, changed = set[int](), -math.inf
    activity: str | None = None
    lit_since: float | None = None
    found = []
    for time, event, sensor, state in sorted(events, key=lambda event: event[:2]):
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


def _motion_events(sensor: int, track: Track, wait: float) -> list[_Timed]:
    events: list[_Timed] = []
    before = None
    for start, end, state in track.spells():
        events.append((start, _Event.SENSOR, sensor, state))
        if (before, state) == (_OFF, _ON):
            events.append((start, _Event.MOVED, sensor, state))
        elif state != _ON and start + wait <= end:
            events.append((start + wait, _Event.STILL, sensor, state))
        before = state
    return events


def _area_events(track: Track, wait: float) -> list[_Timed]:
    events: list[_Timed] = []
    dark_since = None
    for start, end, activity in track.spells():
        events.append((start, _Event.AREA, 0, activity))
        if activity in DARK:
            dark_since = start if dark_since is None else dark_since
            if start <= dark_since + wait <= end:
                events.append((dark_since + wait, _Event.STAYED_DARK, 0, activity))
            continue
        if activity and dark_since is not None:
            events.append((start, _Event.GOT_UP, 0, activity))
        if activity == EMPTY:
            events.append((start, _Event.STILL, 0, activity))
        elif activity is None and start + wait <= end:
            events.append((start + wait, _Event.STILL, 0, activity))
        dark_since = None
    return events

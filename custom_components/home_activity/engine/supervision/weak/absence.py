"""When nobody was home, seen with hindsight."""

from dataclasses import dataclass

import numpy as np

from ...meaning.roles import BY_HAND, RESTING, Role
from ...types.arrays import Mask
from .spans import bridged, count_near, lasting, spans, widened
from .trace import OFF, ON
from .traces import Traces, Where

_SHORTEST_TRIP = 10


@dataclass(frozen=True, slots=True)
class Absence:
    """The minutes when the home was empty, and those when it may have been."""

    away: Mask
    doubtful: Mask


def motion_of(traces: Traces, where: Where = bool) -> Mask:
    """Return the minutes with motion that no robot vacuum explains."""
    robot = widened(traces.used(Role.VACUUM), 1, 3)
    return traces.used(Role.MOTION, where=where) & ~robot


def find_absence(traces: Traces) -> Absence:
    """Go by the persons where they are known, and otherwise by the doors and the quiet."""
    guess = _by_quiet(traces)
    if traces.touched(Role.EXIT).any():
        doors = _by_doors(traces)
        # There may be a way out that has no sensor.
        guess = Absence(doors.away, doors.doubtful | lasting(guess.away, 4 * 60))
    persons = [trace for trace in traces.of(Role.PERSON) if not trace.reads(None).all()]
    if not persons:
        return guess
    home = traces.any(trace.reads(ON) for trace in persons)
    gone = traces.count(trace.reads(OFF) for trace in persons) == len(persons)
    # Not everyone carries a phone, and a phone is late to say that it has come back.
    hands = traces.touched(*BY_HAND)
    someone = bridged(hands & (count_near(hands, 30, 30) > 1), 90)
    someone |= traces.held(Role.BED)
    unknown = ~home & ~gone
    return Absence(
        away=(gone & ~someone) | (unknown & guess.away),
        doubtful=(gone & someone & guess.away) | (unknown & guess.doubtful),
    )


def _by_doors(traces: Traces) -> Absence:
    """Find the stretches between two uses of an outer door in which nobody did anything."""
    door = traces.touched(Role.EXIT)
    watched = bridged(traces.any(~trace.reads(None) for trace in traces.of(Role.EXIT)), 15)
    trips = spans(lasting(watched & ~door, _SHORTEST_TRIP))
    # People set off many sensors and a fault only one, so each sensor has at most two votes.
    inner = np.array(trips, dtype=int).reshape(-1, 2) + np.array([2, -1])
    votes, voters = np.zeros(len(trips)), 0
    for trace in traces.of(*BY_HAND, *RESTING, Role.STEAM, Role.TV):
        touches = np.flatnonzero(trace.touched())
        votes += np.diff(np.searchsorted(touches, inner)).ravel().clip(max=2)
        voters += len(touches) > 0
    settled, motion = traces.held(*RESTING, Role.TV), motion_of(traces)
    away, doubtful = np.zeros((2, traces.length), dtype=bool)
    for (start, end), (first, last), signs in zip(trips, inner, votes, strict=True):
        hours = (end - start) / 60
        if signs > min(1 + hours / 2, voters / 3) or settled[first:last].mean() > 0.5:
            continue
        moving = motion[first:last]
        # Hours without a hand on anything say more the more things there are to touch.
        untouched = voters >= 4 and hours >= 2 and moving.mean() < 0.4
        lively = count_near(moving, 30, 30).max() / min(end - start, 60)
        if start and door[start - 1] and (untouched or lively < 0.3):
            away[start - 1 : end] = True
        elif untouched or lively < 0.5:
            doubtful[start:end] = True
    return Absence(away, doubtful)


def _by_quiet(traces: Traces) -> Absence:
    """With no outer door to go by, take hours of stillness by day for an empty home."""
    motion = motion_of(traces)
    life = traces.used(*BY_HAND, *RESTING, Role.TV, Role.DESK)
    life |= traces.touched(Role.LIGHT) | (motion & (count_near(motion, 10, 10) > 3))
    away, doubtful = np.zeros((2, traces.length), dtype=bool)
    for start, end in spans(~life):
        hour = traces.hour[start:end]
        daytime = (hour >= 9) & (hour < 21)
        if end - start >= 90 and (daytime.mean() > 0.6 or end - start > 14 * 60):
            away[start:end] = True
        elif end - start >= 45:
            doubtful[start:end] = daytime
    return Absence(away, doubtful)

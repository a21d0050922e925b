"""When nobody was home, seen with hindsight."""

from dataclasses import dataclass

import numpy as np

from .roles import Role
from .spans import Mask, bridged, count_near, spans, widened
from .traces import OFF, ON, Traces

BY_HAND = (Role.DOOR, Role.COOKER, Role.FOOD, Role.SHOWER, Role.BASIN, Role.HANDLED)
"""What a pet, a robot or an automation does not set off."""

RESTING = (Role.BED, Role.SEAT)

_SHORTEST_TRIP = 10


@dataclass(frozen=True, slots=True)
class Absence:
    """The minutes when the home was empty, and those when it may have been."""

    away: Mask
    doubtful: Mask


def motion_of(traces: Traces) -> Mask:
    """Return the minutes with motion that no robot vacuum explains."""
    return traces.used(Role.MOTION) & ~widened(traces.used(Role.VACUUM), 1, 3)


def find_absence(traces: Traces) -> Absence:
    """Go by the persons where they are known, and otherwise by the doors and the quiet."""
    guess = _by_doors(traces) if traces.touched(Role.EXIT).any() else _by_quiet(traces)
    persons = [trace for trace in traces.of(Role.PERSON) if not trace.reads(None).all()]
    if not persons:
        return guess
    home = np.any([trace.reads(ON) for trace in persons], axis=0)
    gone = np.all([trace.reads(OFF) for trace in persons], axis=0)
    # Not everyone carries a phone, and a phone is late to say that it has come back.
    hands = traces.touched(*BY_HAND)
    someone = bridged(hands & (count_near(hands, 30, 30) > 1), 90) | traces.held(
        Role.BED
    )
    open_ = ~home & ~gone
    return Absence(
        away=(gone & ~someone) | (open_ & guess.away),
        doubtful=(gone & someone & guess.away) | (open_ & guess.doubtful),
    )


def _by_doors(traces: Traces) -> Absence:
    """Find the stretches between two uses of an outer door in which nobody did anything."""
    hands = traces.touched(*BY_HAND, *RESTING, Role.STEAM)
    settled, motion = traces.held(*RESTING, Role.TV), motion_of(traces)
    away, doubtful = np.zeros((2, traces.length), dtype=bool)
    for start, end in spans(~traces.touched(Role.EXIT)):
        if start == 0 or end - start < _SHORTEST_TRIP:
            continue
        inner = slice(start + 2, end - 1)
        hours = (end - start) / 60
        busy = count_near(hands[inner], 10, 10) * hands[inner]
        if (
            (busy >= 4).any()
            or hands[inner].sum() > 0.5 + hours
            or settled[inner].mean() > 0.5
        ):
            continue
        lively = count_near(motion[inner], 30, 30).max() / min(end - start, 60)
        sure = (lively < 0.6 or not hands[inner].any()) and motion[inner].mean() < 0.3
        (away if sure else doubtful)[start - 1 : end] = True
    return Absence(away, doubtful)


def _by_quiet(traces: Traces) -> Absence:
    """With no outer door to go by, take hours of stillness by day for an empty home."""
    motion = motion_of(traces)
    life = traces.used(*BY_HAND, *RESTING, Role.TV, Role.DESK) | (
        motion & (count_near(motion, 10, 10) > 2)
    )
    away, doubtful = np.zeros((2, traces.length), dtype=bool)
    for start, end in spans(~life):
        hour = traces.hour[start:end]
        daytime = (hour >= 9) & (hour < 21)
        if end - start >= 90 and (daytime.mean() > 0.6 or end - start > 14 * 60):
            away[start:end] = True
        elif end - start >= 45:
            doubtful[start:end] = daytime
    return Absence(away, doubtful)

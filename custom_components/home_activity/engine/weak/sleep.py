"""When everyone at home was asleep, seen with hindsight."""

import numpy as np

from .absence import BY_HAND, motion_of
from .roles import WASHROOMS, Cue, Role
from .spans import Mask, bridged, count_near, lasting, spans
from .traces import Trace, Traces


def in_bed(trace: Trace) -> Mask:
    """Return the long stays on a bed sensor. Some only pulse when the sleeper turns."""
    return lasting(bridged(trace.held() | trace.touched(), 10), 30)


def find_sleep(traces: Traces, at_home: Mask) -> Mask:
    """Find the long stillnesses that pass through the night, or are spent in bed."""
    bed = np.zeros(traces.length, dtype=bool)
    for trace in traces.of(Role.BED):
        bed |= in_bed(trace)
    seats = traces.touched(Role.SEAT)
    motion = motion_of(traces) & traces.used(Role.MOTION, where=_outside_bedroom)
    awake = (
        traces.touched(*BY_HAND, Role.EXIT, where=_outside_bedroom)
        | traces.touched(Role.DOOR)
        | traces.used(Role.TV, Role.DESK, where=_outside_bedroom)
        | (motion & (count_near(motion, 5, 5) > 3))
        | (seats & (count_near(seats, 10, 10) > 6))
    )
    night = traces.hour < 6
    # A bed sensor that is usually on at night can be believed when it is off.
    if (at_home & night).any() and bed[at_home & night].mean() > 0.9:
        return bed & at_home & ~bridged(awake, 10)
    still = lasting(at_home & ~bridged(awake, 10), 20)
    asleep = np.zeros_like(still)
    for start, end in spans(still):
        nightly = night[start:end].sum() >= 45 and end - start >= 90
        asleep[start:end] = nightly or bed[start:end].mean() > 0.5
    # After a visit to the toilet, the night goes on.
    for start, end in spans(bridged(still, 12)):
        for first, last in spans(still[start:end]):
            first, last = start + first, start + last
            if (
                last - first >= 60
                and traces.hour[first] < 9
                and asleep[start:first].any()
            ):
                asleep[first:last] = True
    return asleep


def _outside_bedroom(cue: Cue) -> bool:
    return cue.room != "bedroom" or cue.room in WASHROOMS

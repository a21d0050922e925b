"""When everyone at home was asleep, seen with hindsight."""

import numpy as np

from ...meaning.roles import BY_HAND, Role
from ...meaning.sensors import Sensor
from ...types.arrays import Mask
from .absence import motion_of
from .spans import bridged, count_near, lasting, spans, widened
from .trace import Trace
from .traces import Traces

_NIGHT = (1, 7)
_LONGEST_NIGHT = 13 * 60


def in_bed(trace: Trace) -> Mask:
    """Return the long stays on a bed sensor. Some only pulse when the sleeper turns."""
    pulses = trace.touched()
    pulses &= count_near(pulses, 45, 45) >= 4
    return lasting(bridged(trace.held(), 10) | bridged(pulses, 45), 30)


def find_sleep(traces: Traces, at_home: Mask) -> Mask:
    """Find the long stillnesses that pass through the night, or are spent in bed."""
    night = (traces.hour >= _NIGHT[0]) & (traces.hour < _NIGHT[1])
    bed = traces.any(in_bed(trace) for trace in traces.of(Role.BED))
    sitting, lit = np.zeros((2, traces.length), dtype=bool)
    for trace in traces.of(Role.SEAT):
        stays = lasting(bridged(trace.held(), 5), 5)
        slept_on = _overnight(traces, stays)
        bed |= slept_on
        sitting |= stays & ~slept_on
    for trace in traces.of(Role.LIGHT):
        burning = lasting(trace.held(), 5)
        lit |= burning & ~_overnight(traces, burning)
    up = bridged(_awake(traces), 5) | sitting | (lit & ~bed)
    still = lasting(at_home & ~up, 15)
    bedroom = widened(
        traces.touched(*Role, where=lambda sensor: sensor.room_kind == "bedroom"), 0, 5
    )
    asleep = np.zeros_like(still)
    # A night goes on after a visit to the toilet.
    for start, end in spans(bridged(still, 10)):
        part = slice(start, end)
        nightly = night[part].sum() >= 60 and end - start >= 150
        if nightly and bed[part].mean() < 0.5:
            asleep[part] = _trimmed(still[part], bedroom[part], night[part])
            if asleep[part].sum() > _LONGEST_NIGHT:  # Too few sensors to tell: go by the clock.
                asleep[part] &= (traces.hour[part] >= 23) | (traces.hour[part] < 7)
        elif (lying := np.flatnonzero(bed[part])).size >= 45:
            part = slice(start + lying[0], start + lying[-1] + 1)
            asleep[part] = still[part]
    return asleep


def _overnight(traces: Traces, mask: Mask) -> Mask:
    """Keep the stretches that last for hours past five: a sofa slept on, or a night light."""
    kept = np.zeros_like(mask)
    for start, end in spans(lasting(mask, 180)):
        kept[start:end] = (traces.hour[start:end].astype(int) == 5).any()
    return kept


def _awake(traces: Traces) -> Mask:
    """Return the signs of someone up. A lone motion sensor is not one: it may be the cat."""
    motion = motion_of(traces, _outside_bedroom)
    company = traces.witnesses(Role.MOTION, Role.LIGHT, Role.SEAT, within=2, where=_outside_bedroom)
    return (
        traces.touched(*BY_HAND, Role.EXIT, where=_outside_bedroom)
        | bridged(traces.used(Role.TV, Role.DESK, where=_outside_bedroom), 10)
        | traces.touched(Role.STEAM)
        | (motion & (company > 1))
        | (motion & (count_near(motion, 5, 5) > 4))
    )


def _trimmed(still: Mask, bedroom: Mask, night: Mask) -> Mask:
    """Keep the stillness of the night, without the lulls of the evening and the morning."""
    long = [
        (start, end)
        for start, end in spans(lasting(still, 75))
        if night[start:end].any() or bedroom[start : start + 5].any()
    ]
    kept = np.zeros_like(still)
    if long:
        first, last = long[0][0], long[-1][1]
        # The night starts on entering the bedroom, if anything there tells when.
        first += int(bedroom[first : (first + last) // 2].argmax())
        kept[first:last] = still[first:last]
    return kept


def _outside_bedroom(sensor: Sensor) -> bool:
    return sensor.room_kind != "bedroom"

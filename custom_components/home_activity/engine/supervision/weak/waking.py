"""What was being done while someone was up and at home."""

import numpy as np

from ...meaning.roles import BY_HAND, RESTING, WASHROOMS, Role
from ...meaning.sensors import Sensor
from ...types.arrays import Mask
from .absence import motion_of
from .spans import bridged, count_near, lasting, spans, widened
from .trace import OFF, ON, Trace
from .traces import Traces, Where


def find_cooking(traces: Traces) -> tuple[Mask, Mask]:
    """Return the meals being made, and the other use of the kitchen, which is doubtful."""
    there = motion_of(traces, _in_kitchen)
    heat, food = traces.used(Role.COOKER), traces.touched(Role.FOOD)
    if not (heat | food).any():
        if not there.any():
            there = traces.held(Role.LIGHT, where=_in_kitchen)
        return lasting(bridged(there, 3), 8, 90), lasting(there, 1, 90)
    elsewhere = _elsewhere(traces, _in_kitchen)
    # A hob stays warm, and an oven runs, long after the cook has gone to sit down.
    tended = widened(food | there | traces.touched(Role.COOKER), 1, 1)
    heat &= tended | ~widened(elsewhere, 5, 5)
    busy = bridged(heat | food, 4)
    busy |= bridged(busy | there, 2) & bridged(busy, 20)
    # One door rattling by itself is no meal.
    sensors = min(len(traces.of(Role.FOOD, Role.MOTION, where=_in_kitchen)), 2)
    varied = traces.witnesses(Role.FOOD, Role.MOTION, within=3, where=_in_kitchen) >= sensors
    cooking = np.zeros_like(heat)
    for start, end in spans(_stayed(busy, elsewhere, 12)):
        part = slice(start, end)
        cooking[part] = heat[part].any() or (food[part].sum() >= 3 and varied[part].any())
    return lasting(cooking, 2), heat | food


def find_bathroom(traces: Traces) -> Mask:
    """Return the visits to a bathroom or a toilet."""
    inside = traces.touched(*BY_HAND, where=_in_washroom)
    inside |= traces.held(Role.BASIN, Role.SHOWER)
    inside |= lasting(motion_of(traces, _in_washroom), 1, 45)
    inside |= lasting(traces.held(Role.LIGHT, where=_in_washroom), 1, 45)
    inside |= traces.any(map(_shut, traces.of(Role.DOOR, where=_in_washroom)))
    return _stayed(bridged(inside, 2), _elsewhere(traces, _in_washroom), 10)


def find_showers(traces: Traces) -> Mask:
    """Return the minutes under a shower that has a sensor, or that steams the room up."""
    steam = traces.used(Role.STEAM)
    steam &= count_near(traces.touched(Role.STEAM), 15, 0) > 0
    return lasting(bridged(traces.used(Role.SHOWER), 4), 3, 60) | widened(steam, 2, 0)


def find_pastime(traces: Traces, role: Role, where: Where = bool) -> Mask:
    """Return the long stretches at a desk or with the television on."""
    return lasting(bridged(traces.used(role, where=where), 10), 10)


def find_work(traces: Traces) -> Mask:
    """Return the stretches at a desk, or in an office where no desk has a sensor."""
    if traces.of(Role.DESK):
        return find_pastime(traces, Role.DESK)
    there = motion_of(traces, _in_office) | traces.held(Role.SEAT, where=_in_office)
    there |= traces.held(Role.LIGHT, where=_in_office)
    return lasting(bridged(there, 10), 20)


def _shut(door: Trace) -> Mask:
    """Return the short spells of a door in the position that it is seldom in."""
    seldom = min(door.reads(ON), door.reads(OFF), key=np.count_nonzero)
    return lasting(seldom, 1, 45) if seldom.mean() < 0.15 else np.zeros_like(seldom)


def _stayed(inside: Mask, elsewhere: Mask, most: int) -> Mask:
    """Whoever did nothing anywhere else between two signs in a room was there all along."""
    stay = inside.copy()
    for start, end in spans(bridged(inside, most) & ~inside):
        stay[start:end] = not elsewhere[start:end].any()
    return stay


def _elsewhere(traces: Traces, room: Where) -> Mask:
    def outside(sensor: Sensor) -> bool:
        return not room(sensor)

    moved = traces.touched(*BY_HAND, *RESTING, Role.EXIT, Role.MOTION, Role.TV, where=outside)
    return moved | traces.held(Role.SEAT, where=outside)


def _in_kitchen(sensor: Sensor) -> bool:
    return sensor.room_kind == "kitchen"


def _in_office(sensor: Sensor) -> bool:
    return sensor.room_kind == "office"


def _in_washroom(sensor: Sensor) -> bool:
    return sensor.room_kind in WASHROOMS

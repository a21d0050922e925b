"""What was being done while someone was up and at home."""

import numpy as np

from .roles import WASHROOMS, Cue, Role
from .spans import Mask, bridged, count_near, lasting, spans, widened
from .traces import Traces


def find_cooking(traces: Traces) -> tuple[Mask, Mask]:
    """Return the meals being made, and the other time in the kitchen, which is doubtful."""
    heat = traces.used(Role.COOKER)
    food = traces.touched(Role.FOOD)
    there = traces.used(Role.MOTION, where=lambda cue: cue.room == "kitchen")
    if not (heat | food).any():
        return lasting(bridged(there, 3), 8, 120), there
    cooking = np.zeros_like(heat)
    for start, end in spans(bridged(heat | food, 6)):
        cooking[start:end] = heat[start:end].any() or food[start:end].sum() >= 3
    return lasting(cooking, 2), heat | food


def find_bathroom(traces: Traces) -> Mask:
    """Return the visits to a bathroom or a toilet."""
    roles = (Role.DOOR, Role.BASIN, Role.SHOWER, Role.HANDLED, Role.MOTION)
    inside = traces.touched(*roles, where=_in_washroom) | traces.held(
        Role.BASIN, Role.SHOWER
    )
    inside |= lasting(traces.held(Role.MOTION, Role.LIGHT, where=_in_washroom), 1, 45)
    elsewhere = traces.touched(*Role, where=lambda cue: not _in_washroom(cue)) & ~inside
    visit = bridged(inside, 2)
    # Whoever went in and did nothing anywhere else before coming out was there all along.
    for start, end in spans(bridged(visit, 20) & ~visit):
        visit[start:end] = not elsewhere[start:end].any()
    return visit


def find_showers(traces: Traces) -> Mask:
    """Return the minutes under a shower that has a sensor, or that steams the room up."""
    steam = traces.used(Role.STEAM)
    steam &= count_near(traces.touched(Role.STEAM), 15, 0) > 0
    return lasting(bridged(traces.used(Role.SHOWER), 4), 3, 60) | widened(steam, 2, 0)


def find_pastime(traces: Traces, role: Role) -> Mask:
    """Return the long stretches at a desk or with the television on."""
    return lasting(bridged(traces.used(role), 10), 10)


def _in_washroom(cue: Cue) -> bool:
    return cue.room in WASHROOMS

"""Build a home's three kinds of chain: what each signal is faced with in each state."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import habits as params
from ..types.arrays import Floats
from . import transitions
from .chain import NO_BEARING, Chain
from .doors import DOORS
from .hmm import normalised
from .model import LYING, PHONE_ROLES, Occupancy, Situation, State, situation_in
from .states import EMPTY, IS_ASLEEP, IS_UP, States
from .trackers import READINGS

_BY_KIND = [one.row for one in (Situation.AWAY, Situation.ASLEEP, Situation.VACANT)]
"""What someone's own phone or bed is faced with while they are out, asleep and up."""


class HouseholdMode(NamedTuple):
    """How usual sleep is in `SLEEP_LEVELS`, the doors, the trackers, and whether a bedroom stirred."""

    night: int
    door: int
    reading: int
    stirred: bool


class OwnMode(NamedTuple):
    """The same for the residents, each with their own reading."""

    night: int
    door: int
    readings: bytes


def household_chain(occupancy: Occupancy, states: States) -> Chain[HouseholdMode]:
    """Return the chain that follows one person, or the busiest, from room to room."""
    situations = np.full((len(occupancy.signals), 1, states.size), NO_BEARING)
    for signal, (faced,) in zip(occupancy.signals, situations, strict=True):
        if signal.role in PHONE_ROLES:
            continue
        found = [Situation.AWAY, Situation.PET, Situation.QUIET, Situation.ELSEWHERE]
        for at, state in states.places.values():
            if occupancy.rooms[at].area == signal.area:
                found.append(situation_in(state))
            elif state is State.ASLEEP_WITH_PET:
                found.append(Situation.PET)
            else:
                found.append(Situation.QUIET if state in LYING else Situation.ELSEWHERE)
        faced[:] = [situation.row for situation in found]
        in_a_bedroom = any(room.area == signal.area and room.has_bed for room in occupancy.rooms)
        if in_a_bedroom and signal.role != "bed":  # Others may sleep there, but need not.
            faced[states.kinds == IS_ASLEEP] = Situation.ASLEEP.row

    def by_mode(mode: HouseholdMode) -> Floats:
        night, door, reading = (
            mode.night / params.SLEEP_LEVELS,
            DOORS[mode.door],
            READINGS[mode.reading],
        )
        return transitions.household_transitions(
            occupancy, states, night, door, reading, mode.stirred
        )

    # Until there is evidence, the home is neither empty nor asleep.
    start = normalised(np.where(states.kinds == IS_UP, 1.0, params.FIRST_GUESS)[None])
    return Chain(occupancy.signals, situations, start, by_mode)


def room_chains(occupancy: Occupancy) -> Chain[int]:
    """Return a chain for each room, which sees only that room. Its mode is the hour."""

    def by_hour(hour: int) -> Floats:
        return transitions.room_transitions(occupancy, hour)

    start = by_hour(0)[:, EMPTY]
    situations = np.full((len(occupancy.signals), *start.shape), NO_BEARING)
    for signal, faced in zip(occupancy.signals, situations, strict=True):
        for room, own in zip(occupancy.rooms, faced, strict=True):
            if room.area == signal.area and signal.role not in (*PHONE_ROLES, "exit"):
                found = [Situation.VACANT, *map(situation_in, room.states)]
                own[: len(found)] = [situation.row for situation in found]
    return Chain(occupancy.signals, situations, start, by_hour)


def resident_chains(
    occupancy: Occupancy, residents: Sequence[str], roles: Sequence[str]
) -> Chain[OwnMode]:
    """Return a chain of out, asleep and up for each resident, which sees their own signals."""
    situations = np.full((len(occupancy.signals), len(residents), 3), NO_BEARING)
    for signal, faced in zip(occupancy.signals, situations, strict=True):
        if signal.resident in residents and signal.role in roles:
            faced[residents.index(signal.resident)] = _BY_KIND

    def by_mode(mode: OwnMode) -> Floats:
        night, door = mode.night / params.SLEEP_LEVELS, DOORS[mode.door]
        return np.array(
            [transitions.own_transitions(night, door, READINGS[one]) for one in mode.readings]
        )

    return Chain(occupancy.signals, situations, np.full((len(residents), 3), 1 / 3), by_mode)

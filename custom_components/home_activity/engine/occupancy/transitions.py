"""The states of each chain, and the chance of going from one to another in a minute."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import occupancy as params
from ..types.arrays import Floats
from .hmm import normalised
from .model import Occupancy, Room, State
from .trackers import UNKNOWN

AWAY, PET, ASLEEP, UNSEEN = range(4)
"""The household's first states: away, away with a pet about, all in bed, and up but unseen."""

EMPTY = 0
"""A room's first state. Its own follow."""

OWN_STATES = 3
"""A resident is away, asleep or awake."""


class Place(NamedTuple):
    """One of the household's further states: what is going on, and in which room."""

    room: int
    state: State


def places(rooms: Sequence[Room]) -> dict[int, Place]:
    """Return the household's further states, by index."""
    found = (Place(at, state) for at, room in enumerate(rooms) for state in room.states)
    return dict(enumerate((one for one in found if one.state != State.ASLEEP), UNSEEN + 1))


def household_transitions(occupancy: Occupancy, night: float, door: str, trackers: int) -> Floats:
    """Return the household's transitions, at a time when sleep is as usual as `night`."""
    rooms = occupancy.rooms
    door = "unwatched" if occupancy.other_exits and door == "shut" else door
    where = places(rooms)
    size = UNSEEN + 1 + len(where)
    room_of = np.array([-1] * (UNSEEN + 1) + [place.room for place in where.values()])
    entry, minutes, afar = np.zeros(size), np.ones(size), np.ones(size)
    lounge = any(room.kind == "living_room" and State.STILL in room.states for room in rooms)
    entry[UNSEEN] = params.UNSEEN if lounge else params.UNSEEN_LOUNGE
    entry[ASLEEP] = _entry(State.ASLEEP, night)
    minutes[UNSEEN] = _between(params.UNSEEN_MINUTES if lounge else params.LOUNGE_MINUTES, night)
    minutes[ASLEEP] = _between(params.SLEEP_MINUTES, night)
    for index, (at, state) in where.items():
        entry[index] = _entry(state, night) * _unwatched(rooms[at], state)[0]
        if state == State.NAPPING:
            minutes[index], afar[index] = (
                params.NAP_FACTOR * minutes[ASLEEP],
                params.ASLEEP_FROM_AFAR,
            )
        else:
            minutes[index] = params.MINUTES[state] * _unwatched(rooms[at], state)[1]
            if state in (State.STILL, State.RESTING):
                minutes[index] *= _between((1, params.SITTING_AT_NIGHT), night)
            afar[index] = 1 if state == rooms[at].states[0] else params.FROM_AFAR
    if not occupancy.sees_sleep:
        entry[ASLEEP] *= params.NIGHT_FACTOR ** (night - 1)
        minutes[ASLEEP] = _between(params.UNSEEN_SLEEP_MINUTES, night**2)
    near = (room_of[:, None] == room_of) & (room_of >= 0)
    if bedrooms := [at for at, room in enumerate(rooms) if State.ASLEEP in room.states]:
        near[:, ASLEEP] = near[ASLEEP] = np.isin(room_of, bedrooms)
        if not any(rooms[at].watched for at in bedrooms):
            near[UNSEEN, ASLEEP] = True
        afar[ASLEEP] = params.ASLEEP_FROM_AFAR
    weights = entry * np.where(near, 1, afar)
    np.fill_diagonal(weights, 0)
    rates = normalised(weights) / minutes[:, None]
    rates[:ASLEEP] = params.RETURNING[door][trackers] * normalised(entry * (afar == 1))
    rates[:ASLEEP, ASLEEP] = 0
    awake = [UNSEEN, *(index for index, place in where.items() if place.state != State.NAPPING)]
    rates[awake, AWAY] = params.LEAVING[door][trackers]
    if door in ("used", "left") and (
        halls := [at for at, room in enumerate(rooms) if room.way_out]
    ):
        rates[~np.isin(room_of, halls) & (np.arange(size) >= UNSEEN), AWAY] *= params.LEAVING_UNSEEN
    elif door == "unwatched":  # With no door to go by, quiet at bedtime is sleep.
        rates[:, AWAY] *= params.NIGHT_FACTOR ** (-2 * night)
        if trackers == UNKNOWN:
            rates[:ASLEEP] *= params.NIGHT_FACTOR**night
    elif door == "left":
        rates[:, AWAY] *= params.LEAVING_UNWATCHED
    rates[AWAY, PET], rates[PET, AWAY] = occupancy.pet, 1 / params.PET_MINUTES
    return _with_stays(rates[None], occupancy.moves)


def room_transitions(rooms: Sequence[Room], hour: int, moves: Floats | None) -> Floats:
    """Return the transitions of each room by itself. States that a room lacks are never entered."""
    size = 1 + max((len(room.states) for room in rooms), default=0)
    rates = np.zeros((len(rooms), size, size))
    for room, own in zip(rooms, rates, strict=True):
        night, count = float(room.sleep[hour]), 1 + len(room.states)
        entry = np.array([0, *(_entry(state, night) for state in room.states)])
        minutes = np.ones(count)
        weights = np.tile(entry, (count, 1))
        for index, state in enumerate(room.states, 1):
            asleep = state in (State.ASLEEP, State.NAPPING)
            minutes[index] = (
                _between(params.ROOM_SLEEP_MINUTES, night) if asleep else params.MINUTES[state]
            )
            seen_going = index > 1 and state != State.COOKING and room.watched
            weights[index, EMPTY] = params.ROOM_EXIT_UNSEEN if seen_going else params.ROOM_EXIT
            if asleep:  # One room alone cannot tell a nap from an evening on the sofa.
                weights[:, index] *= _between(params.ROOM_SLEEP_ENTRY, night) * (
                    state == State.ASLEEP
                )
        weights[EMPTY, 2:] *= params.FROM_AFAR
        minutes[EMPTY] = 1 / params.ROOM_ENTRY
        np.fill_diagonal(weights, 0)
        own[:count, :count] = normalised(weights) / minutes[:, None]
    return _with_stays(rates, moves)


def own_transitions(night: float, door: str) -> Floats:
    """Return a resident's transitions. A sleeper gets up before going out."""
    falling_asleep = params.OWN_SLEEP_ENTRY * params.NIGHT_FACTOR ** (night - 1)
    rates = [
        [0, 0, params.OWN_RETURNING[door]],
        [0, 0, 1 / _between(params.OWN_SLEEP_MINUTES, night)],
        [params.OWN_LEAVING[door], falling_asleep, 0],
    ]
    return _with_stays(np.array([rates]), None)


def _entry(state: State, night: float) -> float:
    if state == State.RESTING:
        day, late = params.RESTING_ENTRY
        return float(day * (late / day) ** night)
    usual = params.ENTRIES.get(state, 1.0)
    asleep = state in (State.ASLEEP, State.NAPPING)
    return float(usual * params.NIGHT_FACTOR ** (night - 1)) if asleep else usual


def _unwatched(room: Room, state: State) -> tuple[float, float]:
    """Return the factors on a state's entry and on its length."""
    return (1, 1) if room.watched else params.UNWATCHED.get(state, (1, 1))


def _between(day_and_night: tuple[float, float], night: float) -> float:
    return day_and_night[0] + night * (day_and_night[1] - day_and_night[0])


def _with_stays(rates: Floats, moves: Floats | None) -> Floats:
    """Apply what has been learnt, and give what is left of each row to staying."""
    if moves is not None:
        rates = rates * moves
    leaving = rates.sum(axis=2, keepdims=True)
    rates = rates / np.maximum(leaving / params.MOST_LEAVING, 1)
    found: Floats = rates + np.eye(rates.shape[1]) * (1 - rates.sum(axis=2, keepdims=True))
    return found

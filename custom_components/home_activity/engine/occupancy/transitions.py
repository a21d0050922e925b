"""The chance of going from one state to another in a minute."""

import numpy as np

from ..parameters import habits as params
from ..types.arrays import Floats, Ints
from .hmm import normalised
from .model import Occupancy, Room, State
from .states import EMPTY, IS_OUT, IS_UP, OUT, PET, UNSEEN, UNSEEN_SLEEP, States


def household_transitions(
    occupancy: Occupancy, states: States, night: float, door: str, reading: str, stirred: bool
) -> Floats:
    """Return the household's transitions.

    Sleep is as usual as `night` at this hour. `door` is how the outer doors stand, and `reading`
    what the trackers say.
    """
    rates, arrivals = _indoors(occupancy, states, night)
    door = "unwatched" if occupancy.other_exits and door == "shut" else door
    leaving, returning = params.DOOR_CHANCES[door]
    rates[(states.kinds == IS_UP) & ~states.among(State.LOUNGING), OUT] = leaving
    if door in ("used", "left"):
        halls = [at for at, room in enumerate(occupancy.rooms) if room.way_out]
        if halls:
            rates[~np.isin(states.room, halls), OUT] *= params.LEAVING_UNSEEN
        if door == "left" and not any(room.watched for room in occupancy.rooms):
            rates[:, OUT] *= params.LEAVING_UNWATCHED
    elif door == "unwatched":
        rates[:, OUT] *= params.NIGHT_FACTOR ** (-2 * night)
        by_reading = {"unknown": params.NIGHT_FACTOR**night, "home": params.UNANNOUNCED}
        returning *= by_reading.get(reading, 1)
    rates[:UNSEEN_SLEEP] = returning * arrivals
    for index in np.flatnonzero(states.among(State.ASLEEP_WITH_PET)).tolist():
        asleep = index - 1
        if not stirred and occupancy.rooms[states.room[index]].watched:
            rates[asleep] *= params.UNSEEN_RISING
        rates[index] = rates[asleep]
        rates[asleep, index], rates[index, asleep] = occupancy.night_pet, 1 / params.PET_MINUTES
    rates[OUT, PET], rates[PET, OUT] = occupancy.pet, 1 / params.PET_MINUTES
    found = _with_stays(rates[None], occupancy.moves)
    return _by_tracker(found, states.kinds, arrivals, reading)


def room_transitions(occupancy: Occupancy, hour: int) -> Floats:
    """Return the transitions of each room by itself. States that a room lacks are never entered."""
    rooms = occupancy.rooms
    size = 1 + max((len(room.states) for room in rooms), default=0)
    rates = np.zeros((len(rooms), size, size))
    for room, own in zip(rooms, rates, strict=True):
        night, count = float(room.sleep[hour]), 1 + len(room.states)
        minutes = np.ones(count)
        weights = np.tile([0, *(_entry(state, night) for state in room.states)], (count, 1))
        for index, state in enumerate(room.states, 1):
            seen_going = index > 1 and state is not State.COOKING and room.watched
            weights[index, EMPTY] = params.ROOM_EXIT_UNSEEN if seen_going else params.ROOM_EXIT
            if state is State.ASLEEP:
                minutes[index] = _between(params.ROOM_SLEEP_MINUTES, night)
                weights[:, index] *= _between(params.ROOM_SLEEP_ENTRY, night) * _slept_in(
                    room, night
                )
            else:
                minutes[index] = params.MINUTES[state]
                weights[:, index] *= state not in (
                    State.LOUNGING,
                    State.ASLEEP_WITH_PET,
                )  # It would stand for an empty room.
        weights[EMPTY, 2:] *= params.FROM_AFAR
        minutes[EMPTY] = 1 / (params.ROOM_ENTRY * (1 if room.sensed else params.UNSENSED))
        np.fill_diagonal(weights, 0)
        own[:count, :count] = normalised(weights) / minutes[:, None]
    return _with_stays(rates, occupancy.room_moves)


def own_transitions(night: float, door: str, reading: str) -> Floats:
    """Return a resident's transitions between out, asleep and up. A sleeper gets up before going."""
    leaving, returning = params.OWN_DOORS[door]
    falling_asleep = params.OWN_SLEEP_ENTRY * params.NIGHT_FACTOR ** (night - 1)
    rates = [
        [0, 0, returning],
        [0, 0, 1 / _between(params.OWN_SLEEP_MINUTES, night)],
        [leaving, falling_asleep, 0],
    ]
    return _by_tracker(_with_stays(np.array(rates), None), np.arange(3), np.eye(3)[IS_UP], reading)


def _by_tracker(table: Floats, kinds: Ints, arrivals: Floats, reading: str) -> Floats:
    """Add the coming and going that a tracker's reading shows, whatever the doors did."""
    chances = np.array(params.TRACKER_MOVES.get(reading, (0, 0, 0)))[kinds, None]
    targets = np.where(kinds[:, None] == IS_OUT, arrivals, np.eye(len(kinds))[OUT])
    found: Floats = table * (1 - chances) + targets * chances
    return found


def _indoors(occupancy: Occupancy, states: States, night: float) -> tuple[Floats, Floats]:
    """Return the changes of state within the home, and the states in which people come home."""
    rooms, size = occupancy.rooms, states.size
    entry, minutes, afar = np.zeros(size), np.ones(size), np.ones(size)
    lounge = any(
        "living_room" in room.uses and State.STILL in room.states and room.sensed for room in rooms
    )
    entry[UNSEEN] = params.UNSEEN if lounge else params.UNSEEN_LOUNGE
    minutes[UNSEEN] = _between(params.UNSEEN_MINUTES if lounge else params.LOUNGE_MINUTES, night)
    for index, (at, state) in states.places.items():
        entry[index] = _entry(state, night) * _unwatched(rooms[at], state)[0]
        minutes[index] = _minutes(state, night) * _unwatched(rooms[at], state)[1]
        if state is State.ASLEEP:
            entry[index] *= _slept_in(rooms[at], night)
        elif state is State.LOUNGING:  # On a sofa that is the home's bed, that would be sleep.
            entry[index] *= (1 - rooms[at].nights) ** 2
        if state in (State.LOUNGING, State.ASLEEP):
            afar[index] = params.ASLEEP_FROM_AFAR
        elif state != rooms[at].states[0]:
            afar[index] = params.FROM_AFAR
    near = (states.room[:, None] == states.room) & (states.room >= 0)

    beds = states.among(State.ASLEEP)
    bedrooms = [room for room in rooms if room.has_bed]
    entry[UNSEEN_SLEEP] = _entry(State.ASLEEP, night) * (not any(room.sensed for room in bedrooms))
    minutes[UNSEEN_SLEEP] = _minutes(State.ASLEEP, night)
    for index in np.flatnonzero(beds).tolist():
        near[UNSEEN, index] = index == UNSEEN_SLEEP or not rooms[states.room[index]].watched
    if not bedrooms:
        near[:, UNSEEN_SLEEP] = True
    else:
        afar[UNSEEN_SLEEP] = params.ASLEEP_FROM_AFAR
    if not occupancy.sees_sleep:
        entry[beds] *= params.NIGHT_FACTOR ** (night - 1)
        minutes[beds] = _between(params.UNSEEN_SLEEP_MINUTES, night**2)

    unsensed = np.isin(states.room, [at for at, room in enumerate(rooms) if not room.sensed])
    afar[unsensed] *= params.UNSENSED
    weights = entry * np.where(near, 1, afar)
    np.fill_diagonal(weights, 0)
    rates = normalised(weights) / minutes[:, None]
    rates[:UNSEEN_SLEEP] = 0
    return rates, normalised(entry * (afar == 1) * ~beds)


def _entry(state: State, night: float) -> float:
    if state is State.RESTING:
        day, late = params.RESTING_ENTRY
        return float(day * (late / day) ** night)
    usual = params.ENTRIES.get(state, 1.0)
    return float(usual * params.NIGHT_FACTOR ** (night - 1)) if state is State.ASLEEP else usual


def _slept_in(room: Room, night: float) -> float:
    """Return how readily people fall asleep in a room, against a bedroom that is in use."""
    if room.has_bed:
        return float(np.interp(room.nights, (0, params.SLEEPING_PLACE), (params.SPARE_BED, 1)))
    readily = max(params.SOFA_BED, room.nights) * (room.nights >= params.SLEEPING_PLACE)
    return float(readily * night**params.SOFA_NIGHT)


def _minutes(state: State, night: float) -> float:
    if state is State.ASLEEP:
        return _between(params.SLEEP_MINUTES, night)
    sitting = state in (State.STILL, State.RESTING, State.LOUNGING)
    return params.MINUTES[state] * _between((1, params.SITTING_AT_NIGHT), night * sitting)


def _unwatched(room: Room, state: State) -> tuple[float, float]:
    """Return the factors on a state's entry and on its length."""
    return (1, 1) if room.watched or not room.sensed else params.UNWATCHED.get(state, (1, 1))


def _between(day_and_night: tuple[float, float], night: float) -> float:
    return day_and_night[0] + night * (day_and_night[1] - day_and_night[0])


def _with_stays(rates: Floats, moves: Floats | None) -> Floats:
    """Apply what has been learnt, and give what is left of each row to staying."""
    if moves is not None:
        rates = rates * moves
    rates = rates / np.maximum(rates.sum(axis=-1, keepdims=True) / params.MOST_LEAVING, 1)
    found: Floats = rates + np.eye(rates.shape[-1]) * (1 - rates.sum(axis=-1, keepdims=True))
    return found

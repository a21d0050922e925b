"""The three kinds of chain, and what each makes of the rows that were observed.

The household's chain follows one person, or the busiest, from room to room. Each room has a chain
of its own, which sees what others do meanwhile. Each resident's chain takes in both, and their own
phone and bed.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, large_zeros
from . import hmm, transitions
from .doors import DOORS
from .model import (
    ACTIVE,
    ACTIVITY_OF,
    BLIND,
    IS_ASLEEP,
    IS_OUT,
    IS_UP,
    LONG,
    ON,
    OUTCOMES,
    Occupancy,
    Signal,
    Situation,
    State,
    coarse,
    situation_in,
)
from .priors import PHONE_ROLES
from .rows import Rows
from .trackers import HOME, JUST_LEFT, NOWHERE, OUT, READINGS, UNKNOWN
from .transitions import ASLEEP, EMPTY, OWN_STATES, UNSEEN, places

NO_BEARING = len(Situation)
"""In place of a situation's index, where a signal tells a chain nothing."""

_TRACKER_MODES = np.minimum(np.arange(len(READINGS)), OUT)  # `connected` is one way of being out.
_NIGHT = np.isin(np.arange(24), params.SMALL_HOURS)
_FAINTEST = -300  # Well within what a float can hold, after `exp`.
_CHUNK = 64


class Chains:
    """Chains of one kind. `situations[signal, chain, state]` is what each signal is faced with."""

    def __init__(
        self,
        signals: Sequence[Signal],
        situations: Ints,
        start: Floats,
        transitions: Callable[[int], Floats],
    ) -> None:
        self.situations, self.start, self.transitions = situations, start, cache(transitions)
        self.table = np.zeros((len(signals), BLIND + 1, *start.shape), np.float32)
        for signal, faced, table in zip(signals, situations, self.table, strict=True):
            logs = signal.weight * np.log(signal.rates.reshape(-1, BLIND))
            table[:BLIND] = np.vstack([logs, np.zeros(BLIND)]).T[:, faced]

    def likelihood(self, symbols: Ints) -> Floats:
        """Return the chance of each minute's symbols, by chain and state."""
        found = _sum_over_signals(self.table, symbols, float)
        np.exp(np.maximum(found, _FAINTEST, out=found), out=found)
        return found


def _sum_over_signals(table: Floats, symbols: Ints, kind: type) -> Floats:
    """Add up, for each minute, what a table by signal and symbol holds for its symbols."""
    found, signals = large_zeros((len(symbols), *table.shape[2:]), kind), np.arange(len(table))
    for first in range(0, len(symbols), _CHUNK):
        part = slice(first, first + _CHUNK)
        table[signals, symbols[part]].sum(axis=1, out=found[part])
    return found


class Inputs(NamedTuple):
    """What chains of one kind go by in each minute."""

    modes: list[int]
    likelihood: Floats


class Beliefs(NamedTuple):
    """The chance of each state, by chain, for one minute or for each of many."""

    household: Floats
    rooms: Floats
    residents: Floats

    def last(self) -> Beliefs:
        """Return the last of many minutes."""
        return Beliefs(*(part[-1] for part in self))


class HomeChains:
    """All the chains of one home."""

    def __init__(self, occupancy: Occupancy, residents: Sequence[str]) -> None:
        self.occupancy, self.places = occupancy, places(occupancy.rooms)
        self._nights = np.rint(occupancy.sleep * params.SLEEP_LEVELS).astype(int)
        napping = [index for index, place in self.places.items() if place.state == State.NAPPING]
        placed = (coarse(ACTIVITY_OF[place.state]) for place in self.places.values())
        self.coarse = np.array([IS_OUT, IS_OUT, IS_ASLEEP, IS_UP, *placed])
        """Whether each of the household's states is out, asleep or up."""
        self._to_coarse = np.eye(OWN_STATES)[self.coarse]
        self._trackers = np.array([params.TRACKERS[name] for name in READINGS])[:, self.coarse]
        self._own_tracker = np.array([params.OWN_TRACKER[name] for name in READINGS])
        self._bedrooms = [
            i for i, room in enumerate(occupancy.rooms) if State.ASLEEP in room.states
        ]
        self._is_bedroom = np.isin(np.arange(NOWHERE + 1), self._bedrooms)
        self.household, self.rooms = self._household(), self._rooms()
        self.residents = self._residents(residents)
        self._against_naps = np.zeros(
            (len(occupancy.signals), BLIND + 1, len(self.coarse)), np.float32
        )
        for index in napping:
            area = occupancy.rooms[self.places[index].room].area
            for signal, table in zip(occupancy.signals, self._against_naps, strict=True):
                if signal.area == area and not signal.left_on:
                    contexts = [LONG] if signal.role == "motion" else [ON, LONG]
                    table[np.array(contexts) * OUTCOMES + ACTIVE, index] = np.log(
                        params.NAP_WHILE_ON
                    )
        self.household.table[:, :, 0] += self._against_naps
        self.start = Beliefs(self.household.start, self.rooms.start, self.residents.start)

    def household_inputs(self, rows: Rows) -> Inputs:
        """Return what the household's chain goes by."""
        modes = (self._nights[rows.hours] * len(DOORS) + rows.doors) * (OUT + 1)
        likelihood = self.household.likelihood(rows.symbols)
        # By these hours, whoever is on the sofa may be asleep.
        if np.count_nonzero(late := _NIGHT[rows.hours]):
            against = _sum_over_signals(self._against_naps, rows.symbols[late], np.float32)
            likelihood[late, 0] /= np.exp(against)
        likelihood *= self._trackers[rows.trackers, None]
        return Inputs((modes + _TRACKER_MODES[rows.trackers]).tolist(), likelihood)

    def room_inputs(self, rows: Rows) -> Inputs:
        """Return what the rooms' chains go by."""
        return Inputs(rows.hours.tolist(), self.rooms.likelihood(rows.symbols))

    def resident_inputs(self, rows: Rows, household: Floats, rooms: Floats) -> Inputs:
        """Return what the residents' chains go by, given what the others believe."""
        likelihood = self.residents.likelihood(rows.symbols) * self._own_tracker[rows.own_trackers]
        away, asleep, awake = (self.at_home(household, rows.trackers)[:, 0] @ self._to_coarse).T
        in_bedroom = 1 - rooms[:, self._bedrooms, EMPTY].min(axis=1) if self._bedrooms else 1
        may_be_up = (rows.own_trackers < JUST_LEFT) & ~self._is_bedroom[rows.own_rooms]
        alone = may_be_up.sum(axis=1, keepdims=True) == may_be_up
        meanwhile = awake * np.minimum(params.BEDROOM_UNSEEN + in_bedroom, 1)
        beside = meanwhile[:, None] * np.where(alone, params.ASLEEP_ALONE, params.ASLEEP_BESIDE)
        likelihood[:, :, 0] *= 1 + away[:, None] * (rows.own_trackers == UNKNOWN)
        likelihood[:, :, 1] *= np.maximum(asleep[:, None] + beside, params.DISAGREEMENT)
        likelihood[:, :, 2] *= np.maximum(awake[:, None], params.DISAGREEMENT)
        return Inputs((self._nights[rows.hours] * len(DOORS) + rows.doors).tolist(), likelihood)

    def at_home(self, household: Floats, trackers: Ints) -> Floats:
        """Return the household's belief without `away` wherever a tracker says `home`."""
        if not np.count_nonzero(home := trackers == HOME):
            return household
        household = household.copy()
        household[home, 0, :ASLEEP] = 0
        household[home, 0, UNSEEN] += 1e-9
        return hmm.normalised(household, out=household)

    def filter(self, rows: Rows, start: Beliefs, progress: Progress | None = None) -> Beliefs:
        """Return what is believed at each minute, going by the past alone."""

        def forward(chains: Chains, first: Floats, inputs: Inputs) -> Floats:
            return hmm.forward(first, chains.transitions, *inputs, progress)

        household = forward(self.household, start.household, self.household_inputs(rows))
        rooms = forward(self.rooms, start.rooms, self.room_inputs(rows))
        if not len(start.residents):
            return Beliefs(household, rooms, np.empty((len(rooms), 0, OWN_STATES)))
        inputs = self.resident_inputs(rows, household, rooms)
        return Beliefs(household, rooms, forward(self.residents, start.residents, inputs))

    def _household(self) -> Chains:
        occupancy, rooms = self.occupancy, self.occupancy.rooms
        bedrooms = {rooms[at].area for at in self._bedrooms}
        situations = np.full((len(occupancy.signals), 1, len(self.coarse)), NO_BEARING)
        for signal, (faced,) in zip(occupancy.signals, situations, strict=True):
            if signal.role in PHONE_ROLES:
                continue
            found = [Situation.AWAY, Situation.PET, Situation.QUIET, Situation.ELSEWHERE]
            if signal.area in bedrooms:
                found[ASLEEP] = Situation.ASLEEP
            for at, state in self.places.values():
                if rooms[at].area == signal.area:
                    found.append(situation_in(state))
                else:
                    still = state in (State.NAPPING, State.RESTING)
                    found.append(Situation.QUIET if still else Situation.ELSEWHERE)
            faced[:] = [situation.row for situation in found]

        def by_mode(mode: int) -> Floats:
            night, door = divmod(mode // (OUT + 1), len(DOORS))
            return transitions.household_transitions(
                occupancy, night / params.SLEEP_LEVELS, DOORS[door], mode % (OUT + 1)
            )

        # Until there is evidence, the home is neither empty nor asleep.
        start = hmm.normalised(np.where(self.coarse == IS_UP, 1.0, params.FIRST_GUESS)[None])
        return Chains(occupancy.signals, situations, start, by_mode)

    def _rooms(self) -> Chains:
        occupancy = self.occupancy

        def by_hour(hour: int) -> Floats:
            return transitions.room_transitions(occupancy.rooms, hour, occupancy.room_moves)

        start = by_hour(0)[:, EMPTY]
        situations = np.full((len(occupancy.signals), *start.shape), NO_BEARING)
        for signal, faced in zip(occupancy.signals, situations, strict=True):
            for room, own in zip(occupancy.rooms, faced, strict=True):
                if room.area == signal.area and signal.role not in (*PHONE_ROLES, "exit"):
                    found = [Situation.VACANT, *map(situation_in, room.states)]
                    own[: len(found)] = [situation.row for situation in found]
        return Chains(occupancy.signals, situations, start, by_hour)

    def _residents(self, residents: Sequence[str]) -> Chains:
        signals = self.occupancy.signals
        situations = np.full((len(signals), len(residents), OWN_STATES), NO_BEARING)
        for signal, faced in zip(signals, situations, strict=True):
            if signal.resident in residents and signal.role in (*PHONE_ROLES, "bed"):
                faced[residents.index(signal.resident)] = [
                    one.row for one in (Situation.AWAY, Situation.ASLEEP, Situation.VACANT)
                ]

        def by_mode(mode: int) -> Floats:
            night, door = divmod(mode, len(DOORS))
            return transitions.own_transitions(night / params.SLEEP_LEVELS, DOORS[door])

        start = np.full((len(residents), OWN_STATES), 1 / OWN_STATES)
        return Chains(signals, situations, start, by_mode)

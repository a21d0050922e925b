"""One minute's step through all the chains of a home.

The household's chain follows one person, or the busiest, from room to room. Each room has a chain
of its own, which sees what others do meanwhile. Each resident's chain tells whether they are out,
asleep or up, from the other two and from their own phone and bed.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..parameters import habits as params
from ..types.arrays import Floats
from .building import HouseholdMode, OwnMode, household_chain, resident_chains, room_chains
from .chain import NO_BEARING, Chain, updated
from .doors import SHUT
from .faults import Faults
from .model import IN_BED, NO_MOVEMENT, PHONE_ROLES, Occupancy
from .rows import Row
from .states import EMPTY, IS_ASLEEP, IS_OUT, IS_UP, OUT, UNSEEN_SLEEP, States
from .trackers import HOME, JUST_LEFT, NOWHERE, READINGS, household_reading
from .trackers import OUT as GONE


class Belief(NamedTuple):
    """The chance of each state, by chain, and the chance that each presence sensor is faulty."""

    household: Floats
    rooms: Floats
    residents: Floats
    faults: Floats


class Step(NamedTuple):
    """A minute's belief, and for each kind of chain the mode and the likelihood that led to it."""

    belief: Belief
    modes: tuple[Hashable, Hashable, Hashable]
    likelihoods: tuple[Floats, Floats, Floats]


class _Tracked(NamedTuple):
    """What the trackers say: the household's reading, and a likelihood for each kind of chain."""

    reading: int
    household: Floats
    rooms: Floats
    residents: Floats
    beds: Floats
    """How far a sleeper in each of the household's states can have stayed behind."""
    at_a_bed: list[bool]
    """For each resident, whether an own bed sensor or a room tracker could show them in bed."""


class HomeChains:
    """All the chains of one home. The `residents` are the first of a row's trackers."""

    def __init__(self, occupancy: Occupancy, residents: Sequence[str]) -> None:
        self.occupancy, self.states = occupancy, States(occupancy.rooms)
        self.household, self.rooms = household_chain(occupancy, self.states), room_chains(occupancy)
        self.residents = resident_chains(occupancy, residents, (*PHONE_ROLES, "bed"))
        self.kinds: tuple[Chain[Any], ...] = self.household, self.rooms, self.residents
        self.faults = Faults(occupancy.signals, self.household)
        self.start = Belief(
            self.household.start, self.rooms.start, self.residents.start, self.faults.start
        )
        phones = resident_chains(occupancy, residents, PHONE_ROLES)
        self._phones = phones if (phones.situations != NO_BEARING).any() else None
        self._nights = np.rint(occupancy.sleep * params.SLEEP_LEVELS).astype(int).tolist()
        self._beds = self.states.among(*IN_BED)
        owners = {signal.resident for signal in occupancy.signals if signal.role == "bed"}
        self._has_bed = [resident in owners for resident in residents]
        bedrooms = {room.area for room in occupancy.rooms if room.has_bed}
        self._in_bedrooms = [
            index
            for index, signal in enumerate(occupancy.signals)
            if signal.area in bedrooms and signal.role not in NO_MOVEMENT
        ]
        self._trackers = lru_cache(64)(self._read_trackers)

    def step(self, before: Belief, row: Row) -> Step:
        """Move the belief on by one minute."""
        night, symbols = self._nights[row.hour], self.faults.hide(before.faults, row.symbols)
        tracked = self._trackers(row.readings, row.guests, row.rooms, row.ages)

        in_rooms = self.rooms.likelihood(symbols) * tracked.rooms
        rooms = updated(self.rooms.predict(before.rooms, row.hour), in_rooms)

        stirred = any(row.symbols[index] for index in self._in_bedrooms)
        mode = HouseholdMode(night, row.door, tracked.reading, stirred)
        prior = self.household.predict(before.household, mode)
        if row.door != SHUT or tracked.reading >= JUST_LEFT:
            self._follow_a_sleeper(before.household[0], prior[0], mode, rooms, tracked.beds)
        likelihood: Floats = self.household.likelihood(symbols) * tracked.household
        if self._phones:
            likelihood = likelihood * self._by_phones(
                self._phones.likelihood(symbols), before.residents
            )
        faults, likelihood = self.faults.update(before.faults, row.symbols, prior, likelihood)
        household = updated(prior, likelihood)

        residents, own = before.residents, tracked.residents
        own_mode = OwnMode(night, row.door, row.readings[: len(own)])
        if len(own):
            own = own * self.residents.likelihood(symbols)
            own *= self._agreement(
                household[0], rooms, residents, own_mode.readings, tracked.at_a_bed
            )
            residents = updated(self.residents.predict(residents, own_mode), own)
        belief = Belief(household, rooms, residents, faults)
        return Step(belief, (mode, row.hour, own_mode), (likelihood, in_rooms, own))

    def _follow_a_sleeper(
        self, before: Floats, prior: Floats, mode: HouseholdMode, rooms: Floats, beds: Floats
    ) -> None:
        """When the busiest person leaves, turn to a sleeper whom a room's chain believes in."""
        left = before[UNSEEN_SLEEP:] @ self.household.transitions(mode)[0, UNSEEN_SLEEP:, OUT]
        if left > params.LEAST_LEAVING:
            stayed = self.states.from_rooms(rooms) * beds
            stayed *= left / max(stayed.sum() / params.MOST_STAYING, 1)
            prior += stayed
            prior[OUT] -= stayed.sum()

    def _by_phones(self, likelihood: Floats, residents: Floats) -> Floats:
        """Return what the phones at home say of the household's sleep: the most wakeful decides."""
        ratios = likelihood[:, IS_ASLEEP] / likelihood[:, IS_UP]
        ratio = min(ratios[residents[:, IS_OUT] < 0.5].tolist(), default=1)
        if len(residents) == 1:  # A sleeper's phone says nothing of a partner who has none.
            ratio = min(ratio, ratio ** (1 - self.occupancy.company))
        found: Floats = 1 + self._beds * (ratio - 1)
        return found

    def _agreement(
        self,
        household: Floats,
        rooms: Floats,
        residents: Floats,
        readings: bytes,
        at_a_bed: list[bool],
    ) -> Floats:
        """Return how well each resident's being out, asleep and up goes with the other chains."""
        out, asleep, up = (household @ self.states.by_kind).tolist()
        if min(readings) <= HOME:
            out *= params.OUT_WHILE_HOME
            out, asleep, up = (one / (out + asleep + up) for one in (out, asleep, up))
        beside = up * min(params.BED_UNSEEN + float(self.states.from_rooms(rooms) @ self._beds), 1)
        are_up, found = residents[:, IS_UP].tolist(), []
        stranger = params.ALONE + (params.NO_RESIDENT - params.ALONE) * self.occupancy.company
        for is_up, reading, has_bed in zip(are_up, readings, at_a_bed, strict=True):
            someone_else = stranger ** max(1 - sum(are_up) + is_up, 0)
            # With no tracker to say otherwise, a resident is in whenever the household is.
            left_alone = params.ALONE if reading < JUST_LEFT else stranger ** (len(readings) == 1)
            unnoticed = (up if has_bed else beside) * someone_else
            found.append((out + (1 - out) * left_alone, asleep + unnoticed, up))
        return np.maximum(found, params.DISAGREEMENT)

    def _read_trackers(self, readings: bytes, guests: bool, places: bytes, ages: bytes) -> _Tracked:
        rooms, states, count = self.occupancy.rooms, self.states, len(self.residents.start)
        reading = household_reading(readings, guests)
        household = np.array(params.TRACKERS[READINGS[reading]], float)[states.kinds]
        own = np.array([params.OWN_TRACKER[READINGS[one]] for one in readings], float).reshape(
            -1, 3
        )
        in_rooms = np.ones(self.rooms.start.shape)
        only_one_in = not guests and sum(one not in (JUST_LEFT, GONE) for one in readings) == 1
        for person, room, age in zip(own, places, ages, strict=True):
            if room == NOWHERE:
                continue
            against = params.OTHER_ROOM[age]
            in_rooms[room, EMPTY] *= against
            person[IS_OUT] *= against
            if rooms[room].has_bed:
                person[IS_UP] *= params.UP_IN_BEDROOM
            else:
                person[IS_ASLEEP] *= against
            if self.occupancy.company < 0.5 or only_one_in:
                household[states.room != room] *= against ** (1 - self.occupancy.company / 2)
            elif not rooms[room].has_bed:
                household[states.kinds != IS_UP] *= against
        beds = self._beds * self.occupancy.company
        if len(readings) > 1 and reading >= JUST_LEFT:  # Whoever stayed has a room of their own.
            main = max(rooms, key=lambda room: room.nights, default=None)
            beds = beds * (states.rooms @ np.array([room is not main for room in rooms], float))
        at_a_bed = [
            has_bed or (room != NOWHERE and rooms[room].has_bed)
            for has_bed, room in zip(self._has_bed, places, strict=False)
        ]
        return _Tracked(reading, household, in_rooms, own[:count], beds, at_a_bed)

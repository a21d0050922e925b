"""From the chains' beliefs to where each person is, and what goes on in each room."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import habits as params
from ..types.arrays import Floats, Ints, Mask
from .chains import HomeChains
from .hmm import normalised
from .states import IS_ASLEEP, IS_OUT, IS_UP, UNSEEN, UNSEEN_SLEEP
from .trackers import HOME, NOWHERE

_TINY = 1e-12


class Whereabouts(NamedTuple):
    """The chance of each of a person's `States`, by minute.

    `people[minute, head, state]` has each resident and then the household. `anyone[minute, state]`
    is the chance that someone or other is in each room's states.
    """

    people: Floats
    anyone: Floats


class Locator:
    """Places the people of one home."""

    def __init__(self, chains: HomeChains, residents: Sequence[str]) -> None:
        self._states, rooms = chains.states, chains.occupancy.rooms
        self._is = [(self._states.kinds == kind).astype(float) for kind in range(3)]
        self._same_room = self._states.rooms @ self._states.rooms.T
        self._tracked = np.eye(NOWHERE + 1, len(rooms)) @ self._states.rooms.T
        owners = np.array(["", *(room.resident for room in rooms)])[self._states.room + 1]
        self._open_to = np.array([np.isin(owners, ["", one]) for one in residents], float)
        self._strangers = params.STRANGERS * chains.occupancy.company
        self._unseen = np.eye(self._states.size)[[UNSEEN_SLEEP, UNSEEN]]
        watching = np.array(self._states.activities) == "watching_tv"
        self._shared = watching * params.WATCHING_TOO

    def locate(
        self, household: Floats, rooms: Floats, residents: Floats, readings: Ints, tracked: Ints
    ) -> Whereabouts:
        """Read the chains' beliefs of some minutes, given the rows' `readings` and `rooms`."""
        is_out, is_asleep, is_up = self._is
        at_home = readings <= HOME
        followed = household[:, 0] + _TINY * self._unseen[1]
        followed = normalised(
            followed * _unless_home(at_home.sum(axis=1, keepdims=True) > 0, is_out)
        )
        up, out = followed @ is_up[:, None], followed @ is_out[:, None]
        own = self._states.from_rooms(rooms) * (up * is_up + (1 - out) * is_asleep)
        anyone = followed + own * (1 - followed @ self._same_room)
        if not (count := residents.shape[1]):
            return Whereabouts(followed[:, None], anyone)

        kinds = normalised(
            np.add(residents, _TINY) * _unless_home(at_home[:, :count, None], np.eye(3)[IS_OUT])
        )
        there, awake = self._tracked[tracked[:, :count]], kinds[:, :, IS_UP, None]
        is_placed = tracked[:, :count, None] != NOWHERE
        possible = (anyone[:, None] + _TINY) * np.where(is_placed, there, self._open_to)
        in_bed = normalised(possible * is_asleep)
        busy = self._share_out(possible * is_up, awake, there, is_placed)
        # Whoever is the only one up is the one whom the household's chain follows.
        company = np.minimum(awake.sum(axis=1, keepdims=True) - awake + is_placed, 1)
        busy = company * busy + (1 - company) * normalised(followed * is_up)[:, None]
        people = awake * busy + kinds[:, :, IS_ASLEEP, None] * in_bed
        people[:, :, 0] = kinds[:, :, IS_OUT]
        return Whereabouts(np.concatenate([people, followed[:, None]], axis=1), anyone)

    def _share_out(self, possible: Floats, awake: Floats, there: Floats, is_placed: Mask) -> Floats:
        """Give residents the room that their tracker names, and the others a share of the rest."""
        unplaced = awake * ~is_placed
        rivals = unplaced.sum(axis=1, keepdims=True) - unplaced + self._strangers
        taken = np.minimum((awake * there).sum(axis=1, keepdims=True), 1)
        share = possible * np.maximum((1 - taken) / (1 + rivals), self._shared * (rivals < 1))
        share /= np.maximum(share.sum(axis=2, keepdims=True), 1)
        share += (1 - share.sum(axis=2, keepdims=True)).clip(0) * self._unseen[1]
        return np.where(is_placed, normalised(possible), share)


def _unless_home(is_home: Mask, is_out: Floats) -> Floats:
    """Return the factor on each state. Only hours of stillness outweigh a tracker's `home`."""
    found: Floats = 1 - is_home * is_out * (1 - params.OUT_WHILE_HOME)
    return found

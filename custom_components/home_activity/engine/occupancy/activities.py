"""From the chains' states to who is doing what, and where."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import occupancy as params
from ..types.arrays import Floats
from ..types.home import HOUSEHOLD
from .chains import Beliefs, HomeChains
from .hmm import normalised
from .model import ACTIVITIES, ACTIVITY_OF, State
from .rows import Rows
from .trackers import HOME, NOWHERE
from .transitions import ASLEEP, UNSEEN

_AWAY, _SLEEPING, _OTHER = range(3)
_TV = ACTIVITIES.index("watching_tv")
_ALONE = slice(_OTHER + 1, _TV)


class Doings(NamedTuple):
    """The chance of each of `ACTIVITIES`, by minute.

    `people` has each resident, then the household. `rooms` has what anyone does in each room, and
    what is left of 1 is the chance that it is empty. `followed` has the household's chain alone.
    """

    people: Floats
    rooms: Floats
    followed: Floats


class Interpreter:
    """Reads one home's beliefs."""

    def __init__(self, chains: HomeChains, residents: Sequence[str]) -> None:
        self._chains, rooms, size = chains, chains.occupancy.rooms, len(ACTIVITIES)
        placed = np.zeros((len(chains.coarse), len(rooms), size))
        for index, (at, state) in chains.places.items():
            placed[index, at, ACTIVITIES.index(ACTIVITY_OF[state])] = 1
        self._placed, self._household = placed.reshape(len(placed), -1), placed.sum(axis=1)
        self._household[:ASLEEP, _AWAY] = 1
        self._household[ASLEEP, _SLEEPING] = self._household[UNSEEN, _OTHER] = 1
        self._in_room = np.zeros((*chains.rooms.start.shape, size))
        for room, own in zip(rooms, self._in_room, strict=True):
            for index, state in enumerate(room.states, 1):
                own[index, ACTIVITIES.index(ACTIVITY_OF[state])] = 1
        self._bedrooms = np.array([State.ASLEEP in room.states for room in rooms], float)
        self._owned = np.array([[room.resident == r for room in rooms] for r in residents], float)
        self._shared = np.array([room.resident == HOUSEHOLD for room in rooms], float)
        self._at = np.eye(NOWHERE + 1, len(rooms))

    def read(self, rows: Rows, beliefs: Beliefs) -> Doings:
        """Return what the beliefs of some minutes mean."""
        states = self._chains.at_home(beliefs.household, rows.trackers)[:, 0]
        household = states @ self._household
        followed = (states @ self._placed).reshape(len(states), len(self._shared), len(ACTIVITIES))
        rooms = (beliefs.rooms[:, :, None] @ self._in_room)[:, :, 0]
        slept_in = (rooms[:, :, _SLEEPING] + 1e-9) * self._bedrooms
        likeliest = slept_in / slept_in.max(axis=1, keepdims=True, initial=1e-9)
        followed[:, :, _SLEEPING] += states[:, ASLEEP, None] * likeliest
        awake = household[:, _OTHER:].sum(axis=1)
        rooms[:, :, _SLEEPING] *= 1 - household[:, _AWAY, None]
        rooms[:, :, _OTHER:] *= awake[:, None, None]
        rooms = followed + rooms * (1 - followed.sum(axis=2, keepdims=True))
        people = household[:, None]
        if len(self._owned):
            own = self._residents(
                rows, beliefs.residents, rooms, followed / (awake[:, None, None] + 1e-9)
            )
            people = np.concatenate([own, people], axis=1)
        return Doings(people, rooms, followed)

    def _residents(self, rows: Rows, states: Floats, rooms: Floats, followed: Floats) -> Floats:
        """Put residents in rooms by their trackers, and share out what is left among the others."""
        states = states + 1e-12
        states[:, :, _AWAY] *= rows.own_trackers != HOME
        states = normalised(states)
        awake, at = states[:, :, 2], self._at[rows.own_rooms]
        tracked = at.sum(axis=2, keepdims=True)
        company = np.minimum(awake.sum(axis=1, keepdims=True) - awake, 1)[:, :, None]
        unplaced = awake[:, :, None] * (1 - tracked)
        rivals = unplaced.sum(axis=1, keepdims=True) - unplaced + params.STRANGERS * company
        free = self._shared * np.maximum(1 - (awake[:, :, None] * at).sum(axis=1, keepdims=True), 0)
        reach = free / (1 + rivals) + self._owned
        guess = company * (reach @ rooms) + (1 - company) * (reach @ followed)
        on_tv = np.minimum(rooms[:, :, _TV].sum(axis=1), 1)[:, None]
        guess[:, :, _ALONE] /= np.maximum(guess[:, :, _ALONE].sum(axis=2, keepdims=True), 1)
        left = 1 - guess[:, :, _ALONE].sum(axis=2)
        watching = params.WATCHING_TOO * company[:, :, 0] * on_tv * (rivals[:, :, 0] < 1)
        guess[:, :, _TV] = np.minimum(np.maximum(guess[:, :, _TV], watching * left), left)
        guess[:, :, _OTHER] = left - guess[:, :, _TV]
        there = at @ rooms
        there[:, :, _OTHER] += 1e-2
        found: Floats = np.empty_like(guess)
        found[:, :, :_OTHER] = states[:, :, :2]
        found[:, :, _OTHER:] = awake[:, :, None] * (
            tracked * normalised(there[:, :, _OTHER:]) + (1 - tracked) * guess[:, :, _OTHER:]
        )
        return found

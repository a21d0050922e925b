"""The states that one person can be in, and what each means."""

from collections.abc import Sequence

import numpy as np

from ..types.arrays import Floats, Mask
from ..types.home import AWAY, OTHER, SLEEPING
from .model import Room, State

OUT, PET, UNSEEN_SLEEP, UNSEEN = range(4)
"""The first states: out, out with a pet about, and asleep or up where no sensor sees."""

EMPTY = 0
"""The first state of a room's own chain. The room's states follow."""

IS_OUT, IS_ASLEEP, IS_UP = range(3)
"""The three kinds of activity."""

_ACTIVITY_OF = {
    State.ASLEEP: SLEEPING,
    State.ASLEEP_WITH_PET: SLEEPING,
    State.COOKING: "cooking",
    State.WASHING: "bathroom",
    State.BATHING: "bathroom",
    State.SHOWERING: "showering",
    State.WORKING: "working",
    State.WATCHING: "watching_tv",
}


def kind_of_activity(activity: str) -> int:
    """Return whether an activity, be it one that the user added, is done out, asleep or up."""
    return {AWAY: IS_OUT, SLEEPING: IS_ASLEEP}.get(activity, IS_UP)


class States:
    """The four first states, and then each state of each room.

    By state, `room` is the room's index or -1, `activities` what the state means without labels,
    and `kinds` whether that is out, asleep or up. `rooms[state, room]` is 1 where they go together.
    """

    def __init__(self, rooms: Sequence[Room]) -> None:
        placed = [(at, state) for at, room in enumerate(rooms) for state in room.states]
        self.places = dict(enumerate(placed, UNSEEN + 1))
        self.size = UNSEEN + 1 + len(placed)
        self.room = np.array([-1] * (UNSEEN + 1) + [at for at, _ in placed])
        self.rooms: Floats = (self.room[:, None] == np.arange(len(rooms))).astype(float)
        named = (_ACTIVITY_OF.get(state, OTHER) for _, state in placed)
        self.activities = (AWAY, AWAY, SLEEPING, OTHER, *named)
        self.kinds = np.array([kind_of_activity(activity) for activity in self.activities])
        self.by_kind = np.eye(3)[self.kinds]
        slots = 1 + max((len(room.states) for room in rooms), default=0)
        self._cells = np.array(
            [at * slots + 1 + rooms[at].states.index(s) for at, s in placed], int
        )

    def from_rooms(self, rooms: Floats) -> Floats:
        """Return the chance of each state by the rooms' own chains, for one minute or for many."""
        found = np.zeros((*rooms.shape[:-2], self.size))
        found[..., UNSEEN + 1 :] = rooms.reshape(
            *rooms.shape[:-2], rooms.shape[-2] * rooms.shape[-1]
        )[..., self._cells]
        return found

    def among(self, *states: State) -> Mask:
        """Mark some of the rooms' states, in whichever room."""
        found = np.zeros(self.size, bool)
        found[UNSEEN + 1 :] = [state in states for _, state in self.places.values()]
        found[UNSEEN_SLEEP] = State.ASLEEP in states
        return found

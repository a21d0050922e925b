"""Where people probably were, going by what came after each minute too."""

from dataclasses import dataclass

import numpy as np

from ..model import Model
from ..occupancy.chains import HomeChains
from ..occupancy.hindsight import review
from ..occupancy.observer import observe_history
from ..occupancy.states import IS_UP
from ..occupancy.whereabouts import Locator
from ..progress import Progress
from ..types.arrays import Floats
from ..types.home import History


@dataclass(frozen=True, slots=True, eq=False)
class Hindsight:
    """Chances for each minute that ends at one of the `times`."""

    times: Floats
    kinds: dict[str, Floats]
    """For each head, by minute: that they were out, asleep and up."""
    awake: dict[str, Floats]
    """For each area: that the person whom the household's chain follows was awake there."""

    def mean(self, chances: Floats, start: float, seconds: float = 0) -> float:
        """Return the mean of some chances over a period, or else in the minute of its start."""
        first, last = np.searchsorted(self.times, [start, start + seconds]).tolist()
        first = min(first, len(chances) - 1)
        return float(chances[first : max(last, first + 1)].mean())


def look_back(model: Model, history: History, end: float, progress: Progress) -> Hindsight:
    """Run the occupancy model's chains forwards and backwards over a history."""
    rows = observe_history(model.home, model.occupancy, progress.track(history), end)
    chains = HomeChains(model.occupancy, model.heads[:-1])
    locate, states = Locator(chains, model.heads[:-1]).locate, chains.states
    areas = [room.area for room in model.occupancy.rooms]
    kinds = np.empty((len(model.heads), len(rows), 3), np.float32)
    awake = np.empty((len(areas), len(rows)), np.float32)
    for part, household, rooms, residents in review(chains, rows, progress):
        people, _ = locate(
            household.smoothed,
            rooms.smoothed,
            residents.smoothed,
            rows.readings[part],
            rows.rooms[part],
        )
        kinds[:, part] = (people @ states.by_kind).swapaxes(0, 1)
        awake[:, part] = ((people[:, -1] * states.by_kind[:, IS_UP]) @ states.rooms).T
    return Hindsight(
        rows.times,
        dict(zip(model.heads, kinds, strict=True)),
        dict(zip(areas, awake, strict=True)),
    )

"""What the occupancy model believed at each minute of a history, and what it knows now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats, Ints
from ..types.home import MINUTE
from . import hmm
from .activities import Doings, Interpreter
from .chains import Beliefs, Chains, HomeChains, Inputs
from .hmm import Smoothed
from .model import ACTIVITIES, ACTIVITY_OF, Occupancy
from .rows import Rows

UNLABELLED = -1
"""In place of an index of `ACTIVITIES`."""

_PART = params.WINDOW // MINUTE // 8
"""Minutes that are read at once, which keeps the arrays small. It has to divide the window."""


def smooth(
    chains: HomeChains, rows: Rows, start: Beliefs, progress: Progress, labels: Ints | None = None
) -> tuple[Smoothed, Smoothed, Smoothed]:
    """Run every chain both ways. The household's `labels`, by minute, are evidence too."""
    household = smooth_household(chains, rows, start.household, progress, labels)
    rooms = _both_ways(chains.rooms, start.rooms, chains.room_inputs(rows), rows, progress)
    inputs = chains.resident_inputs(rows, household.states, rooms.states)
    return household, rooms, _both_ways(chains.residents, start.residents, inputs, rows, progress)


def smooth_household(
    chains: HomeChains, rows: Rows, start: Floats, progress: Progress, labels: Ints | None = None
) -> Smoothed:
    """Run the household's chain alone both ways."""
    inputs = chains.household_inputs(rows)
    if labels is not None:
        inputs.likelihood[:, 0] *= _agreement(chains)[labels]
    return _both_ways(chains.household, start, inputs, rows, progress)


def _both_ways(
    chains: Chains, start: Floats, inputs: Inputs, rows: Rows, progress: Progress
) -> Smoothed:
    return hmm.both_ways(start, chains.transitions, *inputs, rows.counted, progress)


def _agreement(chains: HomeChains) -> Floats:
    """Return how well each of the household's states goes with each label."""
    own = chains.coarse.copy()
    for index, place in chains.places.items():
        own[index] = ACTIVITIES.index(ACTIVITY_OF[place.state])
    agrees = np.arange(len(ACTIVITIES) + 1)[:, None] == own
    agrees[~agrees.any(axis=1)] = True  # No label, or one that no state stands for.
    return np.where(agrees, 1, params.LABEL_DOUBT)


class Review(NamedTuple):
    """Some minutes, as they were seen at the time and as they are seen with hindsight."""

    part: slice
    live: Doings
    smoothed: Doings | None


def review(
    occupancy: Occupancy,
    residents: Sequence[str],
    rows: Rows,
    labels: Ints,
    first: int,
    progress: Progress,
) -> Iterator[Review]:
    """Go through the rows half a day at a time, with hindsight from row `first` on."""
    chains = HomeChains(occupancy, residents)
    read, before = Interpreter(chains, residents).read, chains.start
    size, ahead = params.WINDOW // MINUTE, params.LOOK_AHEAD // MINUTE
    for start in range(0, len(labels), size):
        longer, hindsight = slice(start, start + size + ahead), None
        if start + size > first:
            found = smooth(chains, rows.take(longer), before, progress, labels[longer])
            hindsight = [one.states for one in found]
        for offset in range(0, min(size, len(labels) - start), _PART):
            progress.tick()
            part = slice(start + offset, start + offset + _PART)
            own, known = rows.take(part), None
            if hindsight:
                known = read(own, Beliefs(*(one[offset : offset + _PART] for one in hindsight)))
            live = chains.filter(own, before, progress)
            before = live.last()
            yield Review(part, read(own, live), known)

"""Labels that nobody gave: what the occupancy model makes of a history, with hindsight."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from ..occupancy.activities import Doings
from ..occupancy.forward_backward import UNLABELLED, review
from ..occupancy.model import ACTIVITIES, ACTIVITY_OF, Occupancy
from ..occupancy.rows import Rows
from ..occupancy.trackers import UNKNOWN
from ..parameters import supervision as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask, large_zeros
from ..types.home import OTHER, Label
from ..types.timeline import label_indices

UNSEEN = len(ACTIVITIES)
"""The bit in `possible` for whatever the home has no sensor for."""


@dataclass(frozen=True, slots=True, eq=False)
class WeakLabels:
    """By minute, and then by head: each resident, and last the household.

    `best` is an index of `ACTIVITIES`, or -1. `possible` has a bit for each that is not ruled out.
    `beliefs` and `occupied` are what was believed at the time, by activity and by room.
    """

    times: Floats
    guests: Mask
    best: Ints
    confidence: Floats
    possible: Ints
    beliefs: Floats
    occupied: Floats

    def after(self, earlier: Self) -> Self:
        """Return the minutes of `earlier`, and then these."""
        pairs = ((getattr(earlier, f.name), getattr(self, f.name)) for f in fields(self))
        return type(self)(*map(np.concatenate, pairs))

    def rows_at(self, times: Floats) -> Ints:
        """Return the row of the whole minute nearest to each time."""
        found: Ints = np.searchsorted(self.times, times - 30).clip(max=len(self.times) - 1)
        return found

    def only_at(self, times: Floats) -> Self:
        """Return no more minutes than `rows_at` needs for some times."""
        rows = np.unique(self.rows_at(times))
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))

    def activities(self) -> set[str]:
        """Return the activities that some minute is labelled with."""
        return {ACTIVITIES[code] for code in np.unique(self.best).tolist() if code >= 0}


def known_codes(labels: Sequence[Label], times: Floats) -> Ints:
    """Return, by minute, the index in `ACTIVITIES` of what the whole household is known to do."""
    codes = np.array([*(ACTIVITIES.index(label.activity) for label in labels), UNLABELLED], np.int8)
    return codes[label_indices(labels, times)]


def weak_labels(
    occupancy: Occupancy,
    residents: Sequence[str],
    times: Floats,
    rows: Rows,
    codes: Ints,
    since: float,
    progress: Progress,
) -> WeakLabels:
    """Label the minutes from `since` on, given known `codes`. Gaps and guests get no label."""
    shape, first = (len(times), len(residents) + 1), int(np.searchsorted(times, since))
    found = WeakLabels(
        times,
        rows.guests.copy(),
        np.full(shape, -1, np.int8),
        large_zeros(shape, np.float16),
        large_zeros(shape, np.int16),
        large_zeros((*shape, len(ACTIVITIES)), np.float16),
        large_zeros((len(times), len(occupancy.rooms)), np.float16),
    )
    for part, live, later in review(occupancy, residents, rows, codes, first, progress):
        found.beliefs[part], found.occupied[part] = live.people, live.rooms.sum(axis=2)
        if later:
            found.best[part] = later.people.argmax(axis=2)
            found.confidence[part] = later.people.max(axis=2)
            found.possible[part] = _possible(occupancy, later, rows.take(part))
    found.best[~rows.counted | (times < since)] = -1
    return found


def _possible(occupancy: Occupancy, known: Doings, rows: Rows) -> Ints:
    """Return what each resident may have been doing, however well it could be told who it was."""
    away, sleeping, other = range(3)
    possible = known.people > params.POSSIBLE
    awake = known.people[:, :, other:].sum(axis=2) > params.POSSIBLE
    possible[:, :-1, away] |= rows.own_trackers == UNKNOWN
    in_bed = known.rooms[:, :, sleeping].max(axis=1, keepdims=True, initial=0)
    possible[:, :-1, sleeping] |= in_bed > params.POSSIBLE
    seen = {ACTIVITY_OF[state] for room in occupancy.rooms for state in room.states} - {OTHER}
    possible[:, :, other:] |= awake[:, :, None] & ~np.isin(ACTIVITIES[other:], list(seen))
    found: Ints = possible @ (1 << np.arange(UNSEEN)) + (awake << UNSEEN)
    return found

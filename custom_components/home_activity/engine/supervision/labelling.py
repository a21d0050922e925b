"""Give each minute a label for each head: the user's, or else the occupancy model's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..occupancy.chains import HomeChains
from ..occupancy.hindsight import review
from ..occupancy.rows import Rows
from ..occupancy.states import IS_UP, kind_of_activity
from ..occupancy.whereabouts import Locator
from ..parameters import supervision as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, large_zeros
from ..types.home import HOUSEHOLD, OTHER, Label
from ..types.timeline import label_indices
from .targets import Targets


class Hindsight(NamedTuple):
    """What the occupancy model makes of a history.

    `codes[head, minute]` are its weak labels, and `chances` how sure it is of them.
    `people[row, head, state]` is what it believed at the time, at the sampled minutes only.
    """

    codes: Ints
    chances: Floats
    people: Floats


def look_back(
    chains: HomeChains,
    heads: Sequence[str],
    activities: Sequence[str],
    rows: Rows,
    sampled: Ints,
    progress: Progress,
) -> Hindsight:
    """Run the occupancy model over the rows. `sampled` are the indices of the rows to learn from."""
    locate, states = Locator(chains, heads[:-1]).locate, chains.states
    meaning = np.array(states.activities)[:, None] == np.array(activities)
    codes, chances = (
        np.empty((len(heads), len(rows)), np.int8),
        np.empty((len(heads), len(rows)), np.float16),
    )
    people = large_zeros((len(sampled), len(heads), states.size))
    for part, household, rooms, residents in review(chains, rows, progress):
        readings, tracked = rows.readings[part], rows.rooms[part]
        later = locate(household.smoothed, rooms.smoothed, residents.smoothed, readings, tracked)
        by_activity = later.people @ meaning
        codes[:, part], chances[:, part] = by_activity.argmax(axis=2).T, by_activity.max(axis=2).T
        own = slice(*np.searchsorted(sampled, [part.start, part.stop]))
        at = sampled[own] - part.start
        then = locate(
            household.live[at], rooms.live[at], residents.live[at], readings[at], tracked[at]
        )
        people[own] = then.people
    return Hindsight(codes, chances, people)


def make_targets(
    heads: Sequence[str],
    activities: tuple[str, ...],
    labels: Sequence[Label],
    times: Floats,
    weak: Hindsight,
) -> Targets:
    """Return a row for each of the `times`. A resident's label outranks the household's."""
    kinds = np.array([*map(kind_of_activity, activities), IS_UP])
    codes, trust = weak.codes.copy(), np.where(weak.codes >= 0, np.float32(params.WEAK_TRUST), 0)
    labelled, sure = np.zeros(codes.shape, bool), weak.chances > params.CERTAIN

    def add(head: int, resident: str, share: float, where: Ints | bool = True) -> None:
        given = [label for label in labels if label.resident == resident]
        which = label_indices(given, times)
        found = which[rows := (which >= 0) & where]
        codes[head, rows] = np.array([activities.index(x.activity) for x in given], int)[found]
        trust[head, rows] = np.array([share * x.weight for x in given])[found]
        labelled[head, rows] = True

    weak_kinds = kinds[weak.codes]
    taught = {label.activity for label in labels}
    # Whoever teaches the toilet and the shower has no use for the word that covers both.
    if "toileting" in taught and "bathroom" in {*activities} - taught:
        vague = codes == activities.index("bathroom")
        codes[vague], trust[vague] = -1, 0
    for head, resident in enumerate(heads[:-1]):
        # A label for everyone is not about someone who is known to be out, or in bed.
        apart = sure[head] & (weak_kinds[head] < weak_kinds[-1])
        add(head, HOUSEHOLD, params.HOUSEHOLD_TRUST, ~apart)
        add(head, resident, 1.0)
    if len(heads) > 1:
        # The household does what its busiest resident does, unless a child or a guest does more.
        ranks = 2 * kinds + np.append(
            np.isin(activities, [OTHER], invert=True) & (kinds[:-1] == IS_UP), 0
        )
        rank = np.where(labelled[:-1], ranks[codes[:-1]], 2 * IS_UP - 1)
        busiest, top = rank.argmax(axis=0), rank.max(axis=0)
        more = sure[-1] & (ranks[weak.codes[-1]] > top)
        rows = np.flatnonzero((top != 2 * IS_UP - 1) & ~more)
        for table in (codes, trust, labelled):
            table[-1, rows] = table[busiest[rows], rows]
    add(-1, HOUSEHOLD, 1.0)

    lengths = np.empty(codes.shape, np.float32)
    for own, known, length in zip(codes, labelled, lengths, strict=True):
        episode = np.cumsum(np.diff(2 * own.astype(int) + known, prepend=-3) != 0)
        length[:] = np.bincount(episode)[episode]
    return Targets(activities, times, np.ones(len(times)), codes, labelled, trust, lengths)

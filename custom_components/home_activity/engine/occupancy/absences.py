"""Find the times at which the home stood empty, judged by the quiet alone."""

from dataclasses import replace

import numpy as np

from ..parameters import learning as params
from ..parameters.habits import SLEEP, USUAL_COMPANY
from ..progress import Progress
from ..types.arrays import Ints, Mask
from ..types.home import DAY, MINUTE
from .chains import HomeChains
from .doors import LEFT, USED
from .hindsight import review
from .model import Occupancy
from .rows import Rows
from .states import IS_UP


def find_kinds(occupancy: Occupancy, rows: Rows, progress: Progress) -> Ints:
    """Say for each minute whether everyone seems out, asleep or up, as if no door had a sensor."""
    chains = HomeChains(replace(occupancy, other_exits=True, company=0.0), ())
    kinds = (
        (window.household.smoothed[:, 0] @ chains.states.by_kind).argmax(axis=1)
        for window in review(chains, rows, progress)
    )
    return np.where(rows.seen, np.concatenate([np.zeros(0, int), *kinds]), IS_UP)


def holidays(nobody_up: Mask) -> Mask:
    """Mark the absences of over a day, but for their ends. A pet sitter does not break one.

    The quiet of an empty home at night can pass for sleep, so only being up counts as being in.
    """
    day, found = DAY // MINUTE, np.zeros(len(nobody_up), bool)
    before = np.append(0, np.cumsum(nobody_up))
    for start, end in _runs(before[day:] - before[:-day] >= params.HOLIDAY_SHARE * day):
        found[start + params.HOLIDAY_MARGIN : end + day - params.HOLIDAY_MARGIN] = True
    return found


def has_other_exits(occupancy: Occupancy, rows: Rows, absent: Mask) -> bool:
    """Say whether most long absences by day ended with no door being used."""
    sees_lounge = any(room.watched and "living_room" in room.uses for room in occupancy.rooms)
    if not (occupancy.doors and sees_lounge and occupancy.sees_sleep):
        return False  # Quiet would not show that the home is empty.
    slack, by_day = params.ABSENCE_SLACK, np.array(SLEEP)[rows.hours] == 0
    used = [
        bool((rows.doors[end - slack : end + slack] == USED).any())
        for start, end in _runs(absent)
        if by_day[start:end].sum() >= max(params.LONG_ABSENCE, (end - start) / 2)
        and end < len(absent)
        and rows.seen[end]
    ]
    return used.count(False) > max(used.count(True), 1)


def measure_company(rows: Rows, absent: Mask) -> float:
    """Return the chance that several people live here.

    Whoever lives alone mostly empties or fills the home by using an outer door. Rooms that move at
    once show little, as sensors see into the next room.
    """
    used = np.isin(rows.doors, (USED, LEFT))
    near = used | np.roll(used, 1) | np.roll(used, -1)
    stayed = [
        not (absent[start - 3] or absent[end + 2])
        for start, end in _runs(near & rows.counted)
        if start >= 3 and end + 2 < len(absent)
    ]
    usual = np.interp(USUAL_COMPANY, (0, 1), params.DOORS_WITH_SOMEONE_IN)
    share = (sum(stayed) + params.PRIOR_DOOR_USES * usual) / (len(stayed) + params.PRIOR_DOOR_USES)
    return round(float(np.interp(share, params.DOORS_WITH_SOMEONE_IN, (0, 1))), 2)


def _runs(marked: Mask) -> list[list[int]]:
    found: list[list[int]] = (
        np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2).tolist()
    )
    return found

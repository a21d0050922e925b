"""What a label that is not a resident's own leaves open.

The household's `sleeping` leaves open whether one of them is out, and a weak `bathroom` whether it
was a shower. Such a label teaches only what the minute was not.
"""

from collections.abc import Set

from ..occupancy.model import ACTIVITIES
from ..types.home import AWAY, OTHER, SLEEPING
from .weak import UNSEEN

_BATHROOM = frozenset({"bathroom", "showering", "toileting"})


def shared_meaning(activity: str, personal: Set[str]) -> frozenset[str]:
    """Return what a resident who taught `personal` may be doing under a household's label."""
    if activity == AWAY or activity not in personal:
        return frozenset({activity})
    if activity in (SLEEPING, OTHER):
        return frozenset(personal & {activity, SLEEPING, AWAY})
    return frozenset(personal)


def weak_meaning(
    code: int, possible: int, taught: Set[str], personal: Set[str], missed: Set[str]
) -> frozenset[str]:
    """Return what a weak label may stand for, given what the user has taught.

    Where several live, it may also be anything of `personal` that the sensors do not rule out.
    They rule out nothing that they have `missed`.
    """
    activity = ACTIVITIES[code]
    meaning = {activity}
    if activity in _BATHROOM and activity not in taught and taught & _BATHROOM > {"showering"}:
        meaning = set(taught - {AWAY, SLEEPING, "cooking"})
    bits = {name: bit for bit, name in enumerate(ACTIVITIES) if name not in missed}
    return frozenset(
        meaning | {name for name in personal if possible >> bits.get(name, UNSEEN) & 1}
    )

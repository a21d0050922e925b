"""The buttons of a question: what people usually do in such a place, at such a time."""

from collections import Counter
from collections.abc import Collection, Mapping

from ..meaning.roles import USED_FOR, Role
from ..parameters import questions as params
from ..types.home import AWAY, MINUTE, OTHER, SLEEPING
from .habits import Habit

_BY_ROOM = {
    "kitchen": ("cooking", "washing_dishes", "eating", OTHER),
    "bathroom": ("showering", "toileting", "bathroom", OTHER),
    "toilet": ("toileting", "bathroom", OTHER),
    "bedroom": (SLEEPING, OTHER, "relaxing", "working"),
    "living_room": ("relaxing", "watching_tv", "eating", "working", OTHER, SLEEPING),
    "dining_room": ("eating", "working", "relaxing", OTHER),
    "office": ("working", "relaxing", OTHER),
}
"""What is done in each kind of room, the most usual first."""
_NEXT = {"cooking": "eating", "eating": "washing_dishes"}
"""What usually follows an activity."""
_ANYWHERE = (OTHER, "relaxing", AWAY)
_UNSEEN = (OTHER, "relaxing")
"""What sets off no sensor."""
_TAKE_TIME = frozenset({"showering", "eating", "working", "watching_tv", SLEEPING})
_BY_DAY = frozenset({"cooking", "washing_dishes", "eating", "working", "watching_tv"})


def likely_answers(
    habit: Habit,
    room_kind: str,
    roles: Collection[Role],
    taught: Mapping[str, float],
    guess: str,
    activities: Collection[str],
) -> tuple[str, ...]:
    """Return a few of `activities`, the likeliest first.

    `roles` are those of the sensors that the habit uses, `taught` has the votes of the user's
    labels, and `guess` is what was recognised. Those outrank what is unlikely at the hour.
    """
    shown = [name for role, name in USED_FOR.items() if role in roles]
    usual = [name for name in (*shown, *_usual(habit, room_kind)) if name in activities]
    votes = Counter({name: 1 / rank for rank, name in enumerate(dict.fromkeys(usual), 1)})
    votes.update(taught)
    if _NEXT.get(habit.after) in usual:
        votes.update({_NEXT[habit.after]: params.NEXT_VOTE})
    if guess != OTHER and (guess in usual or guess in (AWAY, SLEEPING)):
        votes.update({guess: params.GUESS_VOTE})
    votes.update({OTHER: 0})
    return tuple(name for name, _ in votes.most_common() if name in activities)[: params.OPTIONS]


def _usual(habit: Habit, room_kind: str) -> list[str]:
    seconds, night = habit.minutes * MINUTE, habit.part_of_day == "night"
    usual = list(_BY_ROOM.get(room_kind, _ANYWHERE))
    if habit.quiet:
        usual = [AWAY, *_UNSEEN] if room_kind in ("hall", "outdoor") else [*_UNSEEN, *usual]
    if night:
        usual = [name for name in usual if name not in _BY_DAY]
    if seconds < params.BRIEF:
        usual = [name for name in usual if name not in _TAKE_TIME]
    elif seconds >= params.LASTING and (night or room_kind == "bedroom"):
        usual.insert(0, SLEEPING)
    return usual

"""What is going on where: the rooms' own beliefs, made to agree with the people's answers."""

from collections.abc import Iterable, Mapping

from ..model import Model
from ..occupancy.activities import Doings
from ..occupancy.belief import Belief
from ..occupancy.model import ACTIVITIES, Occupancy
from ..parameters import recogniser as params
from ..types.answers import EMPTY, Answer
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING

_SLEEPING, _OTHER = ACTIVITIES.index(SLEEPING), ACTIVITIES.index(OTHER)

type Found = tuple[tuple[str, ...], dict[str, str]]


class Ongoing:
    """Names each room's activity."""

    def __init__(self, model: Model, occupancy: Occupancy) -> None:
        self._rooms = occupancy.rooms
        self._names = [name if name in model.activities else OTHER for name in ACTIVITIES]
        places = [] if model.places is None else model.places.tolist()
        self._places = dict(zip(model.activities, places, strict=False))
        self._last: tuple[Belief, tuple[str | None, ...], Found] | None = None

    def find(self, belief: Belief, answers: Mapping[str, Answer]) -> Found:
        """Return everything that someone is doing, and each area's activity or `EMPTY`."""
        household = answers[HOUSEHOLD].activity
        people = tuple(answer.activity for answer in answers.values())
        if self._last is None or self._last[0] is not belief or self._last[1] != people:
            self._last = belief, people, self._find(belief.doings, household, people)
        return self._last[2]

    def _find(self, doings: Doings, household: str | None, people: Iterable[str | None]) -> Found:
        if household is None:
            return (), {}
        said = dict.fromkeys(name for name in (household, *people) if name and name != AWAY)
        rooms = doings.rooms[0].tolist()
        found = [EMPTY if household == AWAY else self._own(room, household) for room in rooms]
        if OTHER in said and len(said) == 1:  # The answer has seen the same room, and knows more.
            for index, chance in enumerate(doings.followed[0, :, _OTHER:].sum(axis=1).tolist()):
                if chance > params.OCCUPIED and found[index] != SLEEPING:
                    found[index] = OTHER
        for activity in said:
            if (
                activity not in (OTHER, *found)
                and (at := self._room_of(activity, rooms)) is not None
            ):
                found[at] = found[at] if found[at] == SLEEPING else activity
        areas = {
            room.area: name
            for room, name in zip(self._rooms, found, strict=True)
            if room.resident == HOUSEHOLD
        }
        return tuple(sorted({*said, *found} - {OTHER, EMPTY})), areas

    def _own(self, chances: list[float], household: str) -> str:
        if chances[_SLEEPING] > params.OCCUPIED:
            return SLEEPING
        if household == SLEEPING or sum(chances) <= params.OCCUPIED:
            return EMPTY
        return self._names[chances.index(max(chances), _SLEEPING)]

    def _room_of(self, activity: str, rooms: list[list[float]]) -> int | None:
        """Return the room in which an activity is likeliest to be going on, if any."""
        if activity == SLEEPING:  # A sleeper is somewhere, however little their room shows it.
            scores, least = [room[_SLEEPING] for room in rooms], 0.0
        else:
            usual, least = self._places.get(activity, ()), params.PLACED
            scores = [own * sum(room[_OTHER:]) for own, room in zip(usual, rooms, strict=False)]
        best = max(scores, default=0)
        return scores.index(best) if best > least else None

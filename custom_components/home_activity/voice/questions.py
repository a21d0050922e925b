"""Answer who is doing something or is in a room. What cannot be known gets no yes and no no."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.subjects import NOBODY, Part, Subject
from ..engine.types.answers import EMPTY, HOLIDAY, NIGHT, Answer
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from .names import ACTIVITY, IN_BED, IS_HOME, ON_HOLIDAY
from .request import Person, Request

_BATHROOM, _IN_THE_BATHROOM = "bathroom", ("showering", "toileting")


class Reply(NamedTuple):
    """Yes, no or `None`, and the sentences that say why."""

    truth: bool | None
    text: str


class Question:
    """It is about an activity or a room. "In the bathroom" is both, and either is enough."""

    def __init__(self, request: Request) -> None:
        self._request, self._area = request, request.area()
        asks_activity = ACTIVITY in request.slots or not self._area
        self._activity = request.activity(or_state=True) if asks_activity else None

    def of_resident(self, resident: str) -> Reply:
        """Answer for one resident."""
        person = self._request.person(resident)
        return Reply(self._holds(person), self._say([person]))

    def of_everyone(self) -> Reply:
        """Answer whether it is true of all."""
        request, people = self._request, self._people()
        truths = [self._holds(one) for one in people]
        # Only `away` and `sleeping` are said of the household as a whole.
        household = request.answer(Subject(Part.PERSON, HOUSEHOLD))
        as_a_whole = (
            household and household.activity in (AWAY, SLEEPING) and self._activity != IS_HOME
        )
        residents = request.coordinator.layout.residents
        by_name = residents and all(one in request.visible for one in residents)
        if False in truths:
            return Reply(False, self._say(people))
        return Reply((all(truths) and bool(as_a_whole or by_name)) or None, self._say(people))

    def of_anyone(self) -> Reply:
        """Answer whether it is true of someone, and say of whom."""
        request, language = self._request, self._request.language
        people = request.people()
        if found := [one for one in people if self._holds(one)]:
            named = [one for one in found if one[0]]
            return Reply(True, self._say(named or found))
        doing = request.doing(self._activity) if self._activity else self._in_the_room()
        if self._area and self._sensor_says(Subject(Part.AREA, self._area)):
            return Reply(True, language.answer("someone", doing=self._in_the_room()))
        if (truth := self._summary()) is not None:
            return Reply(truth, language.answer("someone" if truth else "nobody", doing=doing))
        if (
            self._area
            and not self._activity
            and Subject(Part.AREA, self._area) not in request.subjects
        ):
            raise request.refusal("room_not_shared")
        if unsure := [one for one in self._people() if self._holds(one) is None]:
            return Reply(None, self._say(unsure))
        # Without residents, nothing says whether one of the household is out.
        can_tell = request.coordinator.layout.residents or self._activity not in (AWAY, ON_HOLIDAY)
        if request.sees_everyone and can_tell:
            return Reply(False, language.answer("nobody", doing=doing))
        return Reply(None, language.answer("nobody_seen", doing=doing))

    def _people(self) -> list[Person]:
        if people := self._request.people():
            return people
        if self._sensor() in self._request.subjects:
            return [(HOUSEHOLD, Answer(None, 0.0, 0.0))]
        raise self._request.refusal("not_shared")

    def _in_the_room(self) -> str:
        return self._request.being_in(self._area or "")

    def _sensor(self) -> Subject:
        """Return the subject of the sensor that is about anyone doing this, or being there."""
        if self._activity is None:
            return Subject(Part.AREA, self._area or "")
        if self._activity == IS_HOME:
            return Subject(Part.ANYONE_HOME)
        return Subject(Part.ANYONE, self._activity)

    def _sensor_says(self, subject: Subject) -> bool | None:
        answer = self._request.answer(subject)
        return answer.activity not in (EMPTY, NOBODY) if answer and answer.activity else None

    def _summary(self) -> bool | None:
        """Return the answer as far as a sensor gives it that names nobody."""
        household = self._request.answer(Subject(Part.PERSON, HOUSEHOLD))
        if household and household.activity == AWAY and self._activity != ON_HOLIDAY:
            return False
        truth = self._sensor_says(self._sensor())
        # These sensors are off while another of the three is on.
        return truth or None if self._activity in (_BATHROOM, *_IN_THE_BATHROOM) else truth

    def _holds(self, person: Person) -> bool | None:
        answer = person[1]
        if answer.activity is None:
            return None
        truths = [self._is_doing(answer.activity)] if self._activity else []
        if self._area:
            is_known = (
                answer.area or answer.activity == AWAY or (truths and answer.activity != OTHER)
            )
            truths.append(answer.area == self._area if is_known else None)
        return any(truths) or (None if None in truths else False)

    def _is_doing(self, shown: str) -> bool | None:
        wanted = self._activity
        if wanted == IS_HOME:
            return shown != AWAY
        if wanted == OTHER:
            return shown not in (AWAY, SLEEPING)
        if wanted in (IN_BED, ON_HOLIDAY):
            activity, mode = (SLEEPING, NIGHT) if wanted == IN_BED else (AWAY, HOLIDAY)
            answer = self._request.answer(Subject(Part.MODE))
            return shown == activity and (bool(answer and answer.activity == mode) or None)
        if shown == _BATHROOM and wanted in _IN_THE_BATHROOM:
            return None
        return shown == wanted or (wanted == _BATHROOM and shown in _IN_THE_BATHROOM)

    def _say(self, people: Iterable[Person]) -> str:
        """Say what each does. Whoever is at home, or on holiday, as was asked, is just that."""
        sentences = (
            self._request.sentence((one[0], Answer(self._activity, 0.0, 0.0)))
            if self._activity in (IS_HOME, ON_HOLIDAY) and self._holds(one)
            else self._request.sentence(one, with_room=not self._activity)
            for one in people
        )
        return " ".join(dict.fromkeys(sentences))

"""One request to an intent: whom and what it names, and what the user may be told."""

from dataclasses import dataclass
from functools import cached_property

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import Context

from ..coordinator import Coordinator
from ..engine.subjects import Part, Subject, answer_of
from ..engine.types.answers import Answer
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER
from ..home.layout import match
from ..home.permissions import residents_of
from .exposure import exposed, names_of, room_names
from .language import Language
from .names import ACTIVITY, AREA, EVERYONE, NAME, SPEAKER, STATES

type Person = tuple[str, Answer]
"""A resident's id, or `HOUSEHOLD` for someone without a name, and what they do."""

_UNSEEN = Answer(None, 0.0, 0.0)


class RefusedError(Exception):
    """Its message is the answer."""


@dataclass(frozen=True)
class Request:
    """It tells only of sensors that are exposed to the assistant, and that the user may read."""

    coordinator: Coordinator
    language: Language
    context: Context
    user: User | None
    assistant: str | None
    slots: dict[str, str]

    @cached_property
    def subjects(self) -> set[Subject]:
        """All that may be spoken of."""
        return {
            subject
            for entity_id, subject in exposed(self.coordinator, self.assistant).items()
            if self.user is None or self.user.permissions.check_entity(entity_id, POLICY_READ)
        }

    @cached_property
    def visible(self) -> list[str]:
        """The household and the residents, as far as they may be spoken of."""
        everyone = self.coordinator.layout.everyone
        return [one for one in everyone if Subject(Part.PERSON, one) in self.subjects]

    @property
    def sees_everyone(self) -> bool:
        """Whether nobody is hidden."""
        return len(self.visible) == len(self.coordinator.layout.everyone)

    def refusal(self, key: str, **values: str) -> RefusedError:
        """Return the error that gives one of the answers."""
        return RefusedError(self.language.answer(key, **values))

    def answer(self, subject: Subject) -> Answer | None:
        """Return what a sensor shows, if that may be told."""
        if subject not in self.subjects:
            return None
        return answer_of(self.coordinator.pipeline.snapshot, subject) or _UNSEEN

    def person(self, resident: str) -> Person:
        """Return what a resident, or the household, does."""
        if (answer := self.answer(Subject(Part.PERSON, resident))) is None:
            raise self.refusal("not_shared")
        # The household's room is a resident's, who may be hidden.
        has_room = resident or not self.coordinator.layout.residents
        return resident, answer if has_room else Answer(answer.activity, 0.0, 0.0)

    def people(self) -> list[Person]:
        """Return the residents, and someone for whatever else is done and gives nobody away."""
        found = [self.person(one) for one in self.visible if one != HOUSEHOLD]
        if HOUSEHOLD in self.visible:
            household = self.person(HOUSEHOLD)[1]
            ongoing = self.coordinator.pipeline.snapshot.ongoing if self.sees_everyone else {}
            for answer in (household, *ongoing.values()):
                is_new = answer.activity not in (one.activity for _, one in found)
                if is_new and (answer.activity or not found):
                    found.append((HOUSEHOLD, answer))
        return found

    def named(self) -> str | None:
        """Return whom the request names. Someone hidden is refused like someone unknown."""
        if not self.visible:
            raise self.refusal("not_shared")
        if (name := self.slots.get(NAME, SPEAKER)) == SPEAKER:
            return None
        if match({EVERYONE: self.language.answer("everyone")}, name):
            return HOUSEHOLD
        for one in self.visible:
            names = names_of(self.coordinator, one)
            if name == one or any(match({known: known}, name) for known in names):
                return one
        raise self.refusal("unknown_resident", name=name)

    def speaker(self) -> str | None:
        """Return the resident who speaks, or the household if it has no other."""
        layout = self.coordinator.layout
        if own := residents_of(self.coordinator.hass, layout, self.user):
            return own[0]
        return HOUSEHOLD if len(layout.residents) <= 1 else None

    def asked_of(self) -> str:
        """Return whom a question is about."""
        if (who := self.named()) is not None:
            return who
        if (who := self.speaker()) is None:
            raise self.refusal("unknown_asker")
        return who or self.visible[-1]

    def activity(self, *, or_state: bool = False) -> str:
        """Return the activity that the request names, or else one of the `STATES`."""
        text = self.slots.get(ACTIVITY, "")
        states = {one: one for one in STATES} if or_state else {}
        found = text if text in states else match(self.coordinator.layout.activities, text)
        if (found := found or match(states, text)) is None:
            raise self.refusal("unknown_activity", name=text)
        return found

    def area(self) -> str | None:
        """Return the room that the request names, if any."""
        if (text := self.slots.get(AREA)) is None:
            return None
        if not self.subjects:
            raise self.refusal("not_shared")
        for area, names in room_names(self.coordinator).items():
            if any(match({area: name}, text) for name in names):
                return area
        raise self.refusal("unknown_area", name=text)

    def doing(self, activity: str) -> str:
        """Return words such as "is cooking", under the user's name for the activity if it has one."""
        language, layout = self.language, self.coordinator.layout
        if activity in STATES:
            return language.phrase(language.states[activity.removeprefix("_")])
        built_in = None if activity in layout.renamed else language.activities.get(activity)
        return language.phrase(built_in or language.named, layout.activities[activity])

    def being_in(self, area: str) -> str:
        """Return words such as "is in the kitchen"."""
        return self.language.phrase(self.language.room, self.coordinator.layout.area_names[area])

    def sentence(self, person: Person, *, with_room: bool = False) -> str:
        """Say what someone does. `other` says little, so it always comes with the room."""
        (resident, answer), language, layout = person, self.language, self.coordinator.layout
        who = layout.residents.get(resident)
        if answer.activity is None:
            return language.answer("cannot_tell", who=who or language.answer("everyone"))
        if answer.activity == AWAY and not who:
            return language.answer("nobody_home")
        doing = self.doing(answer.activity)
        if (with_room or answer.activity == OTHER) and answer.area in layout.area_names:
            doing += ", " + language.room.being[0].format(name=layout.area_names[answer.area])
        return language.answer("resident" if who else "someone", who=who or "", doing=doing)

"""The intents. They speak only of those who are exposed to the assistant, and whom the user may see."""

from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.intent import IntentResponseErrorCode, IntentResponseType

from ..const import CONF_ACTIVITY
from ..coordinator import Coordinator, find_coordinator
from ..engine.types.home import AWAY, HOUSEHOLD, SLEEPING
from ..home.layout import match
from ..home.permissions import async_user_of, residents_of
from .language import Language, async_language

GET_ACTIVITY = "HomeActivityGetActivity"
WHO_IS_DOING = "HomeActivityWhoIsDoing"
SET_ACTIVITY = "HomeActivitySetActivity"
NAME = "name"


@callback
def async_setup_intents(hass: HomeAssistant) -> None:
    """Register the intents."""
    for handler in (GetActivity(), WhoIsDoing(), SetActivity()):
        intent.async_register(hass, handler)


@callback
def exposed(coordinator: Coordinator, assistant: str | None) -> list[str]:
    """Return those whose activity sensor is exposed. With no assistant, exposure plays no part."""
    return [
        one
        for one in coordinator.layout.everyone
        if (entity_id := coordinator.own.entity_id(one))
        and (assistant is None or async_should_expose(coordinator.hass, assistant, entity_id))
    ]


@callback
def names_of(coordinator: Coordinator, resident: str) -> list[str]:
    """Return a resident's name, and the aliases of their activity sensor."""
    entry = er.async_get(coordinator.hass).async_get(coordinator.own.entity_id(resident) or "")
    aliases = [one for one in entry.aliases if isinstance(one, str)] if entry else []
    return [*filter(None, [coordinator.layout.residents.get(resident)]), *aliases]


class _RefusedError(Exception):
    """Its message is the answer."""


@dataclass(frozen=True, slots=True)
class _Request:
    """What was asked and by whom, and those who are `visible` to both user and assistant."""

    coordinator: Coordinator
    language: Language
    context: Context
    user: User | None
    visible: list[str]
    slots: dict[str, str]

    def refusal(self, key: str, **values: str) -> _RefusedError:
        return _RefusedError(self.language.answer(key, **values))

    def named(self) -> str | None:
        """Return whom the request names. Someone hidden is refused like someone unknown."""
        if (name := self.slots.get(NAME)) is None:
            return None
        for one in self.visible:
            names = names_of(self.coordinator, one)
            if one == HOUSEHOLD:
                names.append(self.language.answer("everyone"))
            if name == one or any(match({known: known}, name) for known in names):
                return one
        raise self.refusal("unknown_resident", name=name)

    def activity(self) -> str:
        text = self.slots[CONF_ACTIVITY]
        if (found := match(self.coordinator.layout.activities, text)) is None:
            raise self.refusal("unknown_activity", name=text)
        return found

    def doing(self, resident: str) -> str | None:
        answer = self.coordinator.pipeline.snapshot.answers.get(resident)
        return answer.activity if answer else None

    def unnamed(self) -> list[str]:
        """Return what someone is doing, as far as that gives away nobody who is hidden."""
        if HOUSEHOLD not in self.visible:
            return []
        everyone = self.coordinator.layout.everyone
        ongoing = (
            self.coordinator.pipeline.snapshot.ongoing if len(self.visible) == len(everyone) else ()
        )
        return list(dict.fromkeys(filter(None, (self.doing(HOUSEHOLD), *ongoing))))

    def sentence(self, resident: str, activity: str | None) -> str:
        layout = self.coordinator.layout
        who = layout.residents.get(resident)
        if activity is None:
            return self.language.answer("cannot_tell", who=who or self.language.answer("everyone"))
        doing = self.language.doing(layout, activity)
        if who:
            return self.language.answer("resident", who=who, doing=doing)
        return self.language.answer("nobody_home" if activity == AWAY else "someone", doing=doing)


class _Handler(intent.IntentHandler):
    response_type = IntentResponseType.QUERY_ANSWER

    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        hass, response = intent_obj.hass, intent_obj.create_response()
        slots = {key: x["value"] for key, x in self.async_validate_slots(intent_obj.slots).items()}
        language = await async_language(hass, intent_obj.language)
        user = await async_user_of(hass, intent_obj.context)
        try:
            if (coordinator := find_coordinator(hass)) is None:
                raise _RefusedError(language.answer("not_shared"))
            shown = exposed(coordinator, intent_obj.assistant)
            visible = [one for one in shown if coordinator.permissions.can_read(user, one)]
            if not visible:
                raise _RefusedError(language.answer("not_shared"))
            request = _Request(coordinator, language, intent_obj.context, user, visible, slots)
            speech = await self._async_answer(request)
        except _RefusedError as error:
            response.async_set_error(IntentResponseErrorCode.NO_VALID_TARGETS, str(error))
        else:
            response.response_type = self.response_type
            response.async_set_speech(speech)
        return response

    async def _async_answer(self, request: _Request) -> str:
        raise NotImplementedError


class GetActivity(_Handler):
    """Says what someone, or everyone, is doing."""

    intent_type = GET_ACTIVITY
    description = "Tells what a resident is doing now. Without a name, tells it of everyone."

    @property
    def slot_schema(self) -> dict[Any, Any]:
        """The resident's name, if any."""
        return {probatio.Optional(NAME): intent.non_empty_string}

    async def _async_answer(self, request: _Request) -> str:
        if named := request.named():
            return request.sentence(named, request.doing(named))
        known = {one: request.doing(one) for one in request.visible if one != HOUSEHOLD}
        rest = [(HOUSEHOLD, one) for one in request.unnamed() if one not in known.values()]
        said = [*known.items(), *rest] or [(HOUSEHOLD, None)]
        return " ".join(request.sentence(*each) for each in said)


class WhoIsDoing(_Handler):
    """Says whether anyone is doing an activity, and who."""

    intent_type = WHO_IS_DOING
    description = "Tells whether anyone at home is doing an activity such as sleeping, and who."

    @property
    def slot_schema(self) -> dict[Any, Any]:
        """The activity's id or name."""
        return {probatio.Required(CONF_ACTIVITY): intent.non_empty_string}

    async def _async_answer(self, request: _Request) -> str:
        activity, layout = request.activity(), request.coordinator.layout
        who = [one for one in request.visible if one and request.doing(one) == activity]
        if who or activity in request.unnamed():
            return " ".join(request.sentence(one, activity) for one in who or [HOUSEHOLD])
        # Without residents, nothing says whether one of the household is out.
        whole = len(request.visible) == len(layout.everyone) and activity != AWAY
        sure = whole and all(map(request.doing, request.visible))
        doing = request.language.doing(layout, activity)
        return request.language.answer("nobody" if sure else "nobody_seen", doing=doing)


class SetActivity(_Handler):
    """Takes "I am cooking" as a label from now on."""

    intent_type = SET_ACTIVITY
    description = (
        "Records what someone says that they are doing now. Leave out the name for the speaker."
    )
    response_type = IntentResponseType.ACTION_DONE

    @property
    def slot_schema(self) -> dict[Any, Any]:
        """The activity's id or name, and whose it is."""
        return {
            probatio.Required(CONF_ACTIVITY): intent.non_empty_string,
            probatio.Optional(NAME): intent.non_empty_string,
        }

    async def _async_answer(self, request: _Request) -> str:
        coordinator, activity = request.coordinator, request.activity()
        if (who := request.named()) is None:
            who = _speaker(request, activity)
        if who not in request.visible or not coordinator.permissions.can_label(request.user, who):
            raise request.refusal("not_allowed")
        await coordinator.labeller.async_start(activity, who, context=request.context)
        return request.language.answer("noted", sentence=request.sentence(who, activity))


def _speaker(request: _Request, activity: str) -> str:
    """Return who "I" is. One voice must not send a whole family out, or to bed."""
    hass, layout = request.coordinator.hass, request.coordinator.layout
    if own := residents_of(hass, layout, request.user):
        return own[0]
    persons = hass.states.async_entity_ids_count("person")
    for_all = activity == AWAY or (activity == SLEEPING and persons > 1)
    if len(layout.residents) > 1 or for_all:
        raise request.refusal("unknown_speaker", doing=request.language.doing(layout, activity))
    return HOUSEHOLD

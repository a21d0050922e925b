"""The intents. They speak only of what is exposed to the assistant, and what the user may see."""

from datetime import timedelta
from typing import Any, ClassVar

import probatio
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.helpers.intent import IntentResponseErrorCode, IntentResponseType
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..coordinator import find_coordinator
from ..engine.subjects import Part, Subject
from ..engine.types.answers import Answer
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from ..home.permissions import async_user_of
from ..services.mode import MODE_CHOICES, async_set_mode
from . import names
from .language import async_language_code, async_languages
from .names import ACTIVITY, ANYONE, AREA, MODE, NAME, SPEAKER
from .questions import Question, Reply
from .request import RefusedError, Request

_AFTER_AN_END = timedelta(minutes=5)
"""For how long someone who is done counts as `other`, while the sensors catch up."""

_TEXT = intent.non_empty_string
_WHO = {probatio.Optional(NAME): _TEXT}
_WHAT_OR_WHERE = {probatio.Optional(ACTIVITY): _TEXT, probatio.Optional(AREA): _TEXT}


class Handler(intent.IntentHandler):
    """An intent of ours. `title` is what a language model's tool is called."""

    title: ClassVar[str]
    response_type = IntentResponseType.QUERY_ANSWER
    _slots: ClassVar[dict[Any, Any]]

    @property
    def slot_schema(self) -> dict[Any, Any]:
        """The slots."""
        return self._slots

    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Answer, or say why not."""
        hass, response = intent_obj.hass, intent_obj.create_response()
        slots = {key: x["value"] for key, x in self.async_validate_slots(intent_obj.slots).items()}
        code = await async_language_code(hass, intent_obj.language)
        language, context = (await async_languages(hass))[code], intent_obj.context
        user = await async_user_of(hass, context)
        try:
            if (coordinator := find_coordinator(hass)) is None:
                raise RefusedError(language.answer("not_shared"))
            request = Request(coordinator, language, context, user, intent_obj.assistant, slots)
            speech = await self._async_answer(request)
        except RefusedError as error:
            response.async_set_error(IntentResponseErrorCode.NO_VALID_TARGETS, str(error))
        except HomeAssistantError as error:
            texts = await async_get_translations(hass, code, "exceptions", [DOMAIN])
            text = texts.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
            speech = text.format(**error.translation_placeholders or {}) if text else str(error)
            response.async_set_error(IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
        else:
            response.response_type = self.response_type
            response.async_set_speech(speech)
        return response

    async def _async_answer(self, request: Request) -> str:
        raise NotImplementedError


class GetActivity(Handler):
    """Says what someone, or everyone, is doing."""

    intent_type, title = names.GET_ACTIVITY, "Get activity"
    description = (
        f"Tells what a resident is doing now. The name `{SPEAKER}` is the speaker. "
        "Without a name, tells it of everyone."
    )
    _slots = _WHO
    _with_room = False

    async def _async_answer(self, request: Request) -> str:
        who = request.asked_of() if NAME in request.slots else HOUSEHOLD
        if not (people := [request.person(who)] if who else request.people()):
            raise request.refusal("not_shared")
        return " ".join(request.sentence(one, with_room=self._with_room) for one in people)


class GetRoom(GetActivity):
    """Says where someone, or everyone, is."""

    intent_type, title = names.GET_ROOM, "Get room"
    description = "Tells which room a resident is in. Without a name, tells it of everyone."
    _with_room = True


class WhoIsDoing(Handler):
    """Says who is doing an activity, or is in a room."""

    intent_type, title = names.WHO_IS_DOING, "Find who is doing an activity"
    description = "Tells who is doing an activity such as sleeping, is `home`, or is in an area."
    _slots = _WHAT_OR_WHERE

    async def _async_answer(self, request: Request) -> str:
        return Question(request).of_anyone().text


class IsDoing(Handler):
    """Says yes or no, and why."""

    intent_type, title = names.IS_DOING, "Check an activity"
    description = (
        "Tells whether someone is doing an activity, is `home`, or is in an area. The name is a "
        f"resident's, `{ANYONE}`, `{names.EVERYONE}`, or `{SPEAKER}` for the speaker."
    )
    _slots = _WHAT_OR_WHERE | {probatio.Required(NAME): _TEXT}

    async def _async_answer(self, request: Request) -> str:
        question, name = Question(request), request.slots[NAME]
        who = HOUSEHOLD if name == ANYONE else request.asked_of()
        if who:
            return _yes_or_no(request, question.of_resident(who))
        is_one = name in (ANYONE, SPEAKER)
        return _yes_or_no(request, question.of_anyone() if is_one else question.of_everyone())


class SetActivity(Handler):
    """Takes "I am cooking" as a label from now on."""

    intent_type, title = names.SET_ACTIVITY, "Set activity"
    description = (
        "Records what someone says that they are doing now. Leave out the name for the speaker."
    )
    response_type = IntentResponseType.ACTION_DONE
    _slots = _WHO | {probatio.Required(ACTIVITY): _TEXT}

    async def _async_answer(self, request: Request) -> str:
        activity = request.activity()
        who = _to_label(request, activity)
        await request.coordinator.labeller.async_start(activity, who, context=request.context)
        said = request.sentence((who, Answer(activity, 1.0, 0.0)))
        return request.language.answer("noted", sentence=said)


class EndActivity(SetActivity):
    """Takes "I am done cooking" as the end of the label, and of what the sensor shows."""

    intent_type, title = names.END_ACTIVITY, "End activity"
    description = (
        "Records that someone has finished an activity. Leave out the name for the speaker."
    )

    async def _async_answer(self, request: Request) -> str:
        activity, coordinator = request.activity(), request.coordinator
        who, labeller = _to_label(request, activity), coordinator.labeller
        if request.person(who)[1].activity == activity:
            await labeller.async_stop(who, context=request.context)
        if request.person(who)[1].activity == activity:
            await labeller.async_start(OTHER, who, _AFTER_AN_END, context=request.context)
        return request.language.answer("done")


class GetMode(Handler):
    """Says the home's mode, and whether that is the one asked about."""

    intent_type, title = names.GET_MODE, "Get mode"
    description = "Tells the home's mode: home, night, away or holiday."
    _slots: ClassVar[dict[Any, Any]] = {probatio.Optional(MODE): probatio.In(MODE_CHOICES)}

    async def _async_answer(self, request: Request) -> str:
        mode, asked = _mode(request), request.slots.get(MODE)
        truth = mode == asked if mode and asked else None
        return _yes_or_no(request, Reply(truth, _mode_sentence(request, mode)))


class SetMode(Handler):
    """Takes the user's word for the mode."""

    intent_type, title = names.SET_MODE, "Set mode"
    description = "Sets the home's mode. `automatic` takes back a mode that was set."
    response_type = IntentResponseType.ACTION_DONE
    _slots: ClassVar[dict[Any, Any]] = {probatio.Required(MODE): probatio.In(MODE_CHOICES)}

    async def _async_answer(self, request: Request) -> str:
        _mode(request)  # It refuses a sensor that is not exposed.
        if not request.coordinator.permissions.can_label(request.user):
            raise request.refusal("not_allowed")
        await async_set_mode(request.coordinator, request.slots[MODE], request.context)
        return request.language.answer("noted", sentence=_mode_sentence(request, _mode(request)))


@callback
def async_setup_intents(hass: HomeAssistant) -> None:
    """Register the intents."""
    questions = (GetActivity, GetRoom, WhoIsDoing, IsDoing, GetMode)
    for handler in (*questions, SetActivity, EndActivity, SetMode):
        intent.async_register(hass, handler())


def _yes_or_no(request: Request, reply: Reply) -> str:
    if reply.truth is None:
        return reply.text
    return request.language.answer("affirm" if reply.truth else "deny", sentence=reply.text)


def _mode(request: Request) -> str | None:
    if (answer := request.answer(Subject(Part.MODE))) is None:
        raise request.refusal("mode_not_shared")
    return answer.activity


def _mode_sentence(request: Request, mode: str | None) -> str:
    language = request.language
    return (
        language.answer("mode", mode=language.modes[mode][0])
        if mode
        else language.answer("no_mode")
    )


def _to_label(request: Request, activity: str) -> str:
    """Return whom a statement is about. One voice must not send a whole family out, or to bed."""
    coordinator = request.coordinator
    if (who := request.named()) is None:
        persons = coordinator.hass.states.async_entity_ids_count("person")
        for_all = activity == AWAY or (activity == SLEEPING and persons > 1)
        if (who := request.speaker()) is None or (who == HOUSEHOLD and for_all):
            raise request.refusal("unknown_speaker", doing=request.doing(activity))
    if who not in request.visible or not coordinator.permissions.can_label(request.user, who):
        raise request.refusal("not_allowed")
    return who

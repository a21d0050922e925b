"""The actions that fetch and answer questions."""

from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..common.clock import local_time
from ..const import CONF_ACTIVITY, DOMAIN
from ..coordinator import get_coordinator
from ..engine.questions.picking import Question
from ..engine.types.home import HOUR
from ..home.layout import Layout
from ..home.permissions import async_user_of
from ..learning.questions import named_habit

_ANSWER = probatio.Schema(
    {probatio.Required("question"): cv.string, probatio.Optional(CONF_ACTIVITY): cv.string}
)


@callback
def async_setup_questions(hass: HomeAssistant) -> None:
    """Register the actions."""
    hass.services.async_register(
        DOMAIN, "get_questions", _get_questions, probatio.Schema({}), SupportsResponse.ONLY
    )
    hass.services.async_register(DOMAIN, "answer_question", _answer_question, _ANSWER)


async def _get_questions(call: ServiceCall) -> ServiceResponse:
    coordinator = get_coordinator(call.hass)
    user, permissions = await async_user_of(call.hass, call.context), coordinator.permissions
    if not (readable := permissions.readable(user)):
        permissions.ensure_can_read(user)
    # A retrain would keep it waiting, and picks as it ends.
    if coordinator.trainer.progress is None:
        await coordinator.questions.async_pick(unless_within=HOUR)
    return {
        "questions": [
            {"id": key, **_described(question, coordinator.layout, user)}
            for key, question in coordinator.questions.pending().items()
            if question.resident in readable
        ]
    }


def _described(question: Question, layout: Layout, user: User | None) -> dict[str, Any]:
    return {
        "start": local_time(question.start),
        "end": local_time(question.end),
        "resident": layout.residents.get(question.resident),
        "resident_id": question.resident,
        "guess": question.guess,
        "confidence": round(question.confidence, 2),
        "options": [
            {"activity": option, "name": layout.activities[option]} for option in question.options
        ],
        "occurrences": [
            {"start": local_time(start), "end": local_time(end)}
            for start, end in question.occurrences
        ],
        "habit": named_habit(question, layout, user),
    }


async def _answer_question(call: ServiceCall) -> None:
    await get_coordinator(call.hass).questions.async_answer(
        call.data["question"], call.data.get(CONF_ACTIVITY), context=call.context
    )

"""The model's questions, and their answers."""

from probatio import Any, Required

from .command import Caller, Message, command
from .edits import undoable


def pending_questions(caller: Caller) -> list[Message]:
    """Return the questions that the user may see."""
    people, activities = caller.people(), caller.coordinator.layout.activities
    return [
        {
            "id": key,
            "start": one.start,
            "end": one.end,
            "resident": one.resident,
            "options": [option for option in one.options if option in activities],
        }
        for key, one in caller.coordinator.questions.pending().items()
        if one.resident in people
    ]


@command({Required("question"): str, Required("activity"): Any(str, None)})
async def answer(caller: Caller, message: Message) -> Message | None:
    """Answer a pending question, or without an activity skip it."""
    questions = caller.coordinator.questions
    caller.coordinator.permissions.ensure_can_label(
        caller.user, questions.find(message["question"]).resident
    )
    edit = await questions.async_answer(message["question"], message["activity"])
    return undoable(caller, edit) if edit else None

"""The model's questions, their answers, and the review."""

from probatio import All, Any, Length, Optional, Required

from ..common.errors import refusal
from ..engine.parameters.questions import MOST_OCCURRENCES
from ..engine.questions.picking import Question
from ..learning.questions import named_habit
from .command import TIME, Caller, Message, command
from .edits import async_report, undo_skip


def pending_questions(caller: Caller) -> list[Message]:
    """Return the questions that the user may see."""
    people = caller.people()
    return [
        _described(caller, key, question)
        for key, question in caller.coordinator.questions.pending().items()
        if question.resident in people
    ]


def skipped_questions(caller: Caller) -> dict[str, Question]:
    """Return the skipped questions that the user may bring back."""
    permissions = caller.coordinator.permissions
    return {
        key: question
        for key, question in caller.coordinator.questions.skipped().items()
        if permissions.can_read(caller.user, question.resident)
        and permissions.can_label(caller.user, question.resident)
    }


def _described(caller: Caller, key: str, question: Question) -> Message:
    return {
        "id": key,
        "start": question.start,
        "end": question.end,
        "resident": question.resident,
        "options": question.options,
        "occurrences": [{"start": start, "end": end} for start, end in question.occurrences],
        "habit": named_habit(question, caller.coordinator.layout, caller.user),
    }


@command(
    {
        Required("question"): str,
        Required("activity"): Any(str, None),
        Optional("unticked", default=list): All([TIME], Length(max=MOST_OCCURRENCES)),
    }
)
async def answer(caller: Caller, message: Message) -> Message | None:
    """Answer a pending question but for the times that start at `unticked`, or skip it.

    A skip is undone like an edit, by the question's id.
    """
    edit = await caller.coordinator.questions.async_answer(
        message["question"], message["activity"], message["unticked"], context=caller.context
    )
    if not message["activity"]:
        return {"id": message["question"], "displaced": []}
    return await async_report(caller, edit)


@command()
async def answers(caller: Caller, message: Message) -> list[Message]:
    """Return the recent answers and skips that can be taken back, wherever they were given."""
    people = caller.people()
    return [
        _described(caller, key, question) | {"activity": labels[0].activity, "count": len(labels)}
        for key, (question, labels) in caller.coordinator.questions.answered().items()
        if question.resident in people
    ] + [
        _described(caller, key, question) | {"activity": None, "count": 0}
        for key, question in skipped_questions(caller).items()
    ]


@command({Required("question"): str})
async def take_back(caller: Caller, message: Message) -> Message | None:
    """Bring a question back. Its answer's labels go, but for those that were changed since."""
    coordinator = caller.coordinator
    if undo_skip(caller, message["question"]):
        return None
    if (found := coordinator.questions.answered().get(message["question"])) is None:
        raise refusal("cannot_undo")
    edit = await coordinator.labeller.async_delete_many(found[1], context=caller.context)
    return await async_report(caller, edit)


@command()
async def review(caller: Caller, message: Message) -> None:
    """Pick enough questions for a review, about the people whom the user may label."""
    permissions = caller.coordinator.permissions
    people = [one for one in caller.people() if permissions.can_label(caller.user, one)]
    if not people:
        permissions.ensure_can_label(caller.user)
    await caller.coordinator.trainer.async_wait_for_first()
    await caller.coordinator.questions.async_review(people)

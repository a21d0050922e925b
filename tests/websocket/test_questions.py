"""Answering questions about habits, taking an answer back, and the review."""

import asyncio
from dataclasses import replace
from unittest.mock import patch

import pytest

from custom_components.home_activity.engine.questions.habits import Habit
from custom_components.home_activity.engine.questions.picking import Question
from custom_components.home_activity.formats.labels import for_training
from custom_components.home_activity.learning.questions import Offer
from tests.integration.helpers import SENSOR, call, key, restart
from tests.websocket.helpers import at, recognised, spans

PICK = "custom_components.home_activity.learning.questions.pick_questions"
READ, CONTROL = {"read": True}, {"read": True, "control": True}


@pytest.fixture
def question(hass, coordinator, residents):
    """A pending question about the hours from eight, five and two."""
    stove = key(hass, "binary_sensor.stove")
    habit = Habit("most", "morning", 60, "kitchen", sensors=(stove,), after="sleeping")
    others = ((at(5), at(6)), (at(2), at(3)))
    question = Question(at(8), at(9), residents[0], "other", 0.4, ("cooking",), others, habit)
    coordinator.questions.offers["q"] = Offer(at(11), question)
    return question


async def pending(client):
    await client.send("subscribe")
    return (await client.status())["questions"]


async def test_a_question_comes_in_parts_for_the_page_to_word(owner, question):
    [shown] = await pending(owner)

    assert shown["occurrences"] == [{"start": at(n), "end": at(n + 1)} for n in (8, 5, 2)]
    assert shown["habit"] == {
        "frequency": "most",
        "part_of_day": "morning",
        "minutes": 60,
        "area": "Kitchen",
        "quiet": False,
        "sensors": ["Stove"],
        "after": "sleeping",
    }


async def test_a_sensor_that_a_user_may_not_read_is_not_named(coordinator, connect, question):
    theirs = coordinator.own.entity_id(question.resident)
    [shown] = await pending(await connect({"entity_ids": {SENSOR: READ, theirs: READ}}))
    assert shown["habit"]["sensors"] == []


async def test_the_ticked_times_are_labelled_at_a_lower_weight(coordinator, owner, question):
    edit = await owner.send("answer", question="q", activity="cooking", unticked=[at(8)])

    assert spans(await owner.labels()) == [(2, 3, "cooking"), (5, 6, "cooking")]
    assert [x.weight for x in for_training(coordinator.storage.labels.snapshot(), at(12))] == [
        0.5,
        0.5,
    ]
    assert await pending(owner) == []

    await owner.send("undo", edit=edit["id"])
    assert (await owner.labels(), len(await pending(owner))) == ([], 1)


async def test_an_answer_about_no_time_is_refused(owner, question):
    fields = {"question": "q", "activity": "cooking", "unticked": [at(2), at(5), at(8)]}
    assert await owner.refusal("answer", **fields) == "nothing_ticked"


@pytest.mark.parametrize("everyone", [False, True])
async def test_an_answer_goes_around_the_users_own_labels(owner, question, everyone):
    whose = "" if everyone else question.resident
    await owner.label(1, 4, "sleeping", whose)
    await owner.label(8.25, 8.5, "eating", whose)
    assert len((await pending(owner))[0]["occurrences"]) == 2

    edit = await owner.send("answer", question="q", activity="cooking")

    assert edit["displaced"] == []
    assert spans(await owner.labels()) == [
        (1, 4, "sleeping"),
        (5, 6, "cooking"),
        (8, 8.25, "cooking"),
        (8.25, 8.5, "eating"),
        (8.5, 9, "cooking"),
    ]


async def test_a_label_for_everyone_closes_a_question_and_anothers_does_not(
    owner, question, residents
):
    await owner.label(8, 9, "working", residents[1])
    assert len(await pending(owner)) == 1

    await owner.label(8, 9, "away")
    assert await pending(owner) == []


async def test_an_answer_from_a_phone_can_be_taken_back_after_a_restart(
    hass, coordinator, owner, question
):
    await call(hass, "answer_question", question="q", activity="eating")
    changed = (await owner.labels())[0]["id"]
    await owner.label(2, 3, "relaxing", question.resident, label=changed)
    await restart(hass, coordinator)
    [answer] = await owner.send("answers")
    assert (answer["activity"], answer["count"]) == ("eating", 2)

    await owner.send("take_back", question=answer["id"])

    assert spans(await owner.labels()) == [(2, 3, "relaxing")]
    assert (await owner.send("answers"), len(await pending(owner))) == ([], 1)
    assert await owner.refusal("take_back", question="q") == "cannot_undo"


async def test_the_review_makes_the_questions_up_to_ten(owner, question):
    with patch(PICK, side_effect=lambda *args: [replace(question, others=())] * args[3]):
        await owner.send("review")
        await owner.send("review")

    assert len(await pending(owner)) == 10


async def test_a_review_waits_until_the_past_has_been_recognised(coordinator, residents):
    with patch(PICK, return_value=[]) as pick:
        async with coordinator.replay.filling:
            review = asyncio.create_task(coordinator.questions.async_review(residents))
            await recognised(coordinator, 0, 1, "sleeping")
        await review

    assert list(pick.call_args.args[0].recognised) == residents


async def test_a_review_is_only_of_those_whom_the_user_may_label(coordinator, connect, residents):
    await recognised(coordinator, 0, 1, "sleeping")
    mine = coordinator.own.entity_id(residents[1])
    user = await connect({"all": READ, "entity_ids": {mine: CONTROL}})
    with patch(PICK, return_value=[]) as pick:
        await user.send("review")

    assert list(pick.call_args.args[0].recognised) == [residents[1]]
    assert await (await connect({"all": READ})).refusal("review") == "unauthorized"

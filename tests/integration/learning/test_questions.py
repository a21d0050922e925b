"""Offering and answering questions."""

from unittest.mock import patch

import pytest

from custom_components.home_activity.engine.questions.picking import Question
from tests.integration.helpers import NOON, advance, call, labels, refused, restart

PICK = "custom_components.home_activity.learning.questions.pick_questions"
QUESTION = Question(
    NOON.timestamp() - 3600, NOON.timestamp() - 1800, "", "cooking", 0.412, ("cooking", "eating")
)


@pytest.fixture
async def asked(hass, coordinator):
    with patch(PICK, return_value=[QUESTION]):
        await coordinator.questions.async_pick()
    [question] = await pending(hass)
    return question


async def pending(hass):
    return (await call(hass, "get_questions"))["questions"]


async def test_an_answer_is_a_label(hass, coordinator, asked):
    assert asked == {
        "id": asked["id"],
        "start": "2026-03-10T11:00:00+00:00",
        "end": "2026-03-10T11:30:00+00:00",
        "resident": None,
        "resident_id": "",
        "guess": "cooking",
        "confidence": 0.41,
        "options": [
            {"activity": "cooking", "name": "Cooking"},
            {"activity": "eating", "name": "Eating"},
        ],
        "occurrences": [{"start": asked["start"], "end": asked["end"]}],
        "habit": None,
    }
    coordinator = await restart(hass, coordinator)
    with refused("unknown_activity"):
        await call(hass, "answer_question", question=asked["id"], activity="juggling")

    await call(hass, "answer_question", question=asked["id"], activity="Eating")

    assert (labels(coordinator), await pending(hass)) == ([(-60, -30, "eating", "")], [])
    with refused("unknown_question"):
        await call(hass, "answer_question", question=asked["id"], activity="cooking")


async def test_a_skipped_question_is_not_asked_again(hass, freezer, coordinator, asked):
    await call(hass, "answer_question", question=asked["id"])
    await advance(hass, freezer, 3700)

    with patch(PICK, return_value=[]) as pick:
        assert await pending(hass) == []

    assert pick.call_args.args[2] == [QUESTION]
    assert labels(coordinator) == []


async def test_labelling_the_time_closes_its_question(hass, coordinator, asked):
    await call(
        hass, "add_label", activity="working", start="2026-03-10 10:00", end="2026-03-10 11:20"
    )

    assert await pending(hass) == []


async def test_an_old_question_is_dropped(hass, freezer, coordinator, asked, trainings):
    with patch(PICK, return_value=[]):
        await advance(hass, freezer, 4 * 86_400)

        assert await pending(hass) == []
    assert coordinator.questions.offers == {}


async def test_three_a_day_is_the_most_however_often_it_looks(
    hass, freezer, coordinator, trainings
):
    with patch(PICK, side_effect=lambda *args: [QUESTION] * args[3]):
        for _ in range(2):
            await coordinator.questions.async_pick()
            assert len(coordinator.questions.offers) == 3
        freezer.tick(86_401)
        await coordinator.questions.async_pick()

    assert len(coordinator.questions.offers) == 6

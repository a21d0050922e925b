"""The mode, people's rooms and skipped questions, and how seldom the status is sent."""

from dataclasses import replace

from homeassistant.core import Context
from homeassistant.helpers.dispatcher import async_dispatcher_send

from custom_components.home_activity.const import SIGNAL_SNAPSHOT, Update
from custom_components.home_activity.engine.types.answers import Answer
from tests.integration.helpers import SENSOR
from tests.websocket.helpers import ask

READ, CONTROL = {"read": True}, {"read": True, "control": True}


def announce(hass, coordinator, answer):
    """Announce a snapshot in which this is everyone's answer."""
    pipeline = coordinator.pipeline
    answers = dict.fromkeys(coordinator.layout.everyone, answer)
    before, pipeline.snapshot = pipeline.snapshot, replace(pipeline.snapshot, answers=answers)
    update = Update(pipeline.snapshot, before, False, True, Context())
    async_dispatcher_send(hass, SIGNAL_SNAPSHOT, update)


async def test_a_confidence_is_sent_again_once_it_has_moved_five_points(hass, coordinator, owner):
    announce(hass, coordinator, Answer("cooking", 0.8, 1))
    await owner.send("subscribe")

    for confidence in (0.81, 0.77, 0.84, 0.85, 0.86, 0.82, 0.6):
        announce(hass, coordinator, Answer("cooking", confidence, 1))
    announce(hass, coordinator, Answer("eating", 0.61, 2))

    await owner.status()
    assert [x["people"][0]["confidence"] for x in owner.events] == [0.8, 0.85, 0.6, 0.61]


async def test_the_households_room_is_only_for_who_may_see_everyone(
    hass, coordinator, owner, connect, residents
):
    mine = coordinator.own.entity_id(residents[0])
    user = await connect({"entity_ids": {SENSOR: READ, mine: READ}})
    for client in (owner, user):
        await client.send("subscribe")

    for room in ("hall", "kitchen"):
        announce(hass, coordinator, Answer("other", 0.8, 1, room))

    assert [one["area"] for one in (await owner.status())["people"]] == ["kitchen"] * 3
    assert [one["area"] for one in (await user.status())["people"]] == [None, "kitchen"]


async def test_the_mode_is_set_and_handed_back_in_the_users_name(hass, owner):
    await owner.send("subscribe")

    await owner.send("set_mode", mode="holiday")
    assert (await owner.status())["mode"].items() >= {"mode": "holiday", "told": True}.items()
    assert hass.states.get("sensor.home_activity_mode").context.user_id == owner.user.id

    await owner.send("set_mode", mode=None)
    assert not (await owner.status())["mode"]["told"]
    assert await owner.refusal("set_mode", mode="party") == "invalid_format"


async def test_the_mode_takes_the_right_to_label_everyone(coordinator, connect):
    user = await connect({"all": READ, "entity_ids": {SENSOR: CONTROL}})

    assert await user.refusal("set_mode", mode="night") == "unauthorized"


async def test_a_word_about_the_household_is_no_word_about_the_mode(owner):
    await owner.send("subscribe")

    await owner.send("correct", resident="", activity="cooking")

    assert not (await owner.status())["mode"]["told"]


async def test_a_skip_is_undone_by_whoever_may_label(coordinator, owner, connect, residents):
    ask(coordinator, residents[0])
    reader = await connect({"all": READ})
    for client in (owner, reader):
        await client.send("subscribe")

    for command, field in [("undo", "edit"), ("take_back", "question")]:
        skip = await owner.send("answer", question="question", activity=None)
        status = await owner.status()
        assert (status["questions"], status["undoable"]) == ([], [skip["id"]])
        assert [one["activity"] for one in await owner.send("answers")] == [None]
        assert (await reader.status())["undoable"] == []
        assert await reader.refusal(command, **{field: skip["id"]}) == "unauthorized"

        await owner.send(command, **{field: skip["id"]})
        assert len((await owner.status())["questions"]) == 1

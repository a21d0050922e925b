import time
from datetime import timedelta

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.home_activity.engine.questions.habits import Habit
from custom_components.home_activity.engine.questions.picking import Question
from custom_components.home_activity.learning.questions import Offer
from tests.automation.helpers import ONE, say, set_mode
from tests.integration.helpers import NOON, advance, settle

PUSH = "https://push.invalid/"


@pytest.fixture
async def phone(hass, home, hass_admin_user, aioclient_mock):
    """Register a companion app. Return its device id, and the notifications that it gets."""
    sent = []

    async def push(_method, _url, data):
        sent.append({"at": f"{dt_util.now():%d %H:%M}", **data})
        return aioclient_mock._mocks[-1]

    aioclient_mock.post(PUSH, side_effect=push)
    aioclient_mock.post(PUSH, json={})
    names = ("app_id", "app_name", "app_version", "device_id", "device_name", "manufacturer")
    names += ("model", "os_name", "os_version", "webhook_id")
    app = {"app_data": {"push_token": "token", "push_url": PUSH}, "supports_encryption": False}
    data = dict.fromkeys(names, "phone") | app | {"user_id": hass_admin_user.id}
    entry = MockConfigEntry(domain="mobile_app", data=data)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    return dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)[0].id, sent


async def pass_hours(hass, freezer, hours):
    """Go from one fifth minute to the next."""
    for _ in range(round(hours * 12)):
        freezer.move_to(dt_util.utc_from_timestamp(time.time() // 300 * 300 + 301))
        async_fire_time_changed(hass)
        await settle(hass)


def ask(coordinator, key, resident=""):
    start = (NOON - timedelta(hours=2)).timestamp()
    options = ("cooking", "washing_dishes", "eating", "other")
    question = Question(start, start + 900, resident, "cooking", 0.4, options)
    coordinator.questions.offers[key] = Offer(time.time(), question)


def resident_id(hass, sensor):
    return hass.states.get(sensor).attributes["resident_id"]


async def test_each_activity_turns_on_its_scene(hass, freezer, couple, use):
    scenes = [
        {"activity": "cooking", "scene": "scene.bright"},
        {"activity": "Watching TV", "scene": "scene.dim"},
    ]
    stove_off = {"condition": "state", "entity_id": "binary_sensor.stove", "state": "off"}
    await use("scenes", scenes=scenes, only_if=[stove_off])
    calls = async_mock_service(hass, "scene", "turn_on")
    for doing, seconds in [("cooking", 31), ("eating", 31), ("cooking", 10), ("watching_tv", 31)]:
        await say(hass, doing)
        await advance(hass, freezer, seconds)
    hass.states.async_set("binary_sensor.stove", "on")
    await say(hass, "cooking")
    await advance(hass, freezer, 31)
    assert [each.data["entity_id"] for each in calls] == [["scene.bright"], ["scene.dim"]]


async def test_each_change_of_mode_runs_its_scene_and_actions(hass, couple, use):
    await say(hass, "relaxing")
    done = async_mock_service(hass, "test", "act")
    scenes = async_mock_service(hass, "scene", "turn_on")
    moments = ("night", "morning", "away", "holiday", "home")
    inputs = {f"{x}_actions": [{"action": "test.act", "data": {"moment": x}}] for x in moments}
    await use("modes", night_scene="scene.dark", **inputs)

    for mode, expected in (
        ("night", ["night"]),
        ("home", ["morning"]),
        ("away", ["away"]),
        ("holiday", ["holiday"]),
        ("home", ["home"]),
        ("holiday", ["away", "holiday"]),
        ("night", ["home", "night"]),
    ):
        done.clear()
        await set_mode(hass, mode)
        assert [each.data["moment"] for each in done] == expected, mode
    assert [each.data["entity_id"] for each in scenes] == [["scene.dark"]] * 2


async def test_an_activity_runs_actions_at_its_start_and_its_end(hass, freezer, couple, use):
    done = async_mock_service(hass, "test", "act")
    inputs = {f"{x}_actions": [{"action": "test.act", "data": {"at": x}}] for x in ("start", "end")}
    await use("activity", sensor="sensor.home_activity_kitchen", activity="cooking", **inputs)

    for doing, seconds in [("cooking", 10), ("away", 90), ("cooking", 40), ("away", 40)]:
        await say(hass, doing)
        await advance(hass, freezer, seconds)

    assert [each.data["at"] for each in done] == ["start", "end"]


async def test_a_button_answers_the_question(hass, freezer, couple, use, phone):
    device, sent = phone
    ask(couple, "theirs", resident_id(hass, "sensor.resident_2_activity"))
    ask(couple, "mine", resident_id(hass, ONE))
    await use("questions", phone=device, sensors=[ONE], quiet_until="12:05:00")
    await pass_hours(hass, freezer, 0.25)

    (notification,) = sent
    assert notification["message"] == "What was Resident 1 doing on Tuesday from 10:00 to 10:15?"
    buttons = notification["data"]["actions"]
    assert [button["title"] for button in buttons] == ["Cooking", "Washing dishes", "Eating"]

    for action in ("SOMETHING_ELSE", buttons[1]["action"]):
        hass.bus.async_fire("mobile_app_notification_action", {"action": action})
        await settle(hass)
    (label,) = couple.storage.labels.snapshot()
    assert (label.activity, label.resident) == ("washing_dishes", resident_id(hass, ONE))
    assert (label.start, label.end) == (NOON.timestamp() - 7200, NOON.timestamp() - 6300)
    assert "mine" not in couple.questions.pending()


async def test_a_habit_is_put_in_words(hass, freezer, couple, use, phone):
    device, sent = phone
    start, offers = NOON.timestamp() - 7200, couple.questions.offers
    others, habit = ((start - 86_400, start - 85_000),), Habit("most", "morning", 15, "kitchen")
    question = Question(start, start + 900, "", "other", 0.4, ("cooking",), others, habit)
    offers["habit"] = Offer(time.time(), question)
    await use("questions", phone=device, quiet_until="12:05:00")
    await pass_hours(hass, freezer, 0.25)

    assert sent[0]["message"] == (
        "Most mornings: 15 min in Kitchen. What was the household doing on Tuesday "
        "from 10:00 to 10:15? Your answer labels 2 such times."
    )


@pytest.mark.slow
async def test_questions_are_capped_and_quiet_at_night(hass, freezer, couple, use, phone):
    device, sent = phone
    await hass.config.async_set_time_zone("Europe/Paris")
    for key in "abcde":
        ask(couple, key)
    await use("questions", phone=device)
    await pass_hours(hass, freezer, 24)
    assert [notification["at"] for notification in sent] == ["10 15:00", "11 09:00"]


async def test_nothing_is_sent_without_a_question(hass, freezer, couple, use, phone):
    device, sent = phone
    await use("questions", phone=device, quiet_until="12:05:00")
    await pass_hours(hass, freezer, 0.25)
    assert hass.states.get("automation.questions").attributes["last_triggered"]
    assert not sent

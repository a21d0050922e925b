"""The check-in blueprint."""

import pytest
from homeassistant.setup import async_setup_component

from tests.automation.test_blueprints import phone  # noqa: F401
from tests.integration.helpers import play, restart
from tests.integration.routine.helpers import BED, EVENT, KITCHEN, LIVING_ROOM, live, set_limits


@pytest.fixture
async def check_in(hass, alone, phone):  # noqa: F811
    """Make an automation from the blueprint, and return the notifications that it sends."""

    async def check_in(**inputs):
        blueprint = {"path": "home_activity/check_in.yaml", "input": {"phone": phone[0], **inputs}}
        config = {"automation": {"use_blueprint": blueprint}}
        assert await async_setup_component(hass, "automation", config)
        return phone[1]

    yield check_in
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("morning", "expected"),
    [
        ([BED, BED], ["11 09:00 Still seems to be asleep, and was expected up by 07:00."]),
        ([KITCHEN, KITCHEN], []),
        ([KITCHEN, BED], []),
        ([], ["11 10:00 The activity cannot be seen"]),
    ],
    ids=["asleep", "up", "napping", "unavailable"],
)
async def test_one_check_in_if_someone_has_not_got_up(
    hass, freezer, alone, check_in, morning, expected
):
    freezer.tick(16 * 3600)
    await play(hass, freezer, front_door="on")
    await play(hass, freezer, front_door="off")
    await live(hass, freezer, 28.5, LIVING_ROOM)
    await live(hass, freezer, 31, BED, step=15)
    sent = await check_in(grace=120)

    for until, sensor in zip((32, 34.5), morning, strict=False):
        await live(hass, freezer, until, sensor)
    if not morning:
        for entity in alone.home.entities:
            hass.states.async_set(entity.entity_id, "unavailable")
        await live(hass, freezer, 34.5)

    assert [f"{each['at']} {each['message']}".split(", so")[0] for each in sent] == expected


async def test_what_is_unusual_rings_at_once_but_not_again_after_a_restart(
    hass, freezer, alone, check_in
):
    sent = await check_in(unusual=[EVENT])
    await set_limits(hass, alone, no_sign_of_life=30)

    await live(hass, freezer, 12.1, LIVING_ROOM)
    await live(hass, freezer, 13)
    await restart(hass, alone)

    (message,) = sent
    assert message["title"] == "Home Activity Unusual"
    assert message["message"].endswith("there has been no sign of life since 12:01.")
    assert (message["data"]["priority"], message["data"]["ttl"]) == ("high", 0)

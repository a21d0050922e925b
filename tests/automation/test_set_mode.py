import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized

from tests.automation.helpers import MODE, ONE, TWO, say, set_mode
from tests.integration.helpers import SENSOR, activity, advance, refused, restart


@pytest.mark.parametrize("mode", ["night", "away", " Holiday"])
async def test_the_mode_is_shown_at_once_until_it_is_taken_back(hass, freezer, couple, mode):
    await say(hass, "relaxing")

    await set_mode(hass, mode)
    await advance(hass, freezer, 120, step=60)
    assert activity(hass, MODE) == mode.strip().lower()
    assert hass.states.get(MODE).attributes["source"] == "user"

    await set_mode(hass, "automatic")
    assert activity(hass, MODE) == "home"


async def test_a_word_about_an_activity_is_none_about_the_mode(hass, couple):
    await say(hass, "relaxing")
    assert hass.states.get(MODE).attributes["source"] == "model"


async def test_automatic_does_not_end_a_night_that_everyone_sleeps_through(hass, freezer, couple):
    freezer.move_to("2026-03-10 23:30:00+00:00")
    await say(hass, "sleeping")
    await advance(hass, freezer, 3600, step=600)
    assert activity(hass, MODE) == "night"

    await set_mode(hass, "automatic")

    assert activity(hass, MODE) == "night"


async def test_it_outlasts_a_restart(hass, freezer, couple):
    await set_mode(hass, "holiday")
    await restart(hass, couple)
    await advance(hass, freezer, 240, step=60)
    assert activity(hass, MODE) == "holiday"


async def test_it_takes_the_right_to_label_the_household(hass, couple, hass_read_only_user):
    user = hass_read_only_user
    user.mock_policy({"entities": {"entity_ids": dict.fromkeys((SENSOR, ONE, MODE), True)}})
    with pytest.raises(Unauthorized):
        await set_mode(hass, "holiday", Context(user_id=user.id))
    assert activity(hass, MODE) != "holiday"

    user.mock_policy({"entities": {"entity_ids": dict.fromkeys((SENSOR, ONE, TWO), True)}})
    await set_mode(hass, "holiday", Context(user_id=user.id))
    assert hass.states.get(MODE).context.user_id == user.id


async def test_a_mode_that_there_is_not_is_refused(hass, couple):
    with refused("unknown_mode"):
        await set_mode(hass, "party")

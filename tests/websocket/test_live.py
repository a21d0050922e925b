"""The card's "Why?" and "Wrong?", and what it shows of the rooms."""

import json
from pathlib import Path

from custom_components.home_activity.engine.explaining.facts import Fact
from tests.integration.helpers import SENSOR, advance, play, restart, set_up

TRANSLATIONS = Path(__file__).parents[2] / "custom_components/home_activity/translations"


def texts(why):
    return [line["text"] for line in why["supporting"] + why["opposing"]]


async def test_a_duration_outlasts_a_reload_and_is_in_the_users_language(hass, freezer, connect):
    coordinator = await set_up(hass)
    await advance(hass, freezer, 60)
    await play(hass, freezer, kitchen_motion="on", stove="on")
    await advance(hass, freezer, 600, step=120)
    await restart(hass, coordinator)
    owner = await connect()

    assert "Stove on for 10 min" in texts(await owner.send("explain", resident=""))
    await advance(hass, freezer, 60)
    german = await owner.send("explain", resident="", language="de")
    assert "Stove seit 11 Min. an" in texts(german)
    assert "Stove on for 11 min" in texts(await owner.send("explain", resident="", language="pl"))
    assert await owner.refusal("explain", resident="", language="?") == "invalid_format"


async def test_the_household_follows_a_corrected_resident(owner, residents, connect):
    await owner.send("correct", resident=residents[0], activity="working")

    why = await owner.send("explain", resident="")
    assert (why["activity"], why["source"], why["runners_up"]) == ("working", "user", [])
    assert texts(why) == ["Someone said what Resident 1 is doing"]

    guest = await connect({"entity_ids": {SENSOR: {"read": True}}})
    assert texts(await guest.send("explain", resident="")) == []


async def test_a_correction_is_made_in_the_name_of_the_user(hass, owner):
    await owner.send("correct", resident="", activity="working")

    assert hass.states.get(SENSOR).context.user_id == owner.user.id


async def test_the_rooms_do_not_give_a_hidden_resident_away(coordinator, owner, residents, connect):
    await owner.send("correct", resident=residents[0], activity="cooking")

    async def status(*readable):
        user = await connect({"entity_ids": {one: {"read": True} for one in (SENSOR, *readable)}})
        await user.send("subscribe")
        return await user.status()

    everyone = await status(*map(coordinator.own.entity_id, residents))
    rooms = {"kitchen": "cooking", "bedroom": "empty"}
    assert rooms.items() <= everyone["area_activities"].items()
    guest = await status("sensor.home_activity_bedroom")
    assert guest["area_activities"] == {"bedroom": "empty"}
    assert residents[0] not in str(guest)


def test_every_fact_has_a_sentence_in_every_language():
    for path in TRANSLATIONS.iterdir():
        sentences = json.loads(path.read_text(encoding="utf-8"))["common"]
        assert {f"reason_{fact}" for fact in Fact} <= sentences.keys(), path.name

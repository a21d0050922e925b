"""The card's "Why?"."""

import json
from pathlib import Path

from custom_components.home_activity.engine.analysis.facts import Fact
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


def test_every_fact_has_a_sentence_in_every_language():
    for path in TRANSLATIONS.iterdir():
        sentences = json.loads(path.read_text(encoding="utf-8"))["common"]
        assert {f"reason_{fact}" for fact in Fact} <= sentences.keys(), path.name

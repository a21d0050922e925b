"""The newest word wins in the sensors, the lanes, Routine and training, and Undo turns it back."""

import time

from tests.integration.helpers import activity, advance, labels, restart
from tests.websocket.helpers import at, recognised, spans

TODAY = {"date": "2026-03-10", "time_zone": "UTC"}
ONE = "sensor.resident_1_activity"


async def test_an_edited_label_is_the_newest_everywhere(hass, coordinator, owner, residents):
    mine = residents[0]

    async def everywhere():
        lane = (await owner.send("told", **TODAY))[mine]
        routine = await owner.send("routine", resident=mine, days=7, time_zone="UTC")
        history = await coordinator.data.async_history(at(0), time.time())
        taught = await coordinator.data.async_labels(history, at(0))
        own = [x for x in taught if x.resident == mine] or taught
        return {
            activity(hass, ONE),
            lane[0]["activity"],
            *routine["days"][0]["hours"],
            own[0].activity,
        }

    await owner.label(11, 13, "working", mine)
    await owner.label(11, 13, "eating")
    assert await everywhere() == {"eating"}

    working = next(x["id"] for x in await owner.labels() if x["resident"])
    edit = await owner.label(11, 14, "working", mine, label=working)
    assert await everywhere() == {"working"}

    await owner.send("undo", edit=edit["id"])
    assert await everywhere() == {"eating"}


async def test_a_label_for_everyone_names_and_covers_a_residents(coordinator, owner, residents):
    mine = residents[0]
    await recognised(coordinator, 0, 11, "other")
    await owner.label(5, 7, "cooking", mine)
    await owner.label(7, 8.51, "watching_tv", mine)

    edit = await owner.label(6, 9, "away")

    assert spans(edit["displaced"]) == [(6, 7, "cooking"), (7, 8.51, "watching_tv")]
    assert {part["resident"] for part in edit["displaced"]} == {mine}
    lane = (await owner.send("told", **TODAY))[mine]
    ids = {x["activity"]: x["id"] for x in await owner.labels()}
    assert spans(lane) == [(5, 6, "cooking"), (6, 9, "away")]
    assert [x["label"] for x in lane] == [ids["cooking"], ids["away"]]


async def test_a_newer_correction_leads_the_household(hass, owner, residents):
    await owner.label(11, 13, "working", residents[0])

    await owner.send("correct", resident=residents[1], activity="cooking")

    assert activity(hass) == "cooking"


async def test_undoing_a_second_correction_brings_the_first_back(
    hass, freezer, coordinator, owner, residents
):
    await owner.send("subscribe")
    for wait in (5, 120):
        first = await owner.send("correct", resident=residents[0], activity="working")
        before = labels(coordinator)
        await advance(hass, freezer, wait)
        second = await owner.send("correct", resident=residents[0], activity="eating")

        await owner.send("undo", edit=second["id"])
        assert (activity(hass, ONE), labels(coordinator)) == ("working", before)
        assert (await owner.status())["undoable"] == [first["id"]]

        await owner.send("undo", edit=first["id"])
        assert (coordinator.pipeline.snapshot.told, labels(coordinator)) == ({}, [])


async def test_a_correction_that_was_let_go_can_still_be_undone(hass, freezer, owner):
    edit = await owner.send("correct", resident="", activity="working")
    await advance(hass, freezer, 60)
    await owner.send("automatic", resident="")

    await owner.send("undo", edit=edit["id"])

    assert (await owner.send("told", **TODAY))[""] == []


async def test_after_a_restart_no_undo_is_offered(hass, coordinator, owner):
    edit = await owner.send("correct", resident="", activity="working")
    await owner.send("subscribe")

    await restart(hass, coordinator)

    assert (activity(hass), (await owner.status())["undoable"]) == ("working", [])
    assert await owner.refusal("undo", edit=edit["id"]) == "undo_expired"

"""An edit says what it displaced, and confirming an episode displaces nothing."""

from tests.integration.helpers import advance, call
from tests.websocket.helpers import at, spans


async def confirm(client, start, end, activity, resident):
    times = {"start": at(start), "end": at(end)}
    return await client.send("confirm", **times, activity=activity, resident=resident)


async def test_an_edit_names_the_time_that_other_labels_lost(owner):
    for label in [(1, 3, "sleeping"), (3, 4, "eating"), (4, 5, "cooking"), (5, 8, "working")]:
        assert (await owner.label(*label))["displaced"] == []
    cooking = (await owner.labels())[2]["id"]

    edit = await owner.label(2, 6, "eating", label=cooking)

    assert spans(edit["displaced"]) == [(2, 3, "sleeping"), (5, 6, "working")]
    assert (await owner.send("delete_label", label=cooking))["displaced"] == []


async def test_confirming_labels_only_what_has_no_label(owner, residents):
    mine, theirs = residents
    await owner.label(2, 3, "toileting", mine)
    await owner.label(5, 8, "away")
    await owner.label(0, 4, "working", theirs)
    before = await owner.labels()

    edit = await confirm(owner, 1, 6, "sleeping", mine)

    new = [label for label in await owner.labels() if label not in before]
    assert (spans(new), edit["displaced"]) == ([(1, 2, "sleeping"), (3, 5, "sleeping")], [])
    assert await confirm(owner, 1, 6, "sleeping", mine) is None
    assert await confirm(owner, 1, 6, "away", "") is None
    await owner.send("undo", edit=edit["id"])
    assert await owner.labels() == before


async def test_confirming_stops_at_the_present(owner):
    await confirm(owner, 11, 15, "working", "")

    assert spans(await owner.labels()) == [(11, 12, "working")]


async def test_undo_takes_a_correction_back_and_automatic_keeps_its_label(
    hass, freezer, coordinator, owner, residents
):
    who = residents[0]
    edit = await owner.send("correct", resident=who, activity="eating")
    await owner.send("undo", edit=edit["id"])
    assert (coordinator.pipeline.snapshot.told, await owner.labels()) == ({}, [])

    await call(hass, "start_label", activity="eating", resident=who)
    await advance(hass, freezer, 60)
    await owner.send("automatic", resident=who)
    assert not coordinator.pipeline.snapshot.told
    assert [label["activity"] for label in await owner.labels()] == ["eating"]


async def test_a_label_says_if_nothing_was_recorded_in_its_time(hass, freezer, owner):
    await advance(hass, freezer, 3600)

    assert (await owner.label(1, 2, "sleeping"))["unrecorded"]
    assert not (await owner.label(12.25, 12.5, "eating"))["unrecorded"]

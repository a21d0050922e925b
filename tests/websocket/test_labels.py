import pytest
from homeassistant.config_entries import ConfigSubentry

from tests.integration.helpers import advance, key, play, settle
from tests.websocket.helpers import ask, at, spans


async def test_add_resize_and_delete_are_undone_in_turn(owner):
    edits = [await owner.label(1, 5, "sleeping"), await owner.label(2, 3, "bathroom")]
    middle = (await owner.labels())[1]["id"]
    edits.append(await owner.label(2, 4, "showering", label=middle))
    edits.append(await owner.send("delete_label", label=middle))
    assert spans(await owner.labels()) == [(1, 2, "sleeping"), (4, 5, "sleeping")]

    for expected in (
        [(1, 2, "sleeping"), (2, 4, "showering"), (4, 5, "sleeping")],
        [(1, 2, "sleeping"), (2, 3, "bathroom"), (3, 5, "sleeping")],
        [(1, 5, "sleeping")],
        [],
    ):
        await owner.send("undo", edit=edits.pop()["id"])
        assert spans(await owner.labels()) == expected


async def test_only_the_last_fifty_edits_can_be_undone(owner):
    edits = [await owner.label(n / 10, (n + 1) / 10, "cooking") for n in range(51)]

    assert await owner.refusal("undo", edit=edits[0]["id"]) == "undo_expired"
    await owner.send("undo", edit=edits[1]["id"])
    assert len(await owner.labels()) == 50


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"end": at(0)}, "label_times"),
        ({"start": at(20), "end": at(21)}, "label_in_future"),
        ({"start": "nan"}, "invalid_format"),
        ({"end": 1e300}, "invalid_format"),
        ({"activity": "juggling"}, "unknown_activity"),
        ({"resident": "nobody"}, "unknown_resident"),
        ({"label": "gone"}, "label_not_found"),
    ],
)
async def test_a_bad_label_is_refused(owner, change, reason):
    label = {"start": at(1), "end": at(2), "activity": "cooking", "resident": ""}

    assert await owner.refusal("save_label", **label | change) == reason
    assert await owner.labels() == []


async def test_labels_are_read_a_day_or_two_at_a_time(owner):
    assert await owner.refusal("labels", start=at(-49), end=at(0)) == "invalid_format"


async def test_a_linked_entity_gives_labels_that_name_it(hass, freezer, coordinator, owner):
    link = {
        "entity": key(hass, "binary_sensor.bed"),
        "activity": "sleeping",
        "resident": "",
        "state": "",
    }
    hass.config_entries.async_add_subentry(
        coordinator.entry,
        ConfigSubentry(data=link, subentry_type="link", title="Bed", unique_id=None),
    )
    await settle(hass)
    await play(hass, freezer, bed="on")
    await advance(hass, freezer, 30 * 60)

    [label] = await owner.labels()
    assert (label["id"], label["activity"], label["source"].lower()) == (None, "sleeping", "bed")


async def test_an_answer_is_a_label_and_a_skip_is_none(coordinator, owner, residents):
    ask(coordinator, residents[0], "first")
    ask(coordinator, residents[1], "second")
    await owner.send("subscribe")
    assert [one["options"] for one in (await owner.status())["questions"]] == [
        ["cooking", "eating"]
    ] * 2

    edit = await owner.send("answer", question="first", activity="eating")
    await owner.send("answer", question="second", activity=None)
    [label] = await owner.labels()
    assert (spans([label]), label["resident"]) == ([(8, 9, "eating")], residents[0])
    assert (await owner.status())["questions"] == []

    await owner.send("undo", edit=edit["id"])
    assert await owner.labels() == []


async def test_the_last_fifty_edits_can_all_be_undone(owner, coordinator):
    edits = [await owner.label(n / 10, n / 10 + 0.05, "cooking") for n in range(50)]

    for edit in reversed(edits):
        await owner.send("undo", edit=edit["id"])

    assert tuple(coordinator.storage.labels.snapshot()) == ()


async def test_undoing_an_answer_brings_the_question_back(owner, coordinator):
    ask(coordinator, "")
    edit = await owner.send("answer", question="question", activity="cooking")
    assert not coordinator.questions.pending()

    await owner.send("undo", edit=edit["id"])

    assert list(coordinator.questions.pending()) == ["question"]

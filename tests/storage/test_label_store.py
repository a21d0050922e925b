import asyncio
import json
import random
from unittest.mock import Mock, patch

import pytest

from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.types.home import DAY, Label
from tests.storage.helpers import NOON, full_disk, move_to, refused


def seen(store):
    return [(label.start, label.end, label.activity) for label in tuple(store.snapshot())]


async def test_a_label_is_on_disk_when_it_is_acknowledged(storage, reopen):
    edit = await storage.labels.async_add(10, 20.5, "<b>Küche</b>", "r1")
    assert tuple((await reopen(killed=True)).labels.snapshot()) == (edit.label,)


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ((12, 15), [(10, 12, "old"), (12, 15, "new"), (15, 20, "old")]),
        ((5, 15), [(5, 15, "new"), (15, 20, "old")]),
        ((15, 25), [(10, 15, "old"), (15, 25, "new")]),
        ((10, 20), [(10, 20, "new")]),
        ((20, 25), [(10, 20, "old"), (20, 25, "new")]),
    ],
)
async def test_the_newer_label_wins_and_undo_restores_the_older(storage, new, expected):
    store = storage.labels
    old = await store.async_add(10, 20, "old")
    edit = await store.async_add(*new, "new")
    assert seen(store) == expected
    assert len({label.id for label in tuple(store.snapshot())}) == len(expected)
    await store.async_undo(edit.id)
    assert tuple(store.snapshot()) == (old.label,)
    assert list(store.edits) == [old]


async def test_random_labels_match_painting_second_by_second(storage):
    rng, painted, labels = random.Random(1), {}, []
    for _ in range(300):
        start, who, what = rng.randrange(500), rng.choice(["", "r1"]), rng.choice("abc")
        labels.append(Label(start, start + rng.randrange(1, 40), what, who))
        painted |= {(who, second): what for second in range(start, labels[-1].end)}
    await storage.labels.async_add_many(labels[:200])
    await storage.labels.async_add_many(labels[200:])
    found = [
        ((label.resident, second), label.activity)
        for label in storage.labels.snapshot()
        for second in range(label.start, label.end)
    ]
    assert sorted(found) == sorted(painted.items())


async def test_move_and_delete(storage):
    store = storage.labels
    await store.async_add(30, 40, "eating")
    key = (await store.async_add(10, 20, "cooking")).label.id
    await store.async_update(key, start=25, end=35)
    assert seen(store) == [(25, 35, "cooking"), (35, 40, "eating")]
    assert store.between(0, 35) == [store.get(key)]
    await store.async_delete(key)
    assert seen(store) == [(35, 40, "eating")]
    with refused("label_not_found"):
        await store.async_delete(key)


async def test_undo_never_costs_a_later_edit(storage):
    store = storage.labels
    first = await store.async_add(10, 20, "cooking")
    deletion = await store.async_delete(first.label.id)
    await store.async_add(15, 25, "eating")
    for edit_id in (first.id, deletion.id):
        with refused("cannot_undo"):
            await store.async_undo(edit_id)
    with refused("undo_expired"):
        await store.async_undo("unheard of")
    assert seen(store) == [(15, 25, "eating")]


async def test_an_edit_is_the_newest_even_if_the_clock_went_back(storage, reopen, freezer):
    store = storage.labels
    own = (await store.async_add(10, 40, "working", "r1")).label
    move_to(freezer, NOON - DAY)
    shared = (await store.async_add(20, 30, "eating")).label
    assert NOON == own.given < shared.given

    await store.async_update(own.id, end=50)
    await store.async_add(12, 15, "toileting", "r1")

    head, _, tail = (x for x in (await reopen()).labels.snapshot() if x.resident)
    assert head.given == tail.given > shared.given


@pytest.mark.parametrize(
    ("label", "key"),
    [
        (Label(20, 10, "cooking"), "label_times"),
        (Label(10, 10, "cooking"), "label_times"),
        (Label(-5, 10, "cooking"), "label_times"),
        (Label(float("nan"), 10, "cooking"), "label_times"),
        (Label(0, float("inf"), "cooking"), "label_times"),
        (Label(0, 32 * DAY, "away"), "label_too_long"),
        (Label(0, 10, ""), "label_without_activity"),
    ],
)
async def test_one_bad_label_refuses_the_batch(storage, label, key):
    with refused(key):
        await storage.labels.async_add_many([Label(1, 2, "eating"), label])
    assert tuple(storage.labels.snapshot()) == ()


async def test_the_limit(storage):
    with patch.dict(LIMITS, labels=2):
        await storage.labels.async_add_many([Label(0, 10, "a"), Label(10, 20, "b")])
        with refused("too_many_labels"):
            await storage.labels.async_add(2, 3, "c")
        await storage.labels.async_add(0, 10, "c")
    assert seen(storage.labels) == [(0, 10, "c"), (10, 20, "b")]


async def test_edits_at_once_are_all_kept_even_if_a_caller_gives_up(storage, reopen):
    heard = Mock()
    stop_listening = storage.labels.async_listen(heard)
    tasks = [asyncio.create_task(storage.labels.async_add(n, n + 1, "a")) for n in range(8)]
    await asyncio.sleep(0)
    tasks[0].cancel()
    await asyncio.wait(tasks)
    stop_listening()
    await storage.labels.async_add(8, 9, "a")
    assert heard.call_count == 8
    assert [label.start for label in (await reopen()).labels.snapshot()] == list(range(9))


async def test_a_closed_store_cannot_overwrite_its_successor(storage, reopen):
    await reopen()
    with refused("storage_closed"):
        await storage.labels.async_add(0, 1, "a")


async def test_a_full_disk_is_an_error_and_changes_nothing(storage, reopen, folder):
    await storage.labels.async_add(10, 20, "cooking")
    with full_disk(), refused("disk_full"):
        await storage.labels.async_add(10, 20, "eating")
    assert sorted(path.name for path in folder.iterdir()) == ["labels.copy.json", "labels.json"]
    assert seen(storage.labels) == seen((await reopen()).labels) == [(10, 20, "cooking")]


async def test_a_stored_label_is_acknowledged_though_its_copy_fails(storage, reopen, folder):
    (folder / "labels.copy.json").mkdir(parents=True)
    await storage.labels.async_add(10, 20, "cooking")
    assert seen((await reopen()).labels) == [(10, 20, "cooking")]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 64,
        b"\xff\xfe\xfd",
        b"[]",
        b'{"version":1,"labels":[["a",10,2',
        b'{"version":1,"labels":[["a",20,10,"cooking","",false]]}',
        b'{"version":1,"labels":[["a",1,2,"x","",false],["a",3,4,"x","",false]]}',
        b'{"version":1,"labels":{}}',
        b'{"version":99,"labels":[]}',
    ],
)
async def test_damaged_labels_are_kept_and_the_copy_is_offered(storage, reopen, folder, damage):
    await storage.labels.async_add(10, 20, "cooking")
    (folder / "labels.json").write_bytes(damage)
    store = (await reopen()).labels
    assert (store.damaged, store.spare_count, tuple(store.snapshot())) == (True, 1, ())
    with refused("labels_damaged"):
        await store.async_add(30, 40, "eating")
    assert (folder / "labels.json").read_bytes() == damage
    await store.async_recover()
    assert not store.damaged
    assert seen(store) == seen((await reopen()).labels) == [(10, 20, "cooking")]
    assert (folder / "labels.json.damaged-1").read_bytes() == damage


async def test_a_vanished_file_is_damage_too(storage, reopen, folder):
    await storage.labels.async_add(10, 20, "cooking")
    (folder / "labels.json").unlink()
    assert (await reopen()).labels.spare_count == 1


async def test_with_both_files_damaged_both_are_kept(storage, reopen, folder):
    await storage.labels.async_add(10, 20, "cooking")
    for name in ("labels.json", "labels.copy.json", "labels.json.damaged-1"):
        (folder / name).write_text(name)
    store = (await reopen()).labels
    assert (store.damaged, store.spare_count) == (True, None)
    await store.async_recover()
    assert {path.name: path.read_text() for path in folder.glob("*damaged*")} == {
        "labels.json.damaged-1": "labels.json.damaged-1",
        "labels.json.damaged-2": "labels.json",
        "labels.copy.json.damaged-1": "labels.copy.json",
    }


async def test_an_import_takes_only_free_time_and_keeps_when_it_was_given(storage):
    await storage.labels.async_add(0, 130, "relaxing")
    edit = await storage.labels.async_import([Label(0, 200, "other", given=5)])
    assert [(x.start, x.end, x.given) for x in edit.added] == [(130, 200, 5)]


async def test_a_file_that_an_editor_has_tidied_and_reordered_is_read(storage, reopen, folder):
    rows = [["b", 50, 90, '"labels":[', "", False], ["a", 0, 60, "eating", "", False]]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "labels.json").write_text(
        "\ufeff" + json.dumps({"labels": rows, "version": 1}, indent=2)
    )
    labels = (await reopen()).labels
    assert [(x.id, x.start, x.end) for x in labels.snapshot()] == [("a", 0, 60), ("b", 60, 90)]
    assert [x.activity for x in labels.snapshot(60)] == ['"labels":[']


async def test_saving_a_label_as_it_is_can_be_undone(storage):
    label = (await storage.labels.async_add(0, 60, "eating")).label
    await storage.labels.async_undo((await storage.labels.async_update(label.id)).id)
    assert tuple(storage.labels.snapshot()) == (label,)

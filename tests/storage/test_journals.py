"""Journals: what is appended is read back, whatever a power cut or a full disk leaves."""

import json
import random
from dataclasses import replace
from unittest.mock import patch

import pytest

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.home import DAY, HOUR, Label
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.labels import for_training, read_labels
from custom_components.home_activity.storage import label_store
from tests.storage.helpers import (
    BED,
    MIDNIGHT,
    NOON,
    STOVE,
    full_disk,
    move_to,
    read_history,
    refused,
    span,
    store,
)

MANY = [Label(10 * n, 10 * n + 10, "other") for n in range(150)]


@pytest.fixture
async def labels(storage):
    """A store with too many labels to write them all on each edit."""
    await storage.labels.async_add_many(MANY[:100])
    await storage.labels.async_add_many(MANY[100:])
    await storage.labels.async_compact(always=True)
    return storage.labels


async def test_an_edit_among_many_labels_writes_one_line(labels, reopen, folder):
    before = (folder / "labels.json").read_bytes()
    await labels.async_add(12, 15, "cooking")
    assert (folder / "labels.json").read_bytes() == before
    assert (folder / "labels.jsonl").stat().st_size < 500
    assert set(read_labels(folder / "labels.json")) == set(labels.snapshot())
    assert tuple((await reopen(killed=True)).labels.snapshot()) == tuple(labels.snapshot())


async def test_random_edits_match_painting_and_survive_kills(labels, reopen):
    rng = random.Random(8)
    painted = {("", second): "other" for second in range(1500)}
    for step in range(120):
        before, start = dict(painted), rng.randrange(1500)
        end, who, what = start + rng.randrange(1, 25), rng.choice(["", "r1"]), rng.choice("abc")
        edit = await labels.async_add(start, end, what, who)
        painted |= {(who, second): what for second in range(start, end)}
        if step % 5 == 0:
            await labels.async_undo(edit.id)
            painted = before
        if step % 40 == 0:
            labels = (await reopen(killed=True)).labels
    for found in (tuple(labels.snapshot()), tuple((await reopen(killed=True)).labels.snapshot())):
        seconds = [((x.resident, t), x.activity) for x in found for t in range(x.start, x.end)]
        assert sorted(seconds) == sorted(painted.items())


async def test_a_line_that_a_power_cut_tore_is_dropped(labels, reopen, folder):
    await labels.async_add(2000, 2010, "cooking")
    with (folder / "labels.jsonl").open("ab") as file:
        file.write(b'{"version":1,"gener\0\0')
    labels = (await reopen(killed=True)).labels
    await labels.async_add(2010, 2020, "eating")
    found = (await reopen(killed=True)).labels.between(2000, 3000)
    assert [label.activity for label in found] == ["cooking", "eating"]


async def test_an_edit_that_a_full_disk_refused_is_not_there_later(labels, reopen):
    with full_disk(), refused("disk_full"):
        await labels.async_add(2000, 2010, "cooking")
    assert len(tuple((await reopen(killed=True)).labels.snapshot())) == len(MANY)


async def test_a_damaged_journal_has_a_copy_too(labels, reopen, folder):
    await labels.async_add(2000, 2010, "cooking")
    (folder / "labels.jsonl").write_text("garbage\n")
    labels = (await reopen(killed=True)).labels
    assert (labels.damaged, labels.spare_count) == (True, len(MANY) + 1)
    await labels.async_recover()
    assert tuple(labels.snapshot())[-1].activity == "cooking"
    assert (folder / "labels.jsonl.damaged-1").read_text() == "garbage\n"


async def test_a_journal_that_outlived_its_file_is_ignored(labels, reopen, folder):
    edit = await labels.async_add(2000, 2010, "cooking")
    stale = (folder / "labels.jsonl").read_bytes()
    await labels.async_delete(edit.label.id)
    await labels.async_compact(always=True)
    (folder / "labels.jsonl").write_bytes(stale)
    assert len(tuple((await reopen(killed=True)).labels.snapshot())) == len(MANY)


async def test_closing_and_a_long_journal_leave_one_file(labels, storage, folder):
    await labels.async_add(2000, 2010, "cooking")
    await storage.async_save()
    assert (folder / "labels.jsonl").exists()
    with patch.multiple(label_store, _LONG_JOURNAL=1, _LABELS_AN_EDIT=len(MANY)):
        await storage.async_save()
    assert not list(folder.glob("*.jsonl"))
    await labels.async_add(2010, 2020, "eating")
    await storage.async_close()
    assert not list(folder.glob("*.jsonl"))
    assert len(json.loads((folder / "labels.json").read_text())["labels"]) == len(MANY) + 2


@pytest.mark.parametrize("others", [[], MANY])
async def test_a_batch_keeps_its_weights_and_is_undone_as_one(storage, reopen, others):
    batch = [Label(2000, 2010, "cooking", weight=0.5), Label(3000, 3010, "cooking")]
    await storage.labels.async_add_many(others)
    await storage.labels.async_undo((await storage.labels.async_add_many(batch)).id)
    assert undated(storage.labels) == others
    await storage.labels.async_add_many(batch)
    labels = (await reopen(killed=True)).labels
    assert undated(labels) == others + batch
    edit = await labels.async_update(tuple(labels.snapshot())[-2].id, end=2020)
    assert edit.label.weight == 1


async def live_through(hass, storage, freezer, start, saves):
    """Switch the stove and save, every five minutes, and return the changes."""
    move_to(freezer, start)
    storage.archive.watch([STOVE, BED], {"stove": "off", "bed": "off"})
    await hass.async_block_till_done()
    changes = [(start, "bed", "off"), (start, "stove", "off")]
    for step in range(saves):
        changes.append((start + 300 * step + 30, "stove", "off" if step % 2 else "on"))
        move_to(freezer, changes[-1][0])
        storage.archive.record(*changes[-1])
        storage.log.note(Snapshot(changes[-1][0], {"": Answer("cooking", 0.5, start)}))
        move_to(freezer, start + 300 * (step + 1))
        await storage.async_save()
    return changes


async def test_a_save_adds_to_the_day_and_midnight_packs_it(hass, storage, reopen, freezer, folder):
    changes = await live_through(hass, storage, freezer, MIDNIGHT + DAY - HOUR, 18)
    assert sorted(str(path.relative_to(folder)) for path in folder.glob("*/2026*")) == [
        "archive/2026-03-02.xz",
        "archive/2026-03-03.jsonl",
        "recognised/2026-03-02.json",
        "recognised/2026-03-03.jsonl",
    ]
    assert (folder / "archive/2026-03-03.jsonl").read_text().count("units") == 1
    storage = await reopen(killed=True)
    assert await read_history(hass, storage) == changes
    assert len((await storage.log.async_read(0, NOON + DAY)).episodes[""]) == 18


async def test_a_damaged_line_of_the_archive_is_a_gap(hass, storage, freezer, folder, caplog):
    changes = await live_through(hass, storage, freezer, NOON, 4)
    path = folder / "archive/2026-03-02.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join([*lines[:2], "garbage\n", *lines[3:]]))
    history = ArchiveHistory(folder / "archive", [STOVE, BED])
    assert (list(history), history.end) == (changes[:4], NOON + 600)
    assert "damaged" in caplog.text


async def test_a_week_on_a_full_disk_is_all_saved_in_the_end(hass, storage, reopen, freezer):
    storage.archive.watch([STOVE], {"stove": "on"})
    await hass.async_block_till_done()
    with full_disk():
        for step in range(1, 7 * 288):
            move_to(freezer, NOON + 300 * step)
            storage.archive.watch([STOVE], {"stove": "on"})  # Ends a span, as a save does.
        await storage.async_save()
    assert storage.save_error.translation_key == "disk_full"
    await storage.async_save()
    assert storage.save_error is None
    assert await read_history(hass, await reopen(killed=True)) == [(NOON, "stove", "on")]


def test_a_span_fills_only_what_is_not_stored(tmp_path):
    store(
        tmp_path,
        span(NOON, NOON + 100, {"stove": "on"}, entities=[STOVE]),
        span(NOON - 100, NOON + 200, {"stove": "off", "bed": "on"}, entities=[STOVE, BED]),
    )
    assert list(ArchiveHistory(tmp_path, [STOVE, BED])) == [
        (NOON - 100, "bed", "on"),
        (NOON - 100, "stove", "off"),
        (NOON, "stove", "on"),
        (NOON + 100, "stove", "off"),
    ]


def undated(store):
    return [replace(x, given=0) for x in for_training(store.snapshot(), 4000)]

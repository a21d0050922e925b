import time
from dataclasses import replace
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_activity.engine.types.home import DAY, HOUR
from tests.storage.helpers import (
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


async def cook(hass, storage, freezer):
    """Watch the stove from noon, see it go on a minute later, and wait another minute."""
    storage.archive.watch([STOVE], {"stove": "off"})
    await hass.async_block_till_done()
    move_to(freezer, NOON + 60)
    storage.archive.record(NOON + 60, "stove", "on")
    storage.archive.record(NOON + 60, "not watched", "on")
    move_to(freezer, NOON + 120)
    return [(NOON, "stove", "off"), (NOON + 60, "stove", "on")]


async def test_a_history_holds_unsaved_changes_and_never_changes(hass, storage, freezer):
    expected = await cook(hass, storage, freezer)
    history = await storage.archive.async_history([STOVE])
    assert list(history) == expected
    storage.archive.record(NOON + 120, "stove", "off")
    await storage.async_save()
    assert list(history) == expected
    assert (history.start, history.end) == (NOON, NOON + 120)


async def test_history_survives_a_rename_and_a_reload(hass, storage, reopen, freezer):
    expected = await cook(hass, storage, freezer)
    storage, hob = await reopen(), replace(STOVE, entity_id="binary_sensor.hob")
    storage.archive.watch([hob], {"stove": "on"})
    move_to(freezer, NOON + HOUR)
    assert await read_history(hass, storage, [hob]) == expected


async def test_after_a_kill_the_gap_starts_at_the_last_save(hass, storage, reopen, freezer):
    expected = await cook(hass, storage, freezer)
    move_to(freezer, NOON + 300)
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    move_to(freezer, NOON + 400)
    storage = await reopen(killed=True)
    storage.archive.watch([STOVE], {"stove": "off"})
    move_to(freezer, NOON + 500)
    assert await read_history(hass, storage) == [
        *expected,
        (NOON + 300, "stove", "unavailable"),
        (NOON + 400, "stove", "off"),
    ]


async def test_shutdown_saves(hass, storage, reopen, freezer):
    expected = await cook(hass, storage, freezer)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    assert await read_history(hass, await reopen(killed=True)) == expected


async def test_time_that_the_clock_jumps_over_is_a_gap(hass, storage, freezer):
    expected = await cook(hass, storage, freezer)
    await storage.async_save()
    with patch("custom_components.home_activity.storage.unsaved_changes.time") as clock:
        clock.time.return_value, clock.monotonic.return_value = NOON + HOUR, time.monotonic()
        storage.archive.record(NOON + HOUR + 1, "stove", "off")
        found = await read_history(hass, storage)
    assert found == [
        *expected,
        (NOON + 120, "stove", "unavailable"),
        (NOON + HOUR, "stove", "on"),
        (NOON + HOUR + 1, "stove", "off"),
    ]


async def test_a_full_disk_loses_nothing_and_is_logged_once(hass, storage, reopen, freezer, caplog):
    expected = await cook(hass, storage, freezer)
    with full_disk():
        await storage.async_save()
        await storage.async_save()
        assert await read_history(hass, storage) == expected
    assert caplog.text.count("No space left") == 1
    await storage.async_save()
    assert await read_history(hass, await reopen(killed=True)) == expected


def a_hundred_days(folder):
    store(folder / "archive", span(MIDNIGHT - 99 * DAY, NOON, {"stove": "on"}, entities=[STOVE]))


async def test_old_days_go_unless_they_are_labelled(hass, storage, folder):
    a_hundred_days(folder)
    labelled = MIDNIGHT - 80 * DAY
    await storage.labels.async_add(labelled + HOUR, labelled + 2 * HOUR, "cooking")
    expected = [
        (labelled - DAY, "stove", "on"),
        (labelled + DAY, "stove", "unavailable"),
        (MIDNIGHT - 59 * DAY, "stove", "on"),
    ]
    assert await read_history(hass, storage) == expected
    await storage.async_save()
    assert len(list(folder.glob("archive/*.xz"))) == 62
    assert await read_history(hass, storage) == expected


async def test_a_clock_years_ahead_does_not_empty_the_archive(storage, folder, freezer):
    a_hundred_days(folder)
    move_to(freezer, NOON + 3650 * DAY)
    await storage.async_save()
    assert len(list(folder.glob("archive/*.xz"))) == 60


async def test_nothing_is_deleted_while_the_labels_are_damaged(storage, reopen, folder):
    await storage.async_close()
    a_hundred_days(folder)
    (folder / "labels.json").write_text("{")
    await (await reopen()).async_save()
    assert len(list(folder.glob("archive/*.xz"))) == 100


async def test_without_a_recorder_the_archive_fills_by_itself(hass, storage, freezer):
    expected = await cook(hass, storage, freezer)
    with refused("no_recorder"):
        await storage.archive.async_training_history([STOVE], required=True)
    move_to(freezer, NOON + HOUR)
    assert list(await storage.archive.async_training_history([STOVE], required=True)) == expected


async def test_what_a_kill_left_half_written_is_cleared(storage, reopen, folder):
    (folder / "archive").mkdir(parents=True)
    (draft := folder / "archive/.2026-03-02.xz.7.draft").touch()
    await reopen()
    assert not draft.exists()


@pytest.mark.parametrize("names", [["labels.json"], ["labels.json", "labels.copy.json"]])
async def test_labels_that_were_set_aside_keep_their_days(storage, reopen, folder, freezer, names):
    await storage.labels.async_add(NOON, NOON + 60, "cooking")
    await storage.async_close()
    a_hundred_days(folder)
    for name in names:
        (folder / name).write_text('{"version": 99}')
    storage = await reopen()
    assert storage.labels.from_newer_release
    await storage.labels.async_recover()
    await storage.async_save()
    assert len(list(folder.glob("archive/*.xz"))) == 100
    for path in folder.glob("*.damaged-*"):
        path.unlink()
    move_to(freezer, NOON + DAY)
    await storage.async_save()
    assert len(list(folder.glob("archive/*.xz"))) == 60


async def test_all_is_private_and_so_is_what_was_there(hass, storage, reopen, folder, freezer):
    def open_to_others():
        paths = [folder, *folder.rglob("*"), exports, *exports.rglob("*")]
        return [path for path in paths if path.exists() and path.stat().st_mode & 0o077]

    exports = folder.parent.with_name("home_activity_exports")
    await cook(hass, storage, freezer)
    await storage.labels.async_add(NOON, NOON + 60, "cooking")
    await storage.async_save()
    assert open_to_others() == []
    await storage.async_close()
    (exports / "old").mkdir(parents=True)
    (exports / "old/labels.csv").touch()
    for path in (*folder.rglob("*"), *exports.rglob("*"), folder, exports):
        path.chmod(0o755 if path.is_dir() else 0o644)
    await reopen()
    assert open_to_others() == []

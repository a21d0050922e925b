import asyncio
import json
import time
from unittest.mock import patch

import pytest
from homeassistant.backup_restore import RESTORE_BACKUP_FILE, restore_backup
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_activity.backup import async_post_backup, async_pre_backup
from custom_components.home_activity.engine.types.home import DAY, HOUR
from custom_components.home_activity.formats.files import iso_time
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.paths import DATA_FOLDER
from devtools.demo.provision import DOMAIN, SENSOR, set_up
from devtools.demo.server import Server
from devtools.demo.simulation import simulate
from tests.storage.helpers import NOON, STOVE, move_to, small_model
from tests.storage.test_kill import label_ids


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_the_archive_is_saved_for_a_backup_and_then_holds_still(
    hass, storage, folder, freezer
):
    async def saved_by(when):
        move_to(freezer, when)
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        return ArchiveHistory(folder / "archive", [STOVE]).end

    storage.archive.watch([STOVE], {"stove": "on"})
    await hass.async_block_till_done()
    move_to(freezer, NOON + 60)
    await async_pre_backup(hass)
    assert await saved_by(NOON + 400) == NOON + 60
    assert (await storage.labels.async_add(NOON, NOON + 60, "cooking")).label
    await async_post_backup(hass)
    assert await saved_by(NOON + 800) == NOON + 800


@pytest.mark.parametrize("first_label", [True, False])
async def test_no_file_vanishes_during_a_backup(hass, storage, reopen, first_label):
    if not first_label:
        await storage.labels.async_add(0, 60, "eating")
    await async_pre_backup(hass)
    with patch("os.replace") as replace, patch("os.unlink") as unlink:
        storage.archive.watch([STOVE], {"stove": "on"})
        label = (await storage.labels.async_add(NOON, NOON + 60, "cooking")).label
        storage = await reopen()
        saving = asyncio.create_task(storage.models.async_put(small_model()))
        await storage.async_save()
        await hass.async_block_till_done()
    assert (replace.call_count, unlink.call_count, saving.done()) == (0, 0, False)
    assert storage.labels.get(label.id) == label
    await async_post_backup(hass)
    await saving
    assert (await reopen()).models.current


async def test_a_backup_that_never_ends_does_not_stop_saving(hass, storage, freezer):
    await async_pre_backup(hass)
    saving = asyncio.create_task(storage.models.async_put(small_model()))
    await hass.async_block_till_done()
    move_to(freezer, NOON + 3 * HOUR)
    async_fire_time_changed(hass)
    await saving
    assert storage.models.current


async def test_a_backup_needs_nothing_while_unloaded(hass, folder):
    await async_pre_backup(hass)
    await async_post_backup(hass)
    assert not folder.exists()


@pytest.mark.slow
def test_a_real_backup_restores_everything(tmp_path):
    config, now = tmp_path / "config", time.time()
    hour = {"start": iso_time(now - 2 * HOUR), "end": iso_time(now - HOUR)}
    with Server(config, simulate(now - DAY, 2), copy=True) as server:
        entry_id = set_up(server)
        server.call(DOMAIN, "add_label", hour | {"activity": "working"})
        server.call(DOMAIN, "retrain")
        server.stop()
        server.start()
        labels = label_ids(server)
        server.ws("backup/generate", agent_ids=["backup.local"], include_database=False)
        server.wait_for(lambda: server.ws("backup/info")["backups"], "the backup")
        stored = contents(config / DATA_FOLDER)
        server.delete(f"/api/config/config_entries/entry/{entry_id}")
        (kept,) = config.glob("home_activity_exports/*")
        assert any(kept.name in x["message"] for x in server.ws("persistent_notification/get"))
        server.stop()
        assert not list(config.glob(".storage/home_activity*"))

        order = {"path": str(next(config.glob("backups/*.tar"))), "password": None}
        order |= {"remove_after_restore": False}
        order |= {"restore_database": False, "restore_homeassistant": True}
        (config / RESTORE_BACKUP_FILE).write_text(json.dumps(order))
        assert restore_backup(str(config))
        assert contents(config / DATA_FOLDER) == stored
        names = {path.relative_to(config / DATA_FOLDER).parts[0] for path in stored}
        assert names == {"labels.json", "labels.copy.json", "models.json", "archive", "recognised"}
        assert "127.0.0.1" in (config / ".storage/http").read_text()

        server.start()
        assert label_ids(server) == labels != set()
        server.wait_for(lambda: server.state(SENSOR)["attributes"]["model"] == "taught", "a model")

"""A whole configuration folder that 0.1.0 wrote opens, with everything in it."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.engine.supervision.links import Link
from tests.integration.helpers import activity, advance, key, open_stored, play, restart

FOLDER = Path(__file__).parents[1] / "storage/fixtures/config-0.1.0/storage"
RESIDENT = "01MB71EDDXMSG9KZ8G6AA1TZGV"
DINNERS = [1772474400, 1772561100, 1772647800]


def stored(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


@pytest.fixture
def load_registries():
    return False


@pytest.fixture
def old_files(hass_storage, tmp_path):
    shutil.copytree(FOLDER / DOMAIN, tmp_path / ".storage" / DOMAIN)
    hass_storage.update({x.name: stored(x.name) for x in FOLDER.iterdir() if x.is_file()})


@pytest.fixture
async def upgraded(freezer, old_files, hass, enable_custom_integrations):
    freezer.move_to(datetime(2026, 3, 4, 20, 5, tzinfo=UTC))
    return await open_stored(hass)


async def assert_all_is_there(hass, coordinator):
    layout, storage = coordinator.layout, coordinator.storage
    inputs = {x.entity_id for x in layout.home.entities if x.area in {"kitchen", "bedroom"}}
    assert inputs == {
        *("binary_sensor.bed", "binary_sensor.kitchen_motion", "binary_sensor.stove"),
        *("light.kitchen", "sensor.stove_power"),
    }
    assert "garage" not in layout.area_names
    assert (layout.activities["cooking"], layout.activities["piano_practice"]) == (
        "Making dinner",
        "Piano practice",
    )
    assert layout.residents == {RESIDENT: "Resident 1"}
    assert layout.home.residents[0].person == key(hass, "person.resident_1")
    assert layout.links == (Link(key(hass, "binary_sensor.piano"), "piano_practice", RESIDENT),)

    labels = [
        [x.id, x.start, x.end, x.activity, x.resident, x.open] for x in storage.labels.snapshot()
    ]
    assert labels == stored(f"{DOMAIN}/labels.json")["labels"]
    history = await storage.archive.async_history(layout.home.entities)
    stove = key(hass, "binary_sensor.stove")
    lit = [time for time, entity, state in history if (entity, state) == (stove, "on")]
    assert lit == pytest.approx(DINNERS, abs=60)
    log = await storage.log.async_read(1772496000, 1772582400)
    assert [[x.start, x.end, x.activity, x.confidence] for x in log.episodes[RESIDENT]] == stored(
        f"{DOMAIN}/recognised/2026-03-03.json"
    )["episodes"][RESIDENT]
    assert [storage.models.current.saved, storage.models.previous.saved] == [
        row["saved"] for row in stored(f"{DOMAIN}/models.json")["models"]
    ]
    assert coordinator.live.model.taught
    assert coordinator.trainer.last.time == 1772651460
    for entry in stored("core.entity_registry")["data"]["entities"]:
        assert key(hass, entry["entity_id"]) == entry["id"]


async def test_everything_that_the_first_release_stored_is_found(
    hass, freezer, upgraded, tmp_path, caplog
):
    await assert_all_is_there(hass, upgraded)
    assert not [x for x in caplog.get_records("setup") if DOMAIN in x.name and x.levelno > 20]
    assert not any(x.stat().st_mode & 0o077 for x in (tmp_path / ".storage").rglob("*"))

    after = await restart(hass, upgraded)
    await assert_all_is_there(hass, after)
    hass.states.async_set("light.kitchen", "on")
    hass.states.async_set("sensor.stove_power", "1500")
    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 180, step=60)
    assert activity(hass, "sensor.resident_1_activity") == "cooking"

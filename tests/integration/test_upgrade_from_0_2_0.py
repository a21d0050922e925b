"""A whole configuration folder that 0.2.0 wrote opens, with its journals and its kept export.

It was copied while Home Assistant ran. Importing its own export had left three slivers of labels.
"""

import json
import shutil
from pathlib import Path

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.formats.paths import EXPORTS
from custom_components.home_activity.labels.past import async_stretches
from tests.integration.helpers import (
    NOON,
    SENSOR,
    activity,
    advance,
    archived,
    labels,
    open_stored,
    restart,
    settle,
)
from tests.integration.voice.test_exposure import exposed
from tests.training.readers.helpers import problems, read

FOLDER = Path(__file__).parents[1] / "storage/fixtures/config-0.2.0"
KEPT = "2026-03-10_12-17-00"
ONE, TWO = "01MBAAXKCKPDVHW6T695RQDGBD", "01MBAAXKCKF5C4V83NFAT6404P"
COPIED_AT = 1773150259


def stored(name):
    return json.loads((FOLDER / "storage" / name).read_text(encoding="utf-8"))


@pytest.fixture
def load_registries():
    return False


@pytest.fixture
def old_files(hass_storage, tmp_path):
    shutil.copytree(FOLDER / "storage" / DOMAIN, tmp_path / ".storage" / DOMAIN)
    shutil.copytree(FOLDER / EXPORTS, tmp_path / EXPORTS)
    hass_storage.update({x.name: stored(x.name) for x in FOLDER.glob("storage/*.*")})


@pytest.fixture
async def upgraded(freezer, old_files, hass, enable_custom_integrations):
    freezer.move_to(dt_util.utc_from_timestamp(COPIED_AT + 60))
    return await open_stored(hass)


async def assert_all_is_there(hass, coordinator):
    storage, layout, noon = coordinator.storage, coordinator.layout, NOON.timestamp()
    assert layout.residents == {ONE: "Resident 1", TWO: "Resident 2"}
    assert (layout.activities["piano"], len(layout.links)) == ("Piano practice", 1)
    assert [x.weight for x in storage.labels.snapshot()] == [0.5] * 101 + [1] * 7
    assert labels(coordinator)[104:] == [
        (76.31, 91.31, "cooking", ONE),
        (81.31, 96.31, "working", TWO),
        (91.32, 101.31, "relaxing", ONE),
        (103.31, 133.31, "eating", TWO),
    ]
    # As 0.2.0 itself showed that morning.
    past = await async_stretches(storage, layout, noon - 4 * 3600, noon)
    assert {
        one: [((x.start - noon) / 60, x.activity) for x in lane] for one, lane in past.items()
    } == {
        "": [(-180, "working"), (-150, "eating"), (-110, "piano")],
        ONE: [(-180, "working"), (-150, "eating")],
        TWO: [(-150, "eating"), (-110, "piano")],
    }
    # One was corrected, and the other has said what they are doing.
    assert [activity(hass, coordinator.own.entity_id(one)) for one in (ONE, TWO)] == [
        "relaxing",
        "eating",
    ]
    assert (await archived(coordinator, "binary_sensor.stove")).count("on") == 2
    log = await storage.log.async_read(noon, COPIED_AT)
    assert "cooking" in {x.activity for x in log.episodes[""]}
    assert [storage.models.current.saved, storage.models.previous.saved] == [
        row["saved"] for row in stored(f"{DOMAIN}/models.json")["models"]
    ]
    for entry in stored("core.entity_registry")["data"]["entities"]:
        assert er.async_get(hass).async_get(entry["entity_id"]).id == entry["id"]
    assert exposed(hass) == {SENSOR}


async def test_everything_that_it_stored_is_found(hass, upgraded, caplog):
    await assert_all_is_there(hass, upgraded)
    assert not [x for x in caplog.get_records("setup") if DOMAIN in x.name and x.levelno > 20]

    await assert_all_is_there(hass, await restart(hass, upgraded))


async def test_its_kept_export_comes_back_with_its_entity_ids(hass, freezer, upgraded):
    await hass.config_entries.async_remove(upgraded.entry.entry_id)
    flows = hass.config_entries.flow
    result = await flows.async_init(DOMAIN, context={"source": "user"})
    for choice in ({"next_step_id": "restore"}, {"restore": KEPT}):
        result = await flows.async_configure(result["flow_id"], choice)
    await settle(hass)
    await advance(
        hass, freezer, 33, step=11
    )  # Home Assistant tidies its devices after ten seconds.

    after = result["result"].runtime_data
    assert sorted(x[2] for x in labels(after)) == ["cooking", "relaxing", "working"]
    assert after.own.resident_of("sensor.lodger") == after.layout.find_resident("Resident 2")
    assert exposed(hass) == set()


def test_the_command_reads_its_kept_export():
    source = read(FOLDER / EXPORTS / KEPT)

    assert (len(source.labels), problems(source)) == (3, [])

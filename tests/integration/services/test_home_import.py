"""Removing the integration keeps the labels as an export, and an export can be imported."""

from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.persistent_notification import _async_get_or_create_notifications
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.engine.types.home import DAY, HOUR, Label
from custom_components.home_activity.formats.paths import DATA_FOLDER, EXPORTS, LABELS
from custom_components.home_activity.storage.kept_export import (
    async_find_kept,
    async_remove_storage,
)
from tests.integration.helpers import (
    NOON,
    advance,
    archived,
    call,
    key,
    labels,
    refused,
    set_up,
    settle,
    subentry,
)
from tests.storage.helpers import full_disk, span

LONG_AGO = NOON.timestamp() - 100 * DAY
HISTORY = """entity_id,state,last_changed
binary_sensor.stove,on,2026-03-08T18:00:00+00:00
binary_sensor.stove,off,2026-03-09 19:00
sensor.kitchen_temperature,68,2026-03-08 17:00
light.elsewhere,on,2026-03-08 17:00
"""
LABELLED = "start,end,activity,resident\n2026-03-08 18:00,2026-03-08 19:00,Baking,\n"
AT_FAULT = "old/labels.csv, line 2"


@pytest.fixture(autouse=True)
def no_retraining():
    with patch("custom_components.home_activity.learning.trainer.Trainer.request") as request:
        yield request


@pytest.fixture
async def lived_in(hass, freezer, home):
    """A home with a resident, a link, an activity of its own, and a day labelled long ago."""
    coordinator = await set_up(hass, ["Ann"], {"activities": {"piano": "Piano, loudly"}})
    (ann,) = coordinator.layout.residents
    link = {"entity": "binary_sensor.bed", "activity": "sleeping", "resident": ann}
    await subentry(hass, coordinator, "link", link)
    await coordinator.storage.labels.async_add_many(
        [Label(LONG_AGO, LONG_AGO + HOUR, "piano", ann), Label(LONG_AGO, LONG_AGO + 60, "cooking")]
    )
    stove, entities = key(hass, "binary_sensor.stove"), coordinator.home.entities
    for start in (LONG_AGO, LONG_AGO + 90 * DAY):
        past = span(start, start + HOUR, {stove: "off"}, [(start + 9, stove, "on")], entities)
        await coordinator.storage.archive.async_add(int(start // DAY), past)
    await advance(hass, freezer, 60)
    return coordinator


def in_config(hass, *parts):
    return Path(hass.config.path(*parts))


def notification(hass):
    return _async_get_or_create_notifications(hass)[f"{DOMAIN}_labels"]["message"]


def write_folder(hass, **files):
    folder = in_config(hass, "old")
    folder.mkdir()
    entities = "entity_id,unit\nsensor.kitchen_temperature,°F\n"
    for name, text in (
        {"history": HISTORY, "labels": LABELLED, "entities": entities} | files
    ).items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")


async def test_a_removal_keeps_an_export_that_the_next_set_up_takes_back(hass, freezer, lived_in):
    before, layout = labels(lived_in), lived_in.layout
    await hass.config_entries.async_remove(lived_in.entry.entry_id)

    (kept,) = await async_find_kept(hass)
    assert (kept.labels, kept.days) == (2, 1)
    assert f"`{EXPORTS}/{kept.folder.name}`" in notification(hass)
    assert not in_config(hass, DATA_FOLDER).exists()
    assert not any(x.stat().st_mode & 0o077 for x in (kept.folder.parent, *kept.folder.iterdir()))

    er.async_get(hass).async_update_entity("binary_sensor.stove", new_entity_id="binary_sensor.hob")
    hass.states.async_set("binary_sensor.hob", "off")
    entry = MockConfigEntry(domain=DOMAIN, data={"restore": True})
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await advance(hass, freezer, 1)

    after = entry.runtime_data
    assert sorted(labels(after)) == sorted(before)
    assert (after.layout.residents, after.layout.links) == (layout.residents, layout.links)
    assert after.layout.activities["piano"] == "Piano, loudly"
    assert await archived(after, "binary_sensor.hob") == ["off", "on", "unavailable", "off"]
    assert ("restore" in entry.data, "are back" in notification(hass)) == (False, True)


async def test_a_removal_without_labels_keeps_nothing(hass, coordinator):
    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    await async_remove_storage(hass, coordinator.entry)  # With nothing left to remove.

    assert list(in_config(hass, DATA_FOLDER).parent.iterdir()) == []
    assert not in_config(hass, EXPORTS).exists()


@pytest.mark.parametrize("cause", ["the disk is full", "cannot be read"])
async def test_labels_that_cannot_be_exported_are_not_deleted(hass, lived_in, cause):
    path = in_config(hass, DATA_FOLDER, LABELS)
    assert await hass.config_entries.async_unload(lived_in.entry.entry_id)
    if cause == "cannot be read":
        path.write_text('{"version": 99}')
    before = path.read_bytes()
    with full_disk():
        await hass.config_entries.async_remove(lived_in.entry.entry_id)

    assert path.read_bytes() == before
    assert cause in notification(hass)
    assert not list(in_config(hass, EXPORTS).glob("*"))


async def test_importing_a_homes_own_export_changes_nothing(hass, lived_in):
    before = labels(lived_in), await archived(lived_in, "binary_sensor.stove")
    exported = await call(hass, "export_home")
    assert (await call(hass, "import_home", path=exported["path"]))["labels"] == 0
    assert (labels(lived_in), await archived(lived_in, "binary_sensor.stove")) == before


async def test_an_import_adds_labels_activities_and_history_in_our_units(
    hass, freezer, coordinator, no_retraining
):
    await call(
        hass, "add_label", activity="eating", start="2026-03-08 18:30", end="2026-03-08 20:00"
    )
    write_folder(hass)
    no_retraining.reset_mock()
    response = await call(hass, "import_home", path="old")
    await settle(hass)

    assert response == {"labels": 1, "days": 2, "skipped_entities": ["light.elsewhere"]}
    assert labels(coordinator) == [(-2520, -2490, "baking", ""), (-2490, -2400, "eating", "")]
    assert coordinator.layout.activities["baking"] == "Baking"
    assert (await archived(coordinator, "binary_sensor.stove"))[:3] == ["on", "off", "unavailable"]
    assert (await archived(coordinator, "sensor.kitchen_temperature"))[0] == "20"
    assert no_retraining.called


@pytest.mark.parametrize(
    ("files", "error", "words"),
    [
        ({"history": HISTORY + "light.kitchen,on,1/2/26\n"}, "import_home_time", "line 6"),
        (
            {"history": "entity_id,state,last_changed\na.b,on,2026-03-08"},
            "import_home_entities",
            "",
        ),
        ({"labels": LABELLED.replace("Baking,", "Baking,Bo")}, "import_home_residents", "Bo"),
        ({"labels": LABELLED.replace(",2026", ",2062")}, "import_home_long_label", AT_FAULT),
        ({"labels": LABELLED.replace("\n2026", "\n2016")}, "import_home_long_label", AT_FAULT),
        ({"labels": LABELLED.replace("2026", "2062")}, "import_home_year", AT_FAULT),
        ({"labels": LABELLED.replace("2026", "1026")}, "import_home_year", AT_FAULT),
        ({"labels": LABELLED.replace("19:00", "18:00")}, "import_home_label", AT_FAULT),
        ({"labels": LABELLED.replace("Baking", "x" * 300)}, "import_home_activity", AT_FAULT),
        ({"labels": LABELLED.replace("Baking", "Ba\0king")}, "import_home_activity", AT_FAULT),
    ],
)
async def test_a_refused_import_changes_nothing(hass, coordinator, files, error, words):
    write_folder(hass, **files)
    with refused(error) as caught:
        await call(hass, "import_home", path="old")

    assert words in str(caught.value)
    assert (labels(coordinator), coordinator.entry.options) == ([], {})
    assert "on" not in await archived(coordinator, "binary_sensor.stove")


async def test_a_folder_that_is_missing_or_elsewhere_is_refused(hass, coordinator):
    with refused("import_not_found"):
        await call(hass, "import_home", path="nowhere")
    with refused("import_path"):
        await call(hass, "import_home", path="..")


async def test_a_linked_entity_that_was_on_for_months_is_taken_in_parts(hass, coordinator):
    write_folder(hass, labels="start,end,activity,source\n2026-01-01,2026-03-01,away,zone.boat\n")

    await call(hass, "import_home", path="old")

    assert [(end - start) / 1440 for start, end, *_ in labels(coordinator)] == [31, 28]

"""The room that a label names, through a restart, an export and back."""

from pathlib import Path

from tests.integration.helpers import NOON, advance, call, refused, restart
from tests.integration.services.test_restore import delete, take_back
from training.readers import read_source

START = NOON.timestamp()


def rooms(coordinator):
    return [label.area for label in coordinator.storage.labels.snapshot()]


async def test_a_labels_room_is_kept(hass, freezer, coordinator):
    await advance(hass, freezer, 1000)
    await coordinator.labeller.async_add(START, START + 600, "eating", area="kitchen")
    await coordinator.labeller.async_add(START + 600, START + 900, "eating")
    with refused("unknown_area"):
        await coordinator.labeller.async_add(START, START + 600, "eating", area="attic")
    coordinator = await restart(hass, coordinator)
    assert rooms(coordinator) == ["kitchen", ""]

    path = (await call(hass, "export_home"))["path"]
    source = await hass.async_add_executor_job(read_source, Path(hass.config.path(path)))
    names = {area.id: area.name for area in source.home.areas}
    assert [names.get(label.area) for label in source.labels] == ["Kitchen", None]

    await coordinator.labeller.async_delete_many(list(coordinator.storage.labels.snapshot()))
    await call(hass, "import_home", path=path)
    assert rooms(coordinator) == ["kitchen", ""]

    await delete(hass, coordinator)
    assert rooms(await take_back(hass)) == ["kitchen", ""]


async def test_a_label_that_is_moved_or_cut_keeps_its_room(hass, freezer, coordinator):
    await advance(hass, freezer, 1000)
    edit = await coordinator.labeller.async_add(START, START + 600, "eating", area="kitchen")

    await coordinator.labeller.async_update(edit.label.id, START, START + 900, "cooking")
    await coordinator.labeller.async_add(START + 300, START + 400, "bathroom")

    assert rooms(coordinator) == ["kitchen", "", "kitchen"]

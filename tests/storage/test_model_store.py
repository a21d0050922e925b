import json
from dataclasses import replace

import pytest

from custom_components.home_activity.formats.model_json import dumps
from tests.storage.helpers import NOON, full_disk, refused, small_model


async def put(models, *marks):
    for mark in marks:
        await models.async_put(replace(small_model(), until=mark), imported=mark == 3)


def marks(models):
    return [each and each.model.until for each in (models.current, models.previous)]


async def test_the_last_two_models_survive_a_restart(storage, reopen, caplog):
    assert (marks(storage.models), "cannot be read" in caplog.text) == ([None, None], False)
    await put(storage.models, 1, 2, 3)
    models = (await reopen(killed=True)).models
    assert marks(models) == [3, 2]
    assert dumps(models.current.model) == dumps(storage.models.current.model)
    assert (models.current.saved, models.current.imported) == (NOON, True)


async def test_going_back_swaps_them(storage, reopen):
    await put(storage.models, 1)
    with refused("no_previous_model"):
        await storage.models.async_go_back()
    await put(storage.models, 2)
    assert (await storage.models.async_go_back()).model.until == 1
    assert marks((await reopen()).models) == [1, 2]


async def test_a_full_disk_keeps_the_old_model(storage, reopen):
    await put(storage.models, 1)
    with full_disk(), refused("disk_full"):
        await put(storage.models, 2)
    assert marks(storage.models) == marks((await reopen()).models) == [1, None]


def cut_the_current_model(text):
    document = json.loads(text)
    document["models"][0]["model"] = document["models"][0]["model"][:99]
    return json.dumps(document)


@pytest.mark.parametrize(
    ("damage", "previous"), [(lambda text: text[:-9], None), (cut_the_current_model, 1)]
)
async def test_a_damaged_model_is_reported_until_rebuilt(
    storage, reopen, folder, caplog, damage, previous
):
    await put(storage.models, 1, 2)
    path = folder / "models.json"
    path.write_text(damage(path.read_text()))
    models = (await reopen()).models
    assert (marks(models), caplog.text.count("cannot be read")) == ([None, previous], 1)
    await put(models, 4)
    assert marks(models) == marks((await reopen()).models) == [4, previous]
    assert caplog.text.count("cannot be read") == 1

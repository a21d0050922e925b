import json
from dataclasses import replace

import pytest

from custom_components.home_activity.formats.model_json import dumps
from tests.storage.helpers import NOON, full_disk, refused, small_model


async def shelve(shelf, *marks):
    for mark in marks:
        await shelf.async_put(replace(small_model(), until=mark), imported=mark == 3)


def marks(shelf):
    return [each and each.model.until for each in (shelf.current, shelf.previous)]


async def test_the_last_two_models_survive_a_restart(storage, reopen):
    assert (marks(storage.models), storage.models.damaged) == ([None, None], False)
    await shelve(storage.models, 1, 2, 3)
    shelf = (await reopen(killed=True)).models
    assert marks(shelf) == [3, 2]
    assert dumps(shelf.current.model) == dumps(storage.models.current.model)
    assert (shelf.current.saved, shelf.current.imported) == (NOON, True)


async def test_going_back_swaps_them(storage, reopen):
    await shelve(storage.models, 1)
    with refused("no_previous_model"):
        await storage.models.async_go_back()
    await shelve(storage.models, 2)
    assert (await storage.models.async_go_back()).model.until == 1
    assert marks((await reopen()).models) == [1, 2]


async def test_a_full_disk_keeps_the_old_model(storage, reopen):
    await shelve(storage.models, 1)
    with full_disk(), refused("write_failed"):
        await shelve(storage.models, 2)
    assert marks(storage.models) == marks((await reopen()).models) == [1, None]


def cut_the_current_model(text):
    document = json.loads(text)
    document["models"][0]["model"] = document["models"][0]["model"][:99]
    return json.dumps(document)


@pytest.mark.parametrize(
    ("damage", "previous"), [(lambda text: text[:-9], None), (cut_the_current_model, 1)]
)
async def test_a_damaged_model_is_reported_until_rebuilt(storage, reopen, folder, damage, previous):
    await shelve(storage.models, 1, 2)
    path = folder / "models.json"
    path.write_text(damage(path.read_text()))
    shelf = (await reopen()).models
    assert (marks(shelf), shelf.damaged) == ([None, previous], True)
    await shelve(shelf, 4)
    assert (marks(shelf), shelf.damaged) == ([4, previous], False)

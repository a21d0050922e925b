from pathlib import Path

import pytest

from custom_components.home_activity.storage import Storage
from tests.storage.helpers import NOON, move_to


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
def folder(hass):
    return Path(hass.config.path(".storage/home_activity"))


@pytest.fixture
async def reopen(hass):
    """Open the storage, after closing the one before or, with `killed`, losing its memory."""
    opened = []

    async def _reopen(killed=False):
        if opened:
            await hass.async_block_till_done()
            if killed:
                for part in ("archive", "labels", "log"):
                    await getattr(opened[-1], part).writer.async_close()
            await opened[-1].async_close()
        opened.append(await Storage.async_open(hass))
        return opened[-1]

    yield _reopen
    for storage in opened:
        await storage.async_close()


@pytest.fixture
async def storage(freezer, reopen):
    move_to(freezer, NOON)
    return await reopen()

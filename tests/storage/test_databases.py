"""Each recorder gives the model that the same days give without one, and so the same as the others."""

import time
from functools import cache

import pytest
from homeassistant.components.recorder import get_instance

from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.model_json import dumps
from custom_components.home_activity.formats.span import TICKS, to_tick
from tests.storage import databases
from tests.storage.helpers import HOME, simulated_days
from tests.storage.recording import record_past

pytestmark = pytest.mark.database

START = (time.time() // DAY - 6) * DAY
CHANGES, LABELS = simulated_days(START, 5)
CHANGES.append((START + 5 * DAY - 99, "light", "Ünïcode 💡"))
ARCHIVED = sorted((to_tick(when) / TICKS, *rest) for when, *rest in CHANGES)
UNTIL = START + 5 * DAY
GAP = [(UNTIL - 99, entity.id, "unavailable") for entity in HOME.entities]


@cache
def expected_model():
    return dumps(train(HOME, ARCHIVED + GAP, LABELS, until=UNTIL).model)


@pytest.fixture
def recorder_db_url(dialect):
    servers = {"sqlite": databases.sqlite, "postgresql": databases.postgresql}
    with (servers | {"mysql": databases.mariadb})[dialect]() as url:
        yield url


@pytest.mark.parametrize("dialect", ["sqlite", "postgresql", "mysql"])
async def test_every_recorder_gives_the_same_model(recorder_mock, hass, reopen, dialect):
    assert get_instance(hass).dialect_name == dialect
    await record_past(hass, CHANGES)
    archive = (await reopen()).archive
    archive.watch(HOME.entities, {})
    whole = await archive.async_training_history(HOME.entities, required=True)
    # The recorder started just now, so all is missing from its last row onwards.
    assert sorted(whole) == sorted(ARCHIVED + GAP)
    history = await archive.async_history(HOME.entities, end=UNTIL)
    assert dumps(train(HOME, history, LABELS, until=history.end).model) == expected_model()
    await hass.async_stop()

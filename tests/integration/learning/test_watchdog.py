"""Whatever keeps failing raises one repair, which gives the cause and goes away by itself."""

import asyncio
import json
from unittest.mock import patch

import pytest
from homeassistant.helpers import issue_registry as ir

from custom_components.home_activity.engine.errors import NoHistoryError, TooFewLabelsError
from custom_components.home_activity.engine.types.home import HOUR, MINUTE
from custom_components.home_activity.formats.paths import DATA_FOLDER, LABELS
from tests.integration.helpers import (
    NOON,
    SENSOR,
    advance,
    call,
    refused,
    restart,
    set_up,
    settle,
)
from tests.storage.helpers import full_disk

TRAIN = "custom_components.home_activity.learning.retraining.train"


def repairs(hass):
    return {
        issue.issue_id: issue.translation_placeholders.get("reason")
        for issue in ir.async_get(hass).issues.values()
        if issue.domain == "home_activity"
    }


@pytest.mark.parametrize(
    ("error", "cause"), [(NoHistoryError(), "no history for"), (MemoryError(), "MemoryError")]
)
async def test_retraining_that_keeps_failing(hass, freezer, coordinator, trainings, error, cause):
    await advance(hass, freezer, 2 * MINUTE)
    with patch(TRAIN, side_effect=error) as train:
        coordinator.trainer.request()
        await settle(hass)
        await advance(hass, freezer, 16 * MINUTE)
        assert (train.call_count, repairs(hass)) == (2, {})
        await advance(hass, freezer, 3 * HOUR, step=61 * MINUTE)
        assert train.call_count == 3
    assert list(repairs(hass)) == ["retraining_fails"]
    assert cause in repairs(hass)["retraining_fails"]

    await call(hass, "retrain")
    await advance(hass, freezer, 2 * MINUTE)
    assert repairs(hass) == {}


async def test_a_sensor_that_never_gets_a_model(hass, freezer, home):
    with patch("tests.integration.helpers.train_starters_once", side_effect=TooFewLabelsError()):
        await set_up(hass)
    await advance(hass, freezer, 2 * MINUTE)

    assert list(repairs(hass)) == ["no_answer"]
    assert "at least two" in repairs(hass)["no_answer"]


async def test_a_sensor_whose_inputs_stay_unavailable(hass, freezer, taught):
    states = [hass.states.get(entity.entity_id) for entity in taught.home.entities]
    for state in states:
        hass.states.async_set(state.entity_id, "unavailable", state.attributes)
    await advance(hass, freezer, 20 * MINUTE, step=10 * MINUTE)
    assert repairs(hass) == {}
    await advance(hass, freezer, HOUR, step=20 * MINUTE)
    assert list(repairs(hass)) == ["no_answer"]
    assert "unavailable: `binary_sensor.bathroom_motion`" in repairs(hass)["no_answer"]

    for state in states:
        hass.states.async_set(state.entity_id, state.state, state.attributes)
    await advance(hass, freezer, 2 * MINUTE, step=MINUTE)
    assert repairs(hass) == {}


async def test_a_full_disk_at_the_first_start(hass, freezer, home, tmp_path):
    with full_disk():
        coordinator = await set_up(hass)
        await advance(hass, freezer, 6 * MINUTE, step=MINUTE)
        assert hass.states.get(SENSOR).state in coordinator.layout.activities
        assert list(repairs(hass)) == ["cannot_save"]
        assert "the disk is full" in repairs(hass)["cannot_save"]
    await advance(hass, freezer, 6 * MINUTE, step=MINUTE)

    assert repairs(hass) == {}
    assert (tmp_path / DATA_FOLDER / "models.json").exists()


async def test_labels_from_a_newer_release_are_not_called_damaged(hass, coordinator, tmp_path):
    (tmp_path / DATA_FOLDER / LABELS).write_text(json.dumps({"version": 99}))
    await restart(hass, coordinator)

    assert list(repairs(hass)) == ["newer_labels"]


async def test_going_back_during_a_reload_succeeds_or_says_why_not(hass, taught):
    previous, started = taught.storage.models.previous.saved, asyncio.Event()

    async def load_slowly():
        started.set()
        await asyncio.Event().wait()

    with patch.object(taught.pipeline, "async_load_model", load_slowly):
        going_back = hass.async_create_background_task(call(hass, "go_back"), "go back")
        await started.wait()
        after = await restart(hass, taught)
    await going_back

    assert after.storage.models.current.saved == previous
    with refused("storage_closed"):
        await taught.trainer.async_go_back()


async def test_a_period_in_downtime_is_known_to_teach_nothing(hass, freezer, coordinator):
    noon = NOON.timestamp()
    await advance(hass, freezer, HOUR)
    assert await hass.config_entries.async_unload(coordinator.entry.entry_id)
    await advance(hass, freezer, 2 * HOUR)
    data = (await restart(hass, coordinator)).data

    assert await data.async_is_recorded(noon + HOUR - MINUTE, noon + 2 * HOUR)
    assert not await data.async_is_recorded(noon + HOUR + MINUTE, noon + 2 * HOUR)
    assert not await data.async_is_recorded(noon - 2 * HOUR, noon - HOUR)

"""Export a home, train on it with the command, and import the model."""

import csv
from bisect import bisect
from datetime import datetime
from pathlib import Path

import pytest
from homeassistant.components.recorder.history import get_significant_states
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.util.dt import utc_from_timestamp

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.home import DAY
from custom_components.home_activity.formats.files import iso_time
from custom_components.home_activity.formats.model_json import dumps
from custom_components.home_activity.services.transfer import async_setup_transfer
from tests.integration.helpers import add_entity, call, key, set_up, settle
from tests.storage.helpers import (
    HOME,
    MIDNIGHT,
    full_disk,
    move_to,
    refused,
    simulated_days,
    small_model,
)
from tests.storage.recording import record_past
from training.cli import main

CHANGES, LABELS = simulated_days(MIDNIGHT - 3 * DAY, 3)


@pytest.fixture
def early_clock(freezer):
    move_to(freezer, MIDNIGHT - 4 * DAY)


@pytest.fixture
async def coordinator(early_clock, recorder_mock, hass, enable_custom_integrations, freezer):
    """Three simulated days in the recorder, all labelled."""
    await hass.config.async_set_time_zone("UTC")
    for entity in HOME.entities:
        area, state = entity.area.title(), "3" if entity.unit else "off"
        add_entity(hass, entity.entity_id, area, state, entity.device_class, entity.unit)
    await record_past(hass, CHANGES)
    move_to(freezer, MIDNIGHT)
    coordinator = await set_up(hass)
    await coordinator.storage.labels.async_add_many(LABELS)
    return coordinator


def answers(model, history):
    decisions = Recogniser(model).replay(history, history.end)
    return [(each.time, each.answers[""].activity) for each in decisions]


@pytest.mark.slow
async def test_a_retrain_after_the_purge_gives_the_same_model(coordinator, hass, recorder_mock):
    await call(hass, "retrain")
    before = coordinator.storage.models.current
    assert before.model.taught
    purge = {"domains": ["sensor", "binary_sensor", "light"], "keep_days": 0}
    await hass.services.async_call("recorder", "purge_entities", purge, blocking=True)
    for _ in range(3):
        await record_past(hass, [])
    assert not await recorder_mock.async_add_executor_job(
        read_changes, hass, HOME.entities, MIDNIGHT - 4 * DAY, MIDNIGHT
    )
    await call(hass, "retrain")
    after = coordinator.storage.models.current
    assert after is not before
    assert dumps(after.model) == dumps(before.model)


def read_changes(hass, entities, start, end):
    ids = [entity.entity_id for entity in entities]
    return get_significant_states(hass, utc_from_timestamp(start), utc_from_timestamp(end), ids)


@pytest.mark.slow
async def test_a_model_trained_on_an_export_answers_alike_live(coordinator, hass, tmp_path):
    exported = await call(hass, "export_home")
    assert exported["labels"] == len(LABELS)
    folder, model, out = exported["path"], str(tmp_path / "model.json"), tmp_path / "answers.csv"
    predict = [
        "predict",
        folder,
        "--model",
        model,
        "--until",
        iso_time(MIDNIGHT),
        "--out",
        str(out),
    ]
    for command in (["train", folder, "--out", model], predict):
        assert await hass.async_add_executor_job(main, command) == 0

    await call(hass, "import_model", path="model.json")
    await settle(hass)
    assert coordinator.storage.models.current.imported
    assert key(hass, "binary_sensor.bed") in coordinator.live.model.inputs
    rows = list(csv.DictReader(out.read_text().splitlines()))
    times = [datetime.fromisoformat(row["time"]).timestamp() for row in rows]
    history = await coordinator.storage.archive.async_history(coordinator.home.entities)
    seen = set()
    for time, live in answers(coordinator.live.model, history):
        offline = rows[bisect(times, time) - 1]["activity"]
        assert (live or "") == (offline or "")
        seen.add(live)
    assert {"sleeping", "cooking", "other"} <= seen


async def test_exports_of_a_period(coordinator, hass, tmp_path):
    with full_disk(), refused("disk_full"):
        await call(hass, "export_home")
    assert list((tmp_path / "home_activity_exports").iterdir()) == []

    period = {"start": "2026-03-01 06:00", "end": "2026-03-01 08:00"}
    first, second = [await call(hass, "export_home", **period) for _ in range(2)]
    assert first["path"] != second["path"]
    assert (first["changes"], first["labels"]) == (5, 2)
    assert (Path(first["path"]) / "labels.csv").read_text().splitlines()[1:] == [
        "2026-03-01T06:00:00+00:00,2026-03-01T07:00:00+00:00,sleeping,,,,2026-03-02T00:00:00+00:00,",
        "2026-03-01T07:00:00+00:00,2026-03-01T08:00:00+00:00,other,,,,2026-03-02T00:00:00+00:00,",
    ]
    with refused("export_period"):
        await call(hass, "export_home", start=period["end"], end=period["start"])
    with refused("export_empty"):
        await call(hass, "export_home", end="2020-01-01 00:00")


async def test_a_bad_import_changes_nothing(coordinator, hass, tmp_path, tmp_path_factory):
    before, text = coordinator.storage.models.current, dumps(small_model())
    outside = tmp_path_factory.mktemp("outside") / "model.json"
    outside.write_text(text)
    (tmp_path / "link.json").symlink_to(outside)
    (tmp_path / "cut.json").write_text(text[:-50])
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\xff")
    (tmp_path / "other.json").write_text(text.replace("binary_sensor.bed", "binary_sensor.cot"))
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(51 * 10**6)
    for path, reason in {
        str(outside): "import_path",
        "link.json": "import_path",
        "absent.json": "import_not_found",
        ".storage": "import_model_not_a_file",
        "cut.json": "import_model_not_a_model",
        "picture.png": "import_model_not_a_model",
        "huge.json": "import_too_large",
        "other.json": "import_missing_entities",
    }.items():
        with refused(reason) as caught:
            await call(hass, "import_model", path=path)
    assert "binary_sensor.cot" in str(caught.value)
    assert coordinator.storage.models.current is before


async def test_both_need_an_admin(hass, hass_read_only_user):
    async_setup_transfer(hass)
    context = Context(user_id=hass_read_only_user.id)
    for action, fields in (("export_home", {}), ("import_model", {"path": "model.json"})):
        with pytest.raises(Unauthorized):
            await call(hass, action, context, **fields)

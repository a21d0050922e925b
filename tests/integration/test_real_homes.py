"""Real homes through a real recorder and live state changes, held against the command."""

import csv
from bisect import bisect_right
from collections import Counter
from datetime import UTC, datetime

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import callback
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed_exact
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES, DAY, MINUTE
from custom_components.home_activity.formats.model_json import dumps
from tests.integration.helpers import activity, add_entity, call, set_up, settle
from training.cli import main
from training.readers import read_source

pytestmark = pytest.mark.slow


def moment(time):
    return datetime.fromtimestamp(time, UTC)


class Replay:
    """Plays a home folder: its first days into the recorder, then one day live."""

    def __init__(self, hass, freezer, folder, days):
        self.hass, self.freezer, self.source = hass, freezer, read_source(folder)
        self.changes = list(self.source.history)
        # Just after the nightly retrain would be due, so that one model answers all day.
        self.split = (self.changes[0][0] // DAY + days) * DAY + 210 * MINUTE

    async def record_and_train(self):
        hass, home = self.hass, self.source.home
        hass.loop.set_debug(False)  # It takes a stack trace for each of a day's callbacks.
        await hass.config.async_set_time_zone("UTC")
        self.freezer.move_to(moment(self.changes[0][0] - 1))
        for entity in home.entities:
            add_entity(hass, entity.entity_id, entity.area, "unknown", entity.device_class or None)
        for time, entity_id, state in self.changes:
            if time < self.split:
                self.freezer.move_to(moment(time))
                hass.states.async_set(entity_id, state)
        self.freezer.move_to(moment(self.split))
        await async_wait_recording_done(hass)

        labels = [label for label in self.source.labels if label.start < self.split]
        named = {x.activity: x.activity for x in labels if x.activity not in BUILT_IN_ACTIVITIES}
        coordinator = await set_up(
            hass, [one.name for one in home.residents], {"activities": named}
        )
        for label in labels:
            period = {"start": moment(label.start), "end": moment(min(label.end, self.split))}
            await call(
                hass, "add_label", activity=label.activity, resident=label.resident, **period
            )
        self.response = await call(hass, "retrain")
        await settle(hass)
        return coordinator

    async def live_day(self):
        """Return the sensor's state, read half a second after each whole minute."""
        minutes = [self.split + n * MINUTE for n in range(1, DAY // MINUTE)]
        live = [change for change in self.changes if self.split <= change[0] <= minutes[-1]]
        pauses = {time + 0.5 for time in (*minutes, *(change[0] for change in live))}
        seen = {}
        for time, entity_id, state in sorted(
            live + [(t, "", "") for t in pauses], key=lambda x: x[0]
        ):
            self.freezer.move_to(moment(time))
            if entity_id:
                self.hass.states.async_set(entity_id, state)
                continue
            async_fire_time_changed_exact(self.hass, dt_util.utcnow())
            await settle(self.hass)
            seen[time - 0.5] = activity(self.hass)
        return {time: seen[time] for time in minutes}


def predicted(folder, model, scratch, times):
    """Return the household's activity at each time, according to `home-activity predict`."""
    out = scratch / "predictions.csv"
    until = moment(max(times)).isoformat()
    assert (
        main(["predict", str(folder), "--model", str(model), "--until", until, "--out", str(out)])
        == 0
    )
    rows = [row for row in csv.DictReader(out.read_text().splitlines()) if not row["resident"]]
    starts = [datetime.fromisoformat(row["time"]).timestamp() for row in rows]
    return {time: rows[bisect_right(starts, time) - 1]["activity"] for time in times}


def share_agreeing(live, offline):
    return sum(live[time] == offline[time] for time in live) / len(live)


async def test_the_sensor_agrees_with_the_command(
    shared, freezer, recorder_mock, hass, enable_custom_integrations, tmp_path
):
    folder = shared / "homes" / "ordonez_a"
    replay = Replay(hass, freezer, folder, days=9)
    coordinator = await replay.record_and_train()
    assert replay.response["taught"]
    assert replay.response["accuracy"] > 0.8
    entities = {entity.id: entity.entity_id for entity in coordinator.home.entities}
    model = tmp_path / "model.json"
    text = dumps(
        coordinator.live.model.rebound(replay.source.home, entities, coordinator.layout.area_names)
    )
    await hass.async_add_executor_job(model.write_text, text)

    live = await replay.live_day()

    offline = await hass.async_add_executor_job(predicted, folder, model, tmp_path, live)
    print(f"Minutes that agree: {share_agreeing(live, offline):.2%}")
    assert len(set(live.values())) >= 4
    assert share_agreeing(live, offline) >= 0.99


async def test_a_busy_home_adds_at_most_1500_rows_a_day(
    shared, freezer, recorder_mock, hass, enable_custom_integrations
):
    replay = Replay(hass, freezer, shared / "homes" / "aras_a", days=5)
    await replay.record_and_train()
    theirs = {entity.entity_id for entity in replay.source.home.entities}
    rows = []

    @callback
    def count(event):
        if event.data["entity_id"] not in theirs:
            rows.append(event.data["entity_id"])

    hass.bus.async_listen(EVENT_STATE_CHANGED, count)
    await replay.live_day()

    print(f"Rows: {len(rows)}", Counter(rows))
    assert 100 < len(rows) <= 1500

"""Real homes through a real recorder and live state changes, held against the command."""

import csv
from bisect import bisect_right
from collections import defaultdict
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed_exact,
)
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES, DAY, HOUR, MINUTE
from custom_components.home_activity.formats.model_json import dumps
from custom_components.home_activity.home.subjects import shared_activities
from tests.integration.helpers import SENSOR, activity, add_entity, call, set_up, settle
from training.cli import main
from training.readers import read_source

pytestmark = pytest.mark.slow


def moment(time):
    return datetime.fromtimestamp(time, UTC)


class Replay:
    """Plays a home folder: its first days into the recorder, then one day live."""

    def __init__(self, hass, freezer, folder, days, taught):
        self.taught = taught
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
        floor, areas = fr.async_get(hass).async_create("Flat"), ar.async_get(hass)
        for area in list(areas.areas):
            areas.async_update(area, floor_id=floor.floor_id)
        for time, entity_id, state in self.changes:
            if time < self.split:
                self.freezer.move_to(moment(time))
                hass.states.async_set(entity_id, state)
        self.freezer.move_to(moment(self.split))
        await async_wait_recording_done(hass)

        labels = [label for label in self.source.labels if label.start < self.split and self.taught]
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

    async def live_day(self, read):
        """Return what `read` finds just after each change and each whole minute."""
        minutes = [self.split + n * MINUTE for n in range(1, DAY // MINUTE)]
        changes = defaultdict(list, {minute: [] for minute in minutes})
        for time, *change in self.changes:
            if self.split <= time <= minutes[-1]:
                changes[time].append(change)
        seen = {}
        for time in sorted(changes):
            self.freezer.move_to(moment(time))
            for entity_id, state in changes[time]:
                self.hass.states.async_set(entity_id, state)
            if not time % MINUTE:
                self.freezer.tick(0.02)
                async_fire_time_changed_exact(self.hass, dt_util.utcnow())
            await settle(self.hass)
            seen[time] = read()
        return seen


def predicted(folder, model, scratch, until, activities):
    """Return by time the states that `home-activity predict` gives our entities."""
    out = scratch / "predictions.csv"
    options = ["--model", str(model), "--until", moment(until).isoformat(), "--out", str(out)]
    assert main(["predict", str(folder), *options]) == 0
    found, states = {}, {}
    for row in csv.DictReader(out.read_text().splitlines()):
        states = states | states_of(row, activities)
        found[datetime.fromisoformat(row["time"]).timestamp()] = states
    return found


def states_of(row, activities):
    if row["resident"]:
        return {f"sensor.{slugify(row['resident'])}_activity": row["activity"]}
    areas = {slugify(name): x for name, x in (one.split("=") for one in row["areas"].split("|"))}
    switches = {
        "anyone_home": row["activity"] != "away",
        "flat_occupied": set(areas.values()) != {"empty"},
        **{f"anyone_{one}": one in row["ongoing"].split("|") for one in activities},
        **{f"{area}_occupied": state != "empty" for area, state in areas.items()},
    }
    return {
        SENSOR: row["activity"],
        f"{SENSOR}_mode": row["mode"],
        **{f"{SENSOR}_{area}": state for area, state in areas.items()},
        **{f"binary_{SENSOR}_{name}": "on" if on else "off" for name, on in switches.items()},
    }


@pytest.mark.usefixtures("every_entity")
@pytest.mark.parametrize(
    ("name", "days", "taught"), [("motion/hh101", 4, False), ("homes/aras_a", 3, True)]
)
async def test_every_sensor_shows_what_the_command_predicts(
    shared, freezer, recorder_mock, hass, enable_custom_integrations, tmp_path, name, days, taught
):
    folder = shared / name
    replay = Replay(hass, freezer, folder, days, taught)
    coordinator = await replay.record_and_train()
    assert replay.response["taught"] == taught
    home, layout, model = replay.source.home, coordinator.layout, tmp_path / "model.json"
    entities = {entity.id: entity.entity_id for entity in layout.home.entities}
    residents = {
        one.id: two.id for one, two in zip(layout.home.residents, home.residents, strict=True)
    }
    text = dumps(coordinator.live.model.rebound(home, entities, layout.area_names, residents))
    await hass.async_add_executor_job(model.write_text, text)
    offline = await hass.async_add_executor_job(
        predicted, folder, model, tmp_path, replay.split + DAY, shared_activities(layout)
    )
    times, ours = list(offline), offline[max(offline)].keys()

    live = await replay.live_day(lambda: {one: activity(hass, one) for one in ours})

    differences = [
        (moment(time).isoformat(), one, states[one], expected[one])
        for time, states in live.items()
        for expected in [offline[times[bisect_right(times, time) - 1]]]
        for one in ours
        # At set-up the mode starts from `home`, while the command has seen the night begin.
        if states[one] != expected[one] and time > replay.split + HOUR
    ]
    assert differences == []
    changes = [time for (_, before), (time, now) in pairwise(live.items()) if now != before]
    assert sum(time % MINUTE > 0 for time in changes) >= 20
    assert len({states[SENSOR] for states in live.values()}) >= 4
    assert {"home", "night"} <= {states[f"{SENSOR}_mode"] for states in live.values()}

"""The motion lights blueprint in every room, live through whole days and nights."""

import csv
from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest

from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE
from devtools.demo.simulation import simulate
from tests.automation.helpers import MODE
from tests.automation.lights import add_lamps, inputs_for, live, move_in
from tests.integration.helpers import NOON, activity
from training.readers import read_source

pytestmark = pytest.mark.slow

WAIT = 2 * MINUTE


async def light_every_room(hass, use, home):
    """Return each room's lamp, by the room's id."""
    motion = (one.entity_id for one in home.entities if one.entity_id.endswith("_motion"))
    rooms = [one.removeprefix("binary_sensor.").removesuffix("_motion") for one in motion]
    lamps = await add_lamps(hass, *rooms)
    await use("motion_lights", *map(inputs_for, rooms))
    return lamps


def read_stays(folder):
    """Return when the resident was in which room."""
    with (folder / "extra" / "rooms.csv").open() as file:
        return [
            (
                datetime.fromisoformat(row["start"]).timestamp(),
                datetime.fromisoformat(row["end"]).timestamp(),
                row["area"].lower().replace(" ", "_"),
            )
            for row in csv.DictReader(file)
        ]


async def count_mistakes(hass, freezer, monkeypatch, use, folder, days):
    """Train on six unlabelled days, and return the lights' mistakes a day on the next `days`."""
    source, stays = read_source(folder), read_stays(folder)
    changes = list(source.history)
    sleeps = [one for one in source.labels if one.activity == "sleeping"]
    start = (changes[0][0] // DAY + 6) * DAY + 12 * HOUR
    await move_in(hass, freezer, monkeypatch, source.home, changes, (), start)
    lamps, count = await light_every_room(hass, use, source.home), Counter()

    async for time, entity, state in live(hass, freezer, changes, start, start + days * DAY):
        for room, lamp in lamps.items():
            motion = hass.states.get(f"binary_sensor.{room}_motion")
            area = activity(hass, f"sensor.home_activity_{room}")
            if (entity, state) == (motion.entity_id, "on"):
                is_there = any(a <= time + 1 < b and where == room for a, b, where in stays)
                asleep = any(one.start <= time < one.end for one in sleeps)
                count["movements"] += 1
                count["ignored"] += is_there and not asleep and not lamp.is_on
                count["rightly left dark"] += asleep and not lamp.is_on
                count["lit over a sleeper"] += (
                    is_there
                    and any(one.start < time < one.end - 2 * MINUTE for one in sleeps)
                    and lamp.is_on
                    and hass.states.get(lamp.entity_id).last_changed_timestamp > time - 0.01
                )
                count["ignored without a reason"] += not lamp.is_on and area != "sleeping"
            elif motion.state == "off" and time - motion.last_changed_timestamp > WAIT + 1:
                count["left on"] += lamp.is_on and area == "empty"
    return {what: number / days for what, number in count.items()}


@pytest.mark.parametrize("flat", ["hh101", "hh106", "hh120"])
async def test_real_days(shared, freezer, hass, enable_custom_integrations, monkeypatch, use, flat):
    found = await count_mistakes(hass, freezer, monkeypatch, use, shared / "motion" / flat, days=2)

    print(flat, "a day:", found)
    assert found["movements"] > 50
    assert found["ignored without a reason"] == found["left on"] == 0
    assert found["ignored"] <= 4


async def test_a_taught_models_night(freezer, hass, enable_custom_integrations, monkeypatch, use):
    """The simulated couple turn over in bed, and at three one of them goes to the bathroom."""
    midnight = NOON.timestamp() + 12 * HOUR
    scenario = simulate(midnight - 7 * DAY, 8)
    entities = tuple(
        replace(one, area="bedroom") if "bed_" in one.id else one for one in scenario.home.entities
    )
    # The household sleeps while both residents do, and these labels say no more than that.
    one, two = (
        [x for x in scenario.labels if (x.resident, x.activity) == (resident.id, "sleeping")]
        for resident in scenario.home.residents
    )
    labels = [
        replace(a, start=max(a.start, b.start), end=min(a.end, b.end), resident="")
        for a in one
        for b in two
        if a.start < b.end and b.start < a.end
    ]
    labels += [
        replace(x, resident="")
        for x in scenario.labels
        if x.resident == "resident_1" and x.activity not in ("sleeping", "away")
    ]
    three = midnight + 3 * HOUR
    turns = [(midnight + hours * HOUR, "bedroom_motion") for hours in (0.5, 1.2, 2.1, 4, 5.1)]
    trip = [(three, "bedroom_motion"), (three + 15, "hall_motion"), (three + 25, "bathroom_motion")]
    trip += [(three + 150, "bathroom_motion"), (three + 190, "bedroom_motion")]
    changes = [
        *scenario.changes,
        *((at, f"binary_sensor.{sensor}", "on") for at, sensor in turns + trip),
        *((at + 30, f"binary_sensor.{sensor}", "off") for at, sensor in turns + trip),
        (three + 5, "binary_sensor.bed_left", "off"),
        (three + 210, "binary_sensor.bed_left", "on"),
    ]
    start, home = midnight - 3 * HOUR, replace(scenario.home, entities=entities)
    await move_in(hass, freezer, monkeypatch, home, sorted(changes), labels, start)
    assert hass.states.get("sensor.home_activity").attributes["model"] == "taught"
    lamps, lit, modes = await light_every_room(hass, use, home), set(), set()

    async for time, _, _ in live(hass, freezer, changes, start, midnight + 5.5 * HOUR):
        if time > midnight:
            modes.add(activity(hass, MODE))
            in_the_trip = three < time < three + 20 * MINUTE
            lit |= {(room, x.percent, in_the_trip) for room, x in lamps.items() if x.is_on}

    assert modes == {"night"}
    assert {("hall", 10, True), ("bathroom", 10, True)} <= lit
    assert {(percent, in_the_trip) for _, percent, in_the_trip in lit} == {(10, True)}

"""A History export has no device classes."""

import random

import pytest

from training.readers.device_classes import with_device_classes
from training.readers.entities import EntityRow


def classed(entity_id, history):
    history = [(time, entity_id, str(state)) for time, state in history]
    return with_device_classes({entity_id: EntityRow(entity_id)}, history)[entity_id]


def uses(lengths):
    return [
        change
        for number, length in enumerate(lengths)
        for change in ((3_600 * number, "on"), (3_600 * number + length, "off"))
    ]


@pytest.mark.parametrize(
    ("entity_id", "states", "device_class", "unit"),
    [
        ("binary_sensor.kitchen_motion", ["on", "off"], "motion", ""),
        ("binary_sensor.bad_prasenz", ["on", "off"], "occupancy", ""),
        ("binary_sensor.haustur", ["on", "off"], "door", ""),
        ("binary_sensor.fridge_contact", ["on", "off"], "opening", ""),
        ("binary_sensor.motion_battery_low", ["on", "off"], "", ""),
        ("sensor.bathroom_humidity", [55, 80, 60], "humidity", ""),
        ("sensor.bathroom_humidity", [550, 800, 600], "", ""),
        ("sensor.hob_energy_power", [0, 1800, 0], "power", ""),
        ("sensor.kettle", [0, 1800, 0], "power", ""),
        ("sensor.hob_power", [0.002, 1.8, 0.002], "power", "kW"),
        ("sensor.hob_power", [1, 2, 1], "power", ""),
        ("sensor.oven_time_left", [0, 45, 0], "", ""),
        ("sensor.tv_power", ["on", "standby"], "", ""),
        ("sensor.hob_energy", [1.0, 1.2, 1.5], "energy", ""),
        ("sensor.radar_energy", [0, 80, 3], "", ""),
    ],
)
def test_the_name_gives_a_class_that_the_states_bear_out(entity_id, states, device_class, unit):
    row = classed(entity_id, enumerate(states))
    assert (row.device_class, row.unit) == (device_class, unit)


def test_a_nameless_sensor_with_a_hold_time_is_motion():
    rng = random.Random(0)
    held = uses([60 + rng.choice([0, rng.uniform(0, 400)]) for _ in range(40)])

    assert classed("binary_sensor.0x00158d", held).device_class == "motion"
    assert classed("binary_sensor.sofa", held).device_class == ""
    assert classed("binary_sensor.0x00158d", uses(range(2, 42))).device_class == ""
    assert classed("binary_sensor.pump", uses([60] * 40)).device_class == ""

"""Simulated appliances: each has a day of (watts, minutes, in use), read with noise."""

from random import Random

import pytest

from custom_components.home_activity.engine.meaning.power_levels import PowerLevels, is_metered
from custom_components.home_activity.engine.meaning.reader import StateReader
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.sensors import Sensor
from tests.engine.meaning.homes import thing

APPLIANCES = {
    "a television cabinet that idles at 45 W": (Role.TV, [(45, 1200, 0), (150, 240, 1)]),
    "the same, switched off at night": (Role.TV, [(0, 480, 0), (45, 720, 0), (150, 240, 1)]),
    "a desk with a server under it": (Role.DESK, [(90, 960, 0), (150, 480, 1)]),
    "an oven that idles at 75 W": (Role.COOKER, [(75, 1400, 0), (2200, 40, 1)]),
    "a small television": (Role.TV, [(0.4, 1260, 0), (19, 180, 1)]),
    "a laptop that charges at first": (Role.DESK, [(1, 990, 0), (60, 30, 1), (16, 420, 1)]),
    "a hood": (Role.COOKER, [(0, 1400, 0), (40, 40, 1)]),
    "a milk frother": (Role.FOOD, [(0, 1438, 0), (150, 2, 1)]),
    "a television that updates at night": (Role.TV, [(0.5, 900, 0), (17, 300, 0), (110, 240, 1)]),
    "a hob that simmers": (Role.COOKER, [(2, 1380, 0), (2000, 30, 1), (300, 30, 1)]),
    "a coffee machine that keeps warm": (Role.FOOD, [(1, 1373, 0), (1400, 7, 1), (40, 60, 0)]),
    "a computer for work and games": (Role.DESK, [(3, 960, 0), (65, 360, 1), (350, 120, 1)]),
}


def plug(role, unit="W"):
    return Sensor(thing("sensor.plug", "Room", "power", unit=unit), role, "other")


def readings(day, first_day, days, scale=1):
    rng, time = Random(first_day), first_day * 86_400
    for watts, minutes, in_use in day * days:
        for _ in range(minutes):
            yield time, str(watts * rng.uniform(0.88, 1.12) * scale), bool(in_use)
            time += 60


def learnt(sensor, changes):
    levels = PowerLevels(sensor)
    for time, state, *_ in changes:
        levels.observe(time, state)
    return levels.threshold()


@pytest.mark.parametrize(("unit", "scale"), [("W", 1), ("kW", 0.001)])
@pytest.mark.parametrize("name", APPLIANCES)
def test_three_days_teach_when_an_appliance_is_in_use(name, unit, scale):
    role, day = APPLIANCES[name]
    sensor = plug(role, unit)
    reader = StateReader(sensor, learnt(sensor, readings(day, 0, 3, scale)))

    later = readings(day, 3, 1, scale)
    assert [state for time, state, in_use in later if reader.read(time, state) != in_use] == []


def test_time_counts_and_not_how_often_a_plug_reports():
    changes = []
    for day in range(3):
        changes += [(day * 86_400 + second, str(140 + second % 20)) for second in range(3600)]
        changes.append((day * 86_400 + 3600, "45"))
    assert 50 < learnt(plug(Role.TV), changes) < 130


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [(0, "0.5"), (3600, "19"), (7200, "0.5")],
        [(0, "0.5"), (3600, "19"), (7200, "unavailable"), (200_000, "0.5")],
        [(0, "0"), (100_000, "4"), (150_000, "-2"), (200_000, "0")],
        [(0, "1"), (100_000, "1e308"), (100_005, "1"), (200_000, "nan")],
        [(60 * n, str(Random(n).lognormvariate(2.3, 0.4))) for n in range(4000)],
    ],
    ids=["no history", "two hours", "mostly a gap", "only standby", "a glitch", "one wide level"],
)
def test_without_two_levels_the_usual_wattage_holds(changes):
    assert learnt(plug(Role.TV), changes) == 30


def test_only_an_appliances_power_has_levels():
    assert is_metered(plug(Role.TV))
    assert not is_metered(plug(Role.LIGHT))
    assert not is_metered(Sensor(thing("binary_sensor.tv", "Room", "power"), Role.TV, "other"))

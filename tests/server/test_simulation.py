from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES, DAY, HOUR
from devtools.demo.simulation import simulate

START = 1_774_656_000  # 2026-03-28, the day before Europe's clocks go forward


def doing(scenario, resident, time):
    (label,) = (x for x in scenario.labels if x.resident == resident and x.start <= time < x.end)
    return label.activity


def test_a_seed_decides_everything():
    assert simulate(START, 2, seed=1) == simulate(START, 2, seed=1)
    assert simulate(START, 2, seed=1).changes != simulate(START, 2, seed=2).changes


@pytest.mark.parametrize("seed", range(5))
def test_each_resident_has_exactly_one_label_at_any_time(seed):
    scenario = simulate(START, 7, seed, "Europe/Paris")
    for resident in scenario.home.residents:
        labels = [label for label in scenario.labels if label.resident == resident.id]
        assert (labels[0].start, labels[-1].end) == (START, START + 7 * DAY)
        assert all(one.start < one.end == two.start for one, two in pairwise(labels))
        assert {label.activity for label in labels} <= set(BUILT_IN_ACTIVITIES)


def test_the_residents_live_by_the_local_clock_and_the_sensors_agree():
    scenario = simulate(START, 4, time_zone="Asia/Tokyo")
    night, afternoon = (
        datetime(2026, 3, 30, hour, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp() for hour in (3, 15)
    )

    def states(time):
        return {entity: state for _, entity, state in scenario.until(time).changes}

    assert doing(scenario, "resident_2", night) == "sleeping"
    assert states(night)["binary_sensor.bed_right"] == "on"
    assert doing(scenario, "resident_2", afternoon) == "away"
    assert states(afternoon)["person.resident_2"] == "not_home"
    assert set(states(START)) == {entity.id for entity in scenario.home.entities}


@pytest.mark.parametrize("now", [START - 400.3 * DAY, START + 2 * DAY, START + 1000.9 * DAY])
def test_a_home_is_shifted_by_whole_days_to_end_soon(now):
    scenario = simulate(START, 2)
    shifted = scenario.ending_near(now)
    shift = shifted.changes[0][0] - START
    assert shift % DAY == 0
    assert HOUR <= shifted.changes[-1][0] - now < 25 * HOUR
    assert shifted.labels[-1].end == START + 2 * DAY + shift

"""Changes of sensors and of routine, in real homes and in the simulated one."""

from collections import Counter
from itertools import combinations

import pytest

from custom_components.home_activity.engine.drift.detection import (
    HISTORY_DAYS,
    Drift,
    daily_figures,
    detect_drift,
    has_shifted,
)
from custom_components.home_activity.engine.drift.swapped_sensors import swapped_areas
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR
from devtools.demo.simulation import simulate
from training.readers import read_source

SWAPS = {
    "aras_a": ("kitchen_motion", "toilet", ("Bathroom", "Kitchen")),
    "kasteren_a": ("fridge", "bathroom_door", ("Bathroom", "Kitchen")),
    "kasteren_b": ("kitchen_motion", "bathroom_motion", ("Bathroom", "Kitchen")),
    "ordonez_a": ("fridge", "basin", ("Bathroom", "Kitchen")),
}
START = 20_000 * DAY
CHANGE, NOW = START + 7 * DAY, START + 10 * DAY


def swap(history, one, other, at):
    names = {f"binary_sensor.{a}": f"binary_sensor.{b}" for a, b in ((one, other), (other, one))}
    return [
        (time, names.get(key, key) if time >= at else key, state) for time, key, state in history
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", SWAPS)
def test_swapped_sensors_in_a_real_home_are_noticed_within_three_days(shared, name):
    source = read_source(shared / "homes" / name)
    one, other, areas = SWAPS[name]
    at = source.history.start + 7 * DAY
    history = swap(source.history, one, other, at)
    # The model has been retrained on the swapped days too, as it is every night.
    model = train(source.home, history, until=at + 2 * DAY).model
    drift = detect_drift(model, history, at + 3 * DAY)
    assert (drift.changed, drift.needs_user, drift.areas) == (True, True, areas)


@pytest.mark.slow
@pytest.mark.parametrize("name", SWAPS)
def test_an_unchanged_real_home_needs_no_repair_on_any_night(shared, name):
    source = read_source(shared / "homes" / name)
    history, first, last = list(source.history), source.history.start, source.history.end
    for now in range(int(first) + DAY, int(last), DAY):
        recent = [change for change in history if change[0] >= now - HISTORY_DAYS * DAY]
        assert swapped_areas(source.home, recent, now) == set()
    assert not detect_drift(train(source.home, history).model, history, last).needs_user


@pytest.mark.accuracy
def test_most_swaps_between_any_two_rooms_of_a_real_home_are_noticed(shared):
    noticed = []
    for name in SWAPS:
        source = read_source(shared / "homes" / name)
        history, at = list(source.history), source.history.start + 7 * DAY
        busy = Counter(key for key, _ in {(key, time // 300) for time, key, _ in history})
        by_use = sorted(source.home.entities, key=lambda entity: busy[entity.id])
        busiest = {entity.area: entity.id.partition(".")[2] for entity in by_use}
        for areas in combinations(busiest, 2):
            swapped = swap(history, *map(busiest.get, areas), at)
            noticed.append(swapped_areas(source.home, swapped, at + 3 * DAY) >= set(areas))
    print(f"{sum(noticed)} of {len(noticed)} swaps noticed")
    assert sum(noticed) >= 0.75 * len(noticed)


@pytest.fixture(scope="module")
def scenario():
    return simulate(START, 14)


@pytest.fixture(scope="module")
def model(scenario):
    return train(scenario.home, scenario.changes, until=CHANGE).model


def test_a_swap_is_still_shown_a_week_later(scenario):
    history = swap(scenario.changes, "kitchen_motion", "bathroom_motion", CHANGE)
    for days in (3, 4, 7):
        assert swapped_areas(scenario.home, history, CHANGE + days * DAY) == {"bathroom", "kitchen"}


def test_an_unchanged_home_shows_no_drift(model, scenario):
    assert detect_drift(model, scenario.changes, NOW) == Drift(False, (), False)


def test_night_shifts_are_a_change_that_needs_no_repair(model, scenario):
    later = [(time + 8 * HOUR * (time >= CHANGE), *rest) for time, *rest in scenario.changes]
    drift = detect_drift(model, later, NOW)
    assert (drift.changed, drift.needs_user) == (True, False)
    _, hours = daily_figures(model, later, NOW)
    assert any(has_shifted(hours[resident, "sleeping"]) for resident in model.residents)


def test_a_heater_on_the_desks_plug_shows_in_the_distances(model, scenario):
    history = [
        change
        for change in scenario.changes
        if change[0] < CHANGE or change[1] != "sensor.desk_power"
    ]
    history += [(CHANGE + n * 300.0, "sensor.desk_power", str(n % 2 * 1500)) for n in range(864)]
    drift = detect_drift(model, sorted(history), NOW)
    assert (drift.areas, drift.needs_user) == (("office",), False)


def test_a_short_history_or_a_gap_is_no_drift(model, scenario):
    assert not detect_drift(model, [], NOW).changed
    assert not detect_drift(model, scenario.changes, START + 2 * DAY).changed
    gap = [(START + 5 * DAY, entity.id, "unavailable") for entity in scenario.home.entities]
    before = [change for change in scenario.changes if change[0] < START + 5 * DAY]
    assert not detect_drift(model, before + gap, START + 8 * DAY).changed

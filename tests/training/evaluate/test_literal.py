import numpy as np
import pytest

from custom_components.home_activity.engine.types.home import Label
from tests.training.evaluate.homes import BED, START, routine_source, source_of
from training.evaluate.answers import classify
from training.evaluate.folds import later_days
from training.evaluate.literal.base_station import base_station, run_literal
from training.evaluate.literal.gates import find_active_groups, open_gates
from training.evaluate.literal.readings import area_vectors, sample
from training.evaluate.trial import lay_out

CO2, TV, BELL = "sensor.co2", "media_player.tv", "event.bell"


@pytest.fixture
def four_minutes():
    changes = [
        (0, BED, "off"), (0, CO2, "400"), (0, TV, "idle"), (0, BELL, "2026-01-01"),
        (10, BED, "on"), (20, BED, "off"), (60, CO2, "600"), (70, CO2, "unavailable"),
        (80, TV, "playing"), (90, BELL, "2026-03-02"), (150, BED, "on"), (180, CO2, "2000"),
    ]  # fmt: skip
    rooms = dict.fromkeys((BED, CO2, TV, BELL), "Studio")
    labels = [Label(START, START + 240, "other")]
    return lay_out(source_of([(START + t, e, s) for t, e, s in changes], labels, rooms))


def test_a_vector_is_the_state_at_the_instant_of_each_minute(four_minutes):
    readings = sample(four_minutes)

    assert readings.values.T.tolist() == [
        [0, 0, 0, 1],
        [400, 600, 600, 2000],
        [1, 1, 2, 2],
        [0, 0, 1, 0],
    ]
    assert readings.changes[:, 0].tolist() == [0, 2, 0, 1]
    assert readings.is_text.tolist() == [False, False, True, False]


def test_vectors_are_scaled_by_the_training_minutes_alone(four_minutes):
    readings = sample(four_minutes)
    (x,) = area_vectors(four_minutes, readings.values, readings.is_text, np.arange(4) < 3)

    assert x[:, 1] == pytest.approx([0, 1, 1, 1])
    assert x[:, 3:].tolist() == [[1, 0], [1, 0], [0, 1], [0, 1]]


def test_k_grows_until_one_group_matches():
    # Two groups leave the activity at 1 with all that is at 0: S_A = (1 + 10/80) / 2.
    x = np.repeat([0.0, 1.0, 100.0], [70, 20, 10])[:, None]
    vectors, codes = [np.zeros((100, 1)), x], np.repeat([0, 1, 2], [70, 20, 10])
    _, middle, far = find_active_groups(vectors, {"": codes}, seed=0)

    assert (far.area, len(far.centroids), far.score) == (1, 2, 1.0)
    assert (middle.area, len(middle.centroids), middle.score) == (1, 3, 1.0)
    assert open_gates(vectors, [middle]).tolist() == [[False, code == 1] for code in codes]
    easily = find_active_groups(vectors, {"": codes}, seed=0, match_rate=0.55)[1]
    assert (len(easily.centroids), easily.score) == (2, 0.5625)


def test_an_activity_that_nothing_matches_ends_the_search():
    found = find_active_groups([np.zeros((10, 1))], {"": np.arange(10) % 2}, seed=0)

    assert [group.score for group in found] == [0.5, 0.5]


def test_the_base_station_sees_nothing_of_a_closed_gate():
    codes, rows = np.arange(40) % 2, np.arange(40)
    vectors = [np.eye(2)[codes]]
    opened, closed = (
        base_station(vectors, np.full((40, 1), state), {"": codes}, rows, 0).guesses[""]
        for state in (True, False)
    )

    assert opened.tolist() == codes.tolist()
    assert len(set(closed)) == 1


def test_a_resident_with_one_activity_or_none_needs_no_classifier():
    taught = {"one": np.array([3, 3, -1]), "none": np.full(3, -1)}
    found = classify(None, np.eye(3), taught, np.array([2]), np.ones((3, 1), bool))

    assert {name: own.tolist() for name, own in found.guesses.items()} == {"one": [3], "none": [-1]}


def test_the_paper_tells_apart_activities_that_each_have_a_sensor():
    trial = lay_out(routine_source(2))
    (fold,) = later_days(trial)

    assert (
        run_literal(trial, sample(trial), fold, 0).guesses[""] == trial.truth[""][fold.test]
    ).all()

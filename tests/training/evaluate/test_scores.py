import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score, f1_score

from tests.training.evaluate.homes import routine_source
from training.evaluate import schedule
from training.evaluate.answers import Answers
from training.evaluate.scores import Bin, calibration, resident_figures
from training.evaluate.tables import table
from training.evaluate.trial import lay_out


def test_figures_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    truth = rng.integers(-1, 3, 500)
    guess = np.where(rng.random(500) < 0.6, truth, rng.integers(-1, 4, 500))
    found = resident_figures(truth, guess, None, "abcd")
    truth, guess = truth[truth >= 0], guess[truth >= 0]

    assert list(found.activities) == ["a", "b", "c"]
    assert found.accuracy == pytest.approx(np.mean(truth == guess))
    for code, own in enumerate(found.activities.values()):
        pair = truth == code, guess == code
        assert own.f1 == pytest.approx(f1_score(*pair))
        assert own.balanced_accuracy == pytest.approx(balanced_accuracy_score(*pair))


def test_calibration_on_a_case_worked_out_on_paper():
    found = calibration(
        np.array([0.25, 0.25, 1.0, 1.0, 1.0, 1.0]), np.array([1, 0, 1, 1, 1, 0], bool)
    )

    assert found.bins == [Bin(2, 0.25, 0.5), Bin(4, 1.0, 0.75)]
    assert found.error == pytest.approx(0.25)


def test_stretches_break_where_the_clock_is_put_back():
    clock = np.array([178, 179, 120, 121, 122, 123])

    assert schedule.stretches(clock, clock != 122) == [(178, 180), (120, 122), (123, 124)]
    assert schedule.stretches(clock, clock < 0) == []


def test_a_day_and_its_gates_are_held_against_the_labels():
    trial, minutes = lay_out(routine_source(1)), np.arange(1_440)
    forwarded = np.column_stack([minutes < 0, (minutes >= 780) & (minutes < 924)])
    guesses = {"": np.where(minutes < 60, trial.activities.index("away"), -1)}
    (day,) = schedule.days(trial, minutes, Answers(guesses, forwarded, 0, 0))
    _, kitchen = schedule.gates(trial, minutes, forwarded)

    assert day.labelled[""] == {
        "sleeping": [(0, 480)],
        "cooking": [(720, 840)],
        "other": [(480, 720), (840, 1_440)],
    }
    assert day.recognised[""] == {"away": [(0, 60)]}
    assert day.open == {"Bedroom": [], "Kitchen": [(780, 924)]}
    assert kitchen == schedule.Gate(
        "Kitchen", 2, 0.1, {"": {"cooking": 0.5, "other": 0.1, "sleeping": 0}}
    )


def test_a_name_cannot_break_a_table():
    assert table("T", ["A", "B"], [["x|y\nz", "1"]]).splitlines()[3:] == [
        "| A      | B |",
        "| ------ | - |",
        r"| x\|y z | 1 |",
    ]

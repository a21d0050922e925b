"""The evaluation's formulas against sums done on paper."""

import numpy as np
import pytest

from training.evaluate.literal.gates import match_scores
from training.evaluate.scores import calibration_error


@pytest.mark.parametrize(
    ("groups", "cooking", "weights", "expected"),
    [
        ([0, 0, 1, 1], [1, 1, 0, 0], None, [1, 0]),
        ([0, 1, 0, 1], [1, 1, 0, 0], None, [0.5, 0.5]),
        # Group 0 holds 3 of 4 cooking minutes and 1 of 6 others: (3/4 + 5/6) / 2.
        ([0, 1, 0, 1], [1, 1, 0, 0], [3, 1, 1, 5], [19 / 24, 5 / 24]),
    ],
)
def test_s_a_is_the_mean_of_sensitivity_and_specificity(groups, cooking, weights, expected):
    targets = np.array(cooking, float)[:, None]
    found = match_scores(np.array(groups), targets, 2, weights and np.array(weights, float))
    assert found.ravel() == pytest.approx(expected)


def test_calibration_error_is_the_mean_gap_by_bin():
    sure, right = np.array([0.85, 0.85, 0.25, 0.25]), np.array([True, False, False, False])
    assert calibration_error(sure, right) == pytest.approx((0.35 + 0.25) / 2)

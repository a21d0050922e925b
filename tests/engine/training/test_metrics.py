"""Scores against scikit-learn's."""

import numpy as np
import pytest
from sklearn.metrics import f1_score

from custom_components.home_activity.engine.training.metrics import score


def test_scores_leave_out_unknown_truth_and_count_no_answer_as_wrong():
    truth, guess = np.array([0, 0, 0, 1, 1, -1]), np.array([0, 0, 1, 1, -1, 0])
    found = score(truth, guess, ["a", "b", "c"])
    assert (found.minutes, found.accuracy) == (5, 0.6)
    assert found.macro_f1 == pytest.approx(
        f1_score(truth[:5], guess[:5], labels=[0, 1], average="macro")
    )
    assert found.confusion == {"a": {"a": 2, "b": 1}, "b": {"b": 1}}

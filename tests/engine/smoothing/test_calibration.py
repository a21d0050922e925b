"""Calibrating the confidence."""

import numpy as np
import pytest
from custom_components.home_activity.engine.smoothing.fit import calibrate


def test_calibration_brings_a_boast_down_to_the_truth():
    slope, offset = calibrate(np.full(20_000, 0.95), np.arange(20_000) % 10 < 7, (1.0, 0.0))
    assert 1 / (1 + np.exp(-slope * np.log(19) - offset)) == pytest.approx(0.7, abs=0.01)

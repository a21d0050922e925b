"""Picking the minutes to learn from."""

import numpy as np
import pytest

from custom_components.home_activity.engine.training.sampling import pick_minutes


@pytest.mark.parametrize("days", [30, 300])
def test_a_rare_activity_is_kept_whole_and_the_rest_is_spread_evenly(days):
    kinds = np.zeros((1, days * 1_440), int)
    kinds[0, 1_440:1_450] = 1
    kept, minutes = pick_minutes(kinds, 2_000)
    assert len(kept) == pytest.approx(2_000, abs=5)
    assert kinds[0, kept].sum() == 10
    assert minutes.sum() == pytest.approx(days * 1_440, rel=0.01)
    assert np.histogram(kept, 4)[0] == pytest.approx([500] * 4, abs=15)

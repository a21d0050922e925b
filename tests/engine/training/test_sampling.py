"""Picking the minutes to learn from."""

import numpy as np
import pytest

from custom_components.home_activity.engine.supervision.targets import make_targets
from custom_components.home_activity.engine.training.sampling import thin, thin_older
from custom_components.home_activity.engine.types.home import DAY, Label
from tests.engine.flat import NO_WEAK_LABELS


def test_thinning_keeps_a_rare_activity_whole_and_the_total_time():
    labels = [Label(0, 30 * DAY, "away"), Label(DAY, DAY + 600, "cooking")]
    kept = thin(make_targets([""], labels, NO_WEAK_LABELS, np.arange(0.0, 30 * DAY, 60)), 2_000)
    assert len(kept.times) == pytest.approx(2_000, abs=5)
    assert (kept.codes == 1).sum() == 10
    assert kept.minutes.sum() == pytest.approx(30 * 1_440, rel=0.01)


def test_a_long_history_is_sampled_as_evenly_after_its_older_part_was_thinned():
    labels = [Label(0, 300 * DAY, "away"), Label(DAY, DAY + 600, "cooking")]
    whole = make_targets([""], labels, NO_WEAK_LABELS, np.arange(0.0, 300 * DAY, 60))
    fewer = thin_older(whole)
    assert len(fewer.times) == pytest.approx(160_000, abs=5)
    assert fewer.times[-120_000:].tolist() == whole.times[-120_000:].tolist()

    kept = thin(fewer, 2_000)
    assert (kept.codes == 1).sum() == 10
    assert kept.minutes.sum() == pytest.approx(300 * 1_440, rel=0.01)
    assert np.histogram(kept.times, 4)[0] == pytest.approx([500] * 4, abs=15)

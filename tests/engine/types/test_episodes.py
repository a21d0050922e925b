import pytest

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.timeline import Episode, episodes


def test_minutes_join_into_episodes_that_unanswered_time_splits():
    minutes = [("cooking", 0.3), ("cooking", 0.6), ("cooking", 0.9), (None, 0), ("cooking", 0.5)]
    decisions = (
        Snapshot(60 * n, {"a": Answer(*answer, 0), "b": Answer("away", 1, 0)}, ())
        for n, answer in enumerate(minutes)
    )

    assert episodes(decisions) == {
        "a": [Episode(0, 180, "cooking", pytest.approx(0.6)), Episode(240, 300, "cooking", 0.5)],
        "b": [Episode(0, 300, "away", 1)],
    }

from random import Random

import pytest

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.home import HOUSEHOLD, MINUTE
from custom_components.home_activity.formats.recognised import Recognised, joined


@pytest.mark.parametrize("seed", range(20))
def test_joined_logs_have_each_minute_from_the_first_that_has_it(seed):
    rng = Random(seed)

    def some_minutes():
        activity, areas = rng.choice(("cooking", "away")), rng.choice(((), ("hall",)))
        starts = (MINUTE * minute for minute in range(30) if rng.random() < 0.6)
        return {t: Snapshot(t, {HOUSEHOLD: Answer(activity, 0.5, t)}, areas) for t in starts}

    first, second, third = parts = [some_minutes() for _ in range(3)]
    assert joined(map(Recognised.from_minutes, parts)) == Recognised.from_minutes(
        third | second | first
    )

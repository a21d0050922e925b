"""When the recorder was not running."""

import pytest

from custom_components.home_activity.formats.downtime import downtimes


@pytest.mark.parametrize(
    ("runs", "states", "expected"),
    [
        ([(0, None, False)], [5], []),
        ([(0, 20, False), (50, None, False)], [5, 60], [(20, 50)]),
        ([(0, 50, True), (50, None, False)], [5, 60], [(5, 50)]),
        ([(0, 20, False), (50, None, False)], [5, 22, 60], [(22, 50)]),
        ([(50, None, False)], [5, 60], [(5, 50)]),
        ([(50.000001, None, False)], [50, 60], []),
    ],
    ids=["one run", "stop", "crash", "a state after the end", "purged run", "rounded start"],
)
def test_downtime_starts_at_the_last_sign_of_life(runs, states, expected):
    def last_state_before(time):
        return max((state for state in states if state < time), default=None)

    assert downtimes(runs, last_state_before) == expected

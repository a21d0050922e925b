"""The triggers' rules of timing, with no clock and no model."""

import pytest

from custom_components.home_activity.engine.firings import Firings, Rule
from custom_components.home_activity.engine.types.answers import Answer


def fired(rule, *steps):
    """Return when what fires. A step is a time, an activity, and maybe a confidence and `quiet`."""
    firings, old, found = Firings(rule), Answer("other", 0.9, 0), []
    for time, activity, *rest in steps:
        confidence = rest[0] if rest else 0.9
        new = Answer(activity, confidence, old.since if activity == old.activity else time)
        update = firings.update({"": old}, {"": new}, time, quiet="quiet" in rest)
        found += [(one.time, one.activity) for one in update]
        old = new
    return found


def cooking(*, starts, **settings):
    return Rule(starts, lambda activity: activity == "cooking", **settings)


def test_a_start_fires_once_however_the_confidence_changes():
    steps = (1, "eating"), (2, "cooking", 0.6), (3, "cooking", 0.95)
    assert fired(cooking(starts=True), *steps) == [(2, "cooking")]


def test_a_start_must_hold_for_the_whole_duration():
    steps = (0, "cooking"), (39, "other"), (40, "cooking"), (79, "cooking"), (80, "cooking")
    assert fired(cooking(starts=True, duration=40), *steps) == [(80, "cooking")]


def test_a_start_waits_for_both_confidence_and_duration():
    rule = cooking(starts=True, duration=40, min_confidence=0.8)
    steps = (0, "cooking", 0.9), (40, "cooking", 0.79), (100, "cooking", 0.8), (160, "cooking", 1)
    assert fired(rule, *steps) == [(100, "cooking")]


def test_an_end_waits_until_what_follows_is_sure():
    steps = (0, "cooking"), (60, "other", 0.5), (120, "eating", 0.9)
    assert fired(cooking(starts=False, min_confidence=0.8), *steps) == [(120, "cooking")]


def test_an_end_stays_silent_if_the_activity_comes_back():
    steps = (0, "cooking"), (10, "other"), (110, "cooking"), (210, "other"), (270, "eating")
    assert fired(cooking(starts=False, duration=120), *steps, (330, "eating")) == [(330, "cooking")]


@pytest.mark.parametrize(("seconds", "expected"), [(59, []), (60, [(60, "cooking")])])
def test_an_end_can_ignore_short_activities(seconds, expected):
    assert fired(cooking(starts=False, lasted=60), (0, "cooking"), (seconds, "other")) == expected


def test_a_brief_return_does_not_cost_a_long_activity_its_end():
    long = (0, "cooking"), (30, "other"), (32, "cooking"), (34, "eating"), (44, "eating")
    short = (54, "cooking"), (56, "eating"), (76, "eating")
    assert fired(cooking(starts=False, lasted=5, duration=10), *long, *short) == [(44, "cooking")]


@pytest.mark.parametrize("starts", [True, False])
def test_losing_and_regaining_sight_fires_nothing(starts):
    steps = (1, None, 0), (2, "cooking"), (3, None, 0), (4, "other")
    assert fired(cooking(starts=starts), *steps) == []


@pytest.mark.parametrize("starts", [True, False])
def test_a_quiet_change_fires_nothing(starts):
    steps = (1, "cooking", 0.9, "quiet"), (2, "cooking"), (3, "other", 0.9, "quiet"), (4, "other")
    assert fired(cooking(starts=starts), *steps) == []


def test_a_new_model_that_is_surer_starts_nothing():
    steps = (0, "cooking", 0.6), (60, "cooking", 0.8, "quiet"), (120, "cooking", 0.8)
    assert fired(cooking(starts=True, min_confidence=0.7), *steps) == []


def test_it_says_when_a_wait_is_over():
    firings = Firings(cooking(starts=True, duration=40))
    firings.update({"": Answer("other", 1, 0)}, {"": Answer("cooking", 1, 5)}, 5)
    assert (firings.next_due(5), firings.next_due(45)) == (45, None)

"""Explanations, in a simulated flat."""

from custom_components.home_activity.engine.explaining.explain import explain
from custom_components.home_activity.engine.recogniser import Recogniser
from tests.engine.flat import (
    SOFA,
    day,
    during,
    trained,
    warmed,
)


def test_an_answer_has_runners_up_and_pulls():
    now = during("relaxing", 6).start + 6 * 60
    found = explain(warmed(trained(), now), now)
    assert found.answer.activity == "relaxing"
    assert max(found.pulls, key=found.pulls.get) == SOFA
    assert "relaxing" not in dict(found.runners_up)
    assert found.answer.confidence + sum(dict(found.runners_up).values()) <= 1.0001


def test_before_any_state_there_is_nothing_to_explain():
    found = explain(Recogniser(trained()), day(6))
    assert (found.answer.activity, found.runners_up, found.pulls) == (None, (), {})

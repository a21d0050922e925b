import numpy as np
import pytest

from custom_components.home_activity.engine.routine.forecast import forecast
from tests.engine.routine.life import at, diary, life


def chance(made, time, activity):
    return made.by_activity()[int(time - made.start) // 900][activity]


def test_the_forecast_knows_a_workday_from_a_weekend():
    friday, saturday = (forecast(diary(life(21), at(day, 20.1))) for day in (17, 18))

    assert friday.start == at(17, 20)
    assert friday.probabilities.shape[0] == 96
    assert np.allclose(friday.probabilities.sum(axis=1), 1)
    assert chance(friday, at(18, 3), "sleeping") > 0.9
    assert chance(friday, at(18, 13), "away") > 0.8
    assert chance(saturday, at(19, 13), "away") < 0.2


def test_the_present_counts_at_first_and_then_fades():
    made = forecast(diary(life(21), at(19, 14)), "away")

    assert chance(made, at(19, 14.25), "away") > 0.7
    assert chance(made, at(20, 3), "sleeping") > 0.9


def test_a_holiday_is_expected_to_go_on_and_is_forgotten_after():
    stretches = life(21, {day: {0: "away"} for day in range(9, 16)})

    assert chance(forecast(diary(stretches, at(15, 20))), at(16, 3), "away") > 0.8
    assert chance(forecast(diary(stretches, at(16, 20))), at(17, 3), "sleeping") > 0.9


def test_less_than_a_day_gives_no_forecast():
    assert forecast(diary(life(1), at(0, 20))) is None


def test_an_activity_never_seen_can_be_the_present_one():
    made = forecast(diary(life(8), at(7, 20)), "yoga")

    assert made.probabilities.sum(axis=1) == pytest.approx(1)
    assert chance(made, at(7, 20), "yoga") > 0.5

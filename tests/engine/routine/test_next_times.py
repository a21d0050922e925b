import random
from collections import Counter

import pytest

from custom_components.home_activity.engine.routine.next_times import next_times
from custom_components.home_activity.engine.routine.sleep_habit import sleep_habit
from tests.engine.routine.life import at, diary, life, usual_day


def times_at(stretches, day, hour, alarms=(), before=None):
    past = diary(stretches, at(day, hour))
    return next_times(past, sleep_habit(past), before or {}, alarms)


@pytest.mark.parametrize(
    ("day", "up"), [(17, 7), (18, 9), (20, 7), (26, 9)], ids=["Fri", "Sat", "Mon", "summer time"]
)
def test_the_times_follow_the_day_of_the_week(day, up):
    times = times_at(life(28), day, 20)

    assert times["bedtime"].time == at(day, 23)
    assert times["waking"].time == at(day + 1, up)
    assert times["waking"].earliest < at(day + 1, up) < times["waking"].latest


def test_a_return_is_expected_only_while_out():
    assert times_at(life(16), 15, 10)["return"].time == at(15, 17)
    assert "return" not in times_at(life(16), 15, 20)


def test_a_late_night_moves_the_waking():
    late = life(
        17, {15: usual_day(15) | {23: "other"}, 16: usual_day(16) | {0: "other", 2: "sleeping"}}
    )

    assert times_at(late, 16, 3)["waking"].time == at(16, 7.5)


def test_there_is_no_time_without_a_habit():
    dice = random.Random(0)
    starts = {day: dice.uniform(0.5, 12) for day in range(14)}
    erratic = {
        d: {0: "other", h: "sleeping", h + dice.uniform(4, 10): "other"} for d, h in starts.items()
    }

    assert times_at(life(14, erratic), 13, 23) == {}
    assert times_at(life(3), 2, 20) == {}


def test_there_is_no_time_on_a_holiday():
    assert times_at(life(18, {day: {0: "away"} for day in (15, 16, 17)}), 17, 12) == {}


@pytest.mark.parametrize(
    ("alarm", "waking"),
    [(28.5, 28.5), (33, 33), (22.5, 31), (39, 31), (52.5, 31), (4.5, 31)],
    ids=["early", "late", "tonight", "afternoon", "the day after", "past"],
)
def test_the_waking_follows_an_alarm_that_ends_the_coming_night(alarm, waking):
    assert times_at(life(17), 15, 20, [at(15, alarm)])["waking"].time == at(15, waking)


def test_an_alarm_that_is_set_at_short_notice_is_shown_as_it_is():
    before = times_at(life(17), 16, 3)

    assert times_at(life(17), 16, 3.5, [at(16, 4.5)], before)["waking"].time == at(16, 4.5)


def test_an_alarm_needs_no_habit_and_can_be_cancelled():
    before = times_at(life(2), 0, 20, [at(1, 4.5)])

    assert before["waking"].time == at(1, 4.5)
    assert times_at(life(2), 0, 21, [], before) == {}


def test_an_alarm_that_will_ring_elsewhere_is_no_waking():
    trip = life(18, {day: {0: "away"} for day in (15, 16, 17)})

    assert times_at(trip, 16, 20, [at(17, 4.5)]) == {}


def test_a_trigger_fires_once_a_night_whatever_its_offset():
    dice = random.Random(1)
    nights = {
        day: {
            0: "other",
            dice.uniform(0.1, 1 if day < 9 else 4): "sleeping",
            dice.uniform(7, 8.5): "other",
        }
        for day in range(15)
    }
    stretches, shown, fired = life(15, nights), {}, Counter()
    for now in range(int(at(9, 12)), int(at(14, 12)), 300):
        past = diary(stretches, now)
        if now % 21600 == 0 or not shown:
            habit = sleep_habit(past)
        shown = next_times(past, habit, shown)
        for kind, expected in shown.items():
            for offset in (-120, -30, 0, 60):
                if expected.is_shown(now) and now < expected.time + 60 * offset <= now + 300:
                    fired[kind, offset, (now - at(9, 12)) // 86400] += 1

    assert list(fired.values()) == [1] * (2 * 4 * 5)

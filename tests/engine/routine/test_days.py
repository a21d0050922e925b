from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.home_activity.engine.routine.days import (
    Week,
    hours_per_day,
    nights,
    weekly_means,
)
from custom_components.home_activity.engine.routine.diary import Diary
from custom_components.home_activity.engine.routine.sleep_habit import sleep_habit
from custom_components.home_activity.engine.types.home import Label

ZONE = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZoneInfo(ZONE)).timestamp()


def stretch(start, end, activity="sleeping"):
    return Label(at(start), at(end), activity)


def among_waking(*sleeps):
    return [
        stretch("01-01 12:00", "01-01 13:00", "other"),
        *sleeps,
        stretch("12-01 12:00", "12-01 13:00", "other"),
    ]


def test_an_episode_is_split_at_local_midnight():
    episodes = [stretch("06-01 22:30", "06-02 07:00"), stretch("06-02 14:00", "06-02 14:30")]
    assert hours_per_day(episodes, ZONE) == {
        date(2026, 6, 1): {"sleeping": 1.5},
        date(2026, 6, 2): {"sleeping": 7.5},
    }


@pytest.mark.parametrize(
    ("start", "end", "hours"),
    [("03-28 00:00", "03-31 00:00", [24, 23, 24]), ("10-24 00:00", "10-27 00:00", [24, 25, 24])],
)
def test_days_are_short_or_long_when_the_clocks_change(start, end, hours):
    days = hours_per_day([stretch(start, end, "away")], ZONE)
    assert [day["away"] for day in days.values()] == hours


def test_a_night_goes_on_after_a_short_waking_and_a_nap_is_none():
    episodes = among_waking(
        stretch("06-01 23:00", "06-02 03:00"),
        stretch("06-02 03:10", "06-02 07:00"),
        stretch("06-02 14:00", "06-02 15:00"),
    )
    (night,) = nights(episodes, ZONE)
    assert (night.day, night.bed, night.wake) == (
        date(2026, 6, 2),
        at("06-01 23:00"),
        at("06-02 07:00"),
    )


def test_a_night_that_is_not_over_has_no_waking_time():
    episodes = [
        stretch("06-01 20:00", "06-01 23:00", "other"),
        stretch("06-01 23:00", "06-02 04:00"),
    ]
    assert nights(episodes, ZONE) == []


def habit_of(*sleeps):
    """Return the habit of someone who is up between these sleeps."""
    start, end = sleeps[0].start - 3600, sleeps[-1].end + 7200
    return sleep_habit(Diary.of([Label(start, end, "other"), *sleeps], start, end, ZONE))


def test_usual_times_wrap_around_midnight_and_keep_to_the_wall_clock():
    habit = habit_of(
        stretch("03-27 23:40", "03-28 07:00"),
        stretch("03-28 23:50", "03-29 07:10"),
        stretch("03-30 00:10", "03-30 07:20"),
        stretch("03-31 01:00", "03-31 09:00"),
    )
    assert (habit.bed.usual.on_most_days, habit.wake.usual.on_most_days) == (0, 7 * 60 + 15)


def test_it_takes_three_nights_to_have_a_usual_time():
    sleeps = [stretch(f"06-0{day} 23:00", f"06-0{day + 1} 07:00") for day in (1, 2, 3)]
    assert habit_of(*sleeps[:2]) is None
    assert habit_of(*sleeps).wake.usual.on_most_days == 7 * 60


def test_two_sleeps_that_end_on_one_date_are_both_nights():
    episodes = among_waking(
        stretch("06-02 00:30", "06-02 06:00"), stretch("06-02 19:00", "06-02 23:30")
    )
    assert [night.day for night in nights(episodes, ZONE)] == [date(2026, 6, 2)] * 2


def test_a_week_is_the_mean_of_its_whole_days():
    hours = {
        date(2026, 6, 6): {"sleeping": 8, "other": 16},
        date(2026, 6, 7): {"sleeping": 10, "away": 14},
        date(2026, 6, 8): {"sleeping": 6, "other": 18},
        date(2026, 6, 9): {"sleeping": 7},
    }
    assert weekly_means(hours) == [
        Week(date(2026, 6, 1), 2, {"sleeping": 9, "other": 8, "away": 7}),
        Week(date(2026, 6, 8), 1, {"sleeping": 6, "other": 18}),
    ]

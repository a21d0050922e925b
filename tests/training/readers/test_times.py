from zoneinfo import ZoneInfo

import pytest

from tests.training.readers.helpers import at
from training.readers.times import Clock

PARIS = ZoneInfo("Europe/Paris")


@pytest.mark.parametrize(
    "text",
    [
        "2026-01-15T11:00:00.000Z",
        "2026-01-15 12:00",
        "2026-01-15T16:30+0530",
        "2026/1/15 12:00",
        "15.1.26 12:00",
        "1/15/2026, 12:00:00 PM",
        "15-01-2026 12:00",
        "January 15, 2026 12:00 UTC+1",
        "2026-01-15 11:00:00 UTC",
        "1768474800",
        "1768474800000",
        "46037,5",
    ],
)
def test_spellings_of_one_moment(text):
    assert Clock("f", PARIS, survey=lambda: [text]).seconds(text) == at("2026-01-15 11:00")


@pytest.mark.parametrize(
    "text",
    ["", "12:00", "15 Jan 12:00", "2026-02-30 12:00", "2026-01-15 12:00 CST", "5", "9999-01-01"],
)
def test_what_is_not_a_whole_time_is_not_guessed(text):
    with pytest.raises(ValueError, match="is not"):
        Clock("f", PARIS).seconds(text)


def test_a_later_row_or_the_option_settles_the_order():
    assert Clock("f", PARIS, survey=lambda: ["01/02/2026", "13/02/2026"]).seconds(
        "01/02/2026"
    ) == at("2026-01-31 23:00")
    assert Clock("f", PARIS, "mdy").seconds("01/02/2026") == at("2026-01-01 23:00")


def test_the_hour_that_autumn_repeats_is_passed_twice():
    clock = Clock("f", PARIS)
    local = ["02:10", "02:50", "02:49", "02:05", "02:55", "03:05"]
    utc = ["00:10", "00:50", "00:49", "01:05", "01:55", "02:05"]

    assert [clock.seconds(f"2026-10-25 {time}") for time in local] == [
        at(f"2026-10-25 {time}") for time in utc
    ]

"""Sitting, napping and what the user's labels teach about them, in a simulated house."""

from functools import cache

from custom_components.home_activity.engine.types.home import MINUTE, Label
from tests.engine.house import House, at

DAYS = 5
STILL_AFTERNOONS = [
    ("sleeping", "bedroom", 7 * 60),
    ("bathroom", "bathroom", 15),
    ("cooking", "kitchen", 20),
    ("away", "", 4 * 60),
    ("other", "living_room", 2 * 60),
    ("sleeping", "living_room", 70),
    ("other", "living_room", 3 * 60),
    ("cooking", "kitchen", 40),
    ("watching_tv", "living_room", 3 * 60),
]


@cache
def house():
    return House().live(DAYS + 3, STILL_AFTERNOONS)


def afternoons():
    return [(a, b) for a, b in house().during("sleeping") if 60 <= (b - a) / MINUTE <= 80]


@cache
def minutes_asleep(told=None):
    """Count the minutes of later still afternoons that are `sleeping`, after some were labelled."""
    earlier = [end for _, end in afternoons() if told and end < at(DAYS)]
    labels = [Label(end - 25 * MINUTE, end - 10 * MINUTE, told) for end in earlier]
    model = house().train(DAYS, labels)
    return sum(
        decision.answers[""].activity == "sleeping"
        for start, end in afternoons()
        if start > at(DAYS)
        for decision in house().decisions(model, start, end)
    )


def test_being_told_that_stillness_was_no_sleep_makes_it_say_sleeping_less():
    assert minutes_asleep("other") < minutes_asleep()


def test_being_told_that_it_was_makes_it_say_so_sooner():
    assert minutes_asleep("sleeping") > minutes_asleep()


def test_the_nights_stay_as_they_were():
    labels = [Label(end - 25 * MINUTE, end - 10 * MINUTE, "other") for _, end in afternoons()]
    model = house().train(DAYS, labels[:DAYS])
    night = house().decisions(model, at(DAYS + 1, "1:00"), at(DAYS + 1, "6:00"))
    assert {decision.answers[""].activity for decision in night} == {"sleeping"}


def test_hours_of_sitting_are_not_learnt_to_be_a_nap():
    model = house().train(DAYS)
    for start, _ in afternoons()[DAYS:]:
        sitting = house().decisions(model, start - 100 * MINUTE, start)
        assert "sleeping" not in {decision.answers[""].activity for decision in sitting}

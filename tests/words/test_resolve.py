"""Training gets what counts of the labels, whatever their order."""

import random

import pytest

from custom_components.home_activity.engine.types.home import Label, Resident
from custom_components.home_activity.engine.words.precedence import what_counts
from custom_components.home_activity.engine.words.resolve import resolved

RESIDENTS = (Resident("a", "A"), Resident("b", "B"))


def spans(*labels):
    return [(x.start, x.end, x.activity, x.resident) for x in resolved(labels, RESIDENTS)]


def test_a_newer_label_for_everyone_cuts_a_residents():
    assert spans(Label(0, 30, "cooking", "a", given=1), Label(10, 20, "away", given=2)) == [
        (0, 10, "cooking", "a"),
        (10, 20, "away", ""),
        (20, 30, "cooking", "a"),
    ]


def test_the_home_is_not_empty_while_a_resident_has_a_newer_label():
    assert spans(Label(0, 30, "away", given=1), Label(10, 20, "cooking", "a", given=2)) == [
        (0, 10, "away", ""),
        (10, 20, "cooking", "a"),
        (10, 20, "away", "b"),
        (20, 30, "away", ""),
    ]


def test_the_users_label_for_everyone_wins_over_a_residents_link():
    assert spans(Label(0, 9, "away"), Label(0, 9, "sleeping", "a", "bed")) == [(0, 9, "away", "")]


def test_labels_that_only_touch_stay_two_examples():
    assert len(spans(Label(0, 5, "eating"), Label(5, 9, "eating"))) == 2


@pytest.mark.parametrize("seed", range(20))
def test_labels_that_agree_may_be_shuffled_and_repeated(seed):
    dice, labels = random.Random(seed), []
    for _ in range(40):
        hour, start = dice.randrange(4), dice.randrange(50)
        times = 60 * hour + start, 60 * hour + start + dice.randint(1, 10)
        what = ("away", "sleeping", "cooking", "other")[hour], dice.choice(("", "a", "b"))
        rest = dice.choice(("", "bed")), dice.choice((1, 0.5)), dice.randrange(3)
        labels.append(Label(*times, *what, *rest))

    assert resolved(dice.sample(labels * 2, 80), RESIDENTS) == resolved(labels, RESIDENTS)


@pytest.mark.parametrize("seed", range(20))
def test_each_resident_is_taught_what_counts_for_them(seed):
    dice, labels = random.Random(seed), []
    for who in ("", "a", "b"):
        for start in dice.sample(range(dice.randrange(10), 200, 10), 12):
            activity = dice.choice(("away", "sleeping", "cooking", "other"))
            labels.append(Label(start, start + 10, activity, who, given=dice.random()))
    found = resolved(labels, RESIDENTS)

    for time in range(210):
        told = what_counts({}, [x for x in labels if x.start <= time < x.end], RESIDENTS).told
        taught = {x.resident: x.activity for x in found if x.start <= time < x.end}
        for one in ("a", "b"):
            assert one not in told or taught.get(one, taught.get("")) == told[one].activity
            assert one in told or one not in taught
        if taught.get("") in ("away", "sleeping"):
            assert told[""].activity == taught[""]

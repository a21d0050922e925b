"""Drafts between two whole minutes show at once, and do not flicker."""

from dataclasses import replace

from custom_components.home_activity.engine.smoothing.debounce import Debounce

from custom_components.home_activity.engine.types.answers import Answer, Decision

START = 1_000_020


def decision(second, household, confidence=0.6, **residents):
    answers = {"": Answer(household, confidence, 0)}
    answers |= {name: Answer(*answer, 0) for name, answer in residents.items()}
    return Decision(START + second, answers, ())


def shown(debounce, *args, **residents):
    return debounce.draft(decision(*args, **residents)).answers[""].activity


def test_a_draft_shows_at_once_and_stays_until_the_minute():
    debounce = Debounce()
    debounce.settle(decision(0, "other"))

    assert shown(debounce, 5, "cooking") == "cooking"
    assert shown(debounce, 9, "other") == "cooking"
    assert shown(debounce, 20, "bathroom") == "bathroom"
    assert debounce.settle(decision(60, "other")).answers[""].activity == "other"


def test_false_starts_run_out_and_true_ones_do_not():
    wrong, right = Debounce(), Debounce()
    false_starts = true_starts = 0
    for minute in range(1440):
        wrong.settle(decision(60 * minute, "other"))
        false_starts += shown(wrong, 60 * minute + 5, "cooking") == "cooking"
        right.settle(decision(60 * minute, ("other", "cooking")[minute % 2]))
        following = ("cooking", "other")[minute % 2]
        true_starts += shown(right, 60 * minute + 5, following) == following

    # Six to begin with, and eighty over the day.
    assert false_starts in {85, 86}
    assert true_starts == 1440


def test_facts_never_wait():
    debounce = Debounce()
    debounce.settle(decision(0, "other"))

    for second in range(20):
        assert shown(debounce, second, None, 0) is None
        tracked = Decision(START + second, {"": Answer("away", 0.9, 0, tracked=True)}, ())
        assert debounce.draft(tracked).answers[""].activity == "away"
        assert shown(debounce, second, "other") == "other"


def test_the_household_keeps_to_one_of_two_busy_residents():
    debounce = Debounce()
    debounce.settle(decision(0, "cooking", a=("cooking", 0.7), b=("working", 0.6)))

    assert shown(debounce, 5, "working", a=("cooking", 0.5), b=("working", 0.6)) == "cooking"
    assert shown(debounce, 9, "working", a=("other", 0.9), b=("working", 0.6)) == "working"


def test_a_draft_is_not_away_with_a_child_at_home():
    debounce = Debounce()
    debounce.settle(decision(0, "other", a=("other", 0.7)))
    left = replace(decision(5, "other", a=("away", 0.9)), others=Answer("other", 0.6, 0))

    assert [x.activity for x in debounce.draft(left).answers.values()] == ["away", "other"]

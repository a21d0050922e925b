"""The user's word over the model's answers."""

import pytest

from custom_components.home_activity.engine.types.answers import Answer
from custom_components.home_activity.engine.types.home import Label, Resident
from custom_components.home_activity.engine.words.precedence import what_counts

RESIDENTS = (Resident("a", "A", "person.a"), Resident("b", "B"))


@pytest.mark.parametrize(
    ("guessed", "said", "expected"),
    [
        ("other other other", ":sleeping a:cooking b:cooking", "cooking cooking cooking"),
        ("other other other", ":sleeping a:cooking", "cooking cooking sleeping"),
        ("other other other", "a:washing_dishes :away", "away away away"),
        ("other other other", ":away a:cooking", "cooking cooking away"),
        ("other other other", "a:cooking b:working", "working cooking working"),
        ("other away other", ":eating", "eating away eating"),
        ("other away other", ":sleeping", "sleeping away sleeping"),
        ("other sleeping other", ":cooking", "cooking sleeping cooking"),
        ("sleeping sleeping sleeping", ":relaxing", "relaxing relaxing relaxing"),
        ("away away away", ":sleeping", "sleeping away sleeping"),
        ("watching_tv other away", "a:away", "watching_tv away away"),
        ("other other away", "a:away", "away away away"),
        ("other other other", "gone:cooking", "other other other"),
    ],
)
def test_the_newest_word_wins_and_the_household_follows(guessed, said, expected):
    everyone = ("", "a", "b")
    guesses = {k: Answer(x, 0.8, 0) for k, x in zip(everyone, guessed.split(), strict=True)}
    pairs = enumerate(word.split(":") for word in said.split())
    words = [Label(0, 1, activity, who, given=given) for given, (who, activity) in pairs]

    answers, told = counted = what_counts(guesses, words, RESIDENTS)

    assert what_counts(guesses, reversed(words), RESIDENTS) == counted
    assert [answers[one].activity for one in everyone] == expected.split()
    assert told.keys() == {one for one in everyone if answers[one].confidence == 1}

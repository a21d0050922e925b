"""What labels say about each minute."""

import numpy as np
import pytest

from custom_components.home_activity.engine.supervision.labelling import Hindsight, make_targets
from custom_components.home_activity.engine.types.home import Label

TIMES = np.arange(4) * 60.0
ACTIVITIES = ("away", "bathroom", "cooking", "other", "sleeping", "toileting")


def targets(labels, *weak, heads=("",)):
    """Each head's weak label holds throughout, and is sure."""
    codes = np.array([[ACTIVITIES.index(name)] * 4 for name in weak] or [[-1] * 4])
    return make_targets(
        heads, ACTIVITIES, labels, TIMES, Hindsight(codes, np.ones(codes.shape), None)
    )


def names(found):
    return [[ACTIVITIES[code] if code >= 0 else None for code in own] for own in found.codes]


def test_confident_guesses_fill_only_unlabelled_time_and_never_become_truth():
    found = targets([Label(0, 60, "away"), Label(60, 120, "bathroom")])
    guessed = found.with_guesses(np.array([[[0, 1]], [[0, 1]], [[0.95, 0.05]], [[0.6, 0.4]]]))
    assert guessed.codes.tolist() == [[0, 1, 0, -1]]
    assert guessed.truth.tolist() == [[0, 1, -1, -1]]
    assert 0 < guessed.trust[0, 2] <= 0.1


def test_a_label_counts_for_its_weight_and_a_weak_one_for_less():
    (trust,) = targets([Label(0, 60, "away"), Label(60, 120, "away", weight=0.5)], "other").trust
    assert trust[:2] == pytest.approx([1, 0.5])
    assert 0 < trust[2] < 0.5


def test_a_label_for_everyone_spares_a_resident_who_is_plainly_out():
    found = targets([Label(0, 120, "cooking")], "away", "other", "other", heads=("a", "b", ""))
    assert names(found) == [["away"] * 4, *[["cooking", "cooking", "other", "other"]] * 2]


def test_the_household_does_what_its_busiest_resident_is_said_to_do():
    labels = [
        Label(0, 60, "cooking", "a"),
        Label(60, 180, "sleeping", "a"),
        Label(0, 120, "away", "b"),
    ]
    found = targets(labels, "away", "away", "away", heads=("a", "b", ""))
    assert names(found)[-1] == ["cooking", "sleeping", "away", "away"]


def test_whoever_teaches_the_toilet_gets_no_weak_labels_of_the_bathroom():
    assert names(targets([Label(0, 60, "toileting")], "bathroom")) == [
        ["toileting", None, None, None]
    ]

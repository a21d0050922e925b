"""What labels say about each minute."""

import numpy as np
from custom_components.home_activity.engine.supervision.weak import UNSEEN, WeakLabels

from custom_components.home_activity.engine.occupancy.model import ACTIVITIES
from custom_components.home_activity.engine.supervision.targets import make_targets
from custom_components.home_activity.engine.types.home import Label
from tests.engine.flat import NO_WEAK_LABELS

TIMES = np.arange(4) * 60.0


def test_confident_guesses_fill_only_unlabelled_time_and_never_become_truth():
    targets = make_targets([""], [Label(0, 60, "a"), Label(60, 120, "b")], NO_WEAK_LABELS, TIMES)
    guessed = targets.with_guesses(np.array([[[0, 1]], [[0, 1]], [[0.95, 0.05]], [[0.6, 0.4]]]))
    assert guessed.codes.tolist() == [[0, 1, 0, -1]]
    assert guessed.truth.tolist() == [[0, 1, -1, -1]]
    assert 0 < guessed.trust[0, 2] <= 0.1


def test_a_label_counts_for_its_weight():
    labels = [Label(0, 60, "a"), Label(60, 120, "b", weight=0.5)]
    assert make_targets([""], labels, NO_WEAK_LABELS, TIMES).trust.tolist() == [[1, 0.5, 0, 0]]


def test_weak_labels_rule_out_nothing_that_they_missed_in_the_users_examples():
    times, other = np.arange(120) * 60.0, ACTIVITIES.index("other")
    shape = (len(times), 3)
    seen = np.full(shape, 1 << other | 1 << UNSEEN)

    def allows_tv_later(possible):
        weak = WeakLabels(
            times, times < 0, np.full(shape, other), np.ones(shape), possible, times, times
        )
        labels = [Label(0, 1_800, "watching_tv", "one")]
        targets = make_targets(["one", "two", ""], labels, weak, times)
        return targets.allowed(0)[-1, targets.activities.index("watching_tv")]

    assert allows_tv_later(seen)
    seen[:30] |= 1 << ACTIVITIES.index("watching_tv")
    assert not allows_tv_later(seen)

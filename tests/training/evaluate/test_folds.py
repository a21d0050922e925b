import math
from dataclasses import replace
from datetime import UTC, date, datetime

import numpy as np
import pytest

from custom_components.home_activity.engine.types.home import DAY, HOUR, Label
from tests.training.evaluate.homes import (
    BED,
    DOOR,
    START,
    STOVE,
    routine,
    routine_source,
    source_of,
)
from training.errors import InputError
from training.evaluate.folds import FoldDates, later_days, stratified
from training.evaluate.holdout import HistoryFrom, HistoryOutside, labels_outside
from training.evaluate.trial import lay_out


def test_labels_are_cut_around_hidden_spans():
    labels = [Label(0, 100, "a"), Label(12, 18, "b"), Label(20, 50, "c"), Label(95, 200, "d")]

    assert labels_outside(labels, [(10, 20), (50, 60), (90, math.inf)]) == [
        Label(0, 10, "a"),
        Label(20, 50, "a"),
        Label(60, 90, "a"),
        Label(20, 50, "c"),
    ]


def test_history_is_cut_around_hidden_spans():
    history = [(time, "e", "on") for time in (5, 10, 19, 20, 30, 40)]

    assert [c[0] for c in HistoryOutside(history, [(10, 20), (30, math.inf)])] == [5, 20]
    assert [c[0] for c in HistoryOutside(history, [(10, 20)])] == [5, 20, 30, 40]


def test_a_later_start_keeps_the_states_of_that_moment():
    history = [(1, "a", "on"), (2, "b", "on"), (3, "a", "off"), (7, "b", "off"), (9, "a", "on")]

    assert list(HistoryFrom(history, 5)) == [(5, "a", "off"), (5, "b", "on"), *history[3:]]


def test_ten_days_are_cut_after_the_fourth_sixth_and_eighth():
    trial = lay_out(routine_source(10))
    folds = later_days(trial)

    assert [fold.dates(trial) for fold in folds] == [
        FoldDates(("2026-03-02", "2026-03-05"), ("2026-03-06", "2026-03-07")),
        FoldDates(("2026-03-02", "2026-03-07"), ("2026-03-08", "2026-03-09")),
        FoldDates(("2026-03-02", "2026-03-09"), ("2026-03-10", "2026-03-11")),
    ]
    for fold in folds:
        assert trial.times[fold.train].max() < fold.until == trial.times[fold.test].min()
        assert max(x.end for x in labels_outside(trial.labels, fold.hidden)) == fold.until


def test_days_are_local_and_may_be_short():
    spring = datetime(2026, 3, 28, 23, tzinfo=UTC).timestamp()  # Midnight in Paris.
    labels = [Label(spring, spring + 47 * HOUR, "other")]
    changes = [(spring, BED, "on"), (spring + 3 * DAY, BED, "off")]
    trial = lay_out(source_of(changes, labels, zone="Europe/Paris"))

    assert trial.dates == [date(2026, 3, 29), date(2026, 3, 30)]
    assert np.bincount(trial.day).tolist() == [23 * 60, 24 * 60]


def test_days_without_labels_are_left_out():
    changes, labels = routine(5)
    trial = lay_out(source_of(changes, labels[:4] + labels[-4:]))

    assert trial.dates == [date(2026, 3, 2), date(2026, 3, 6)]
    assert [len(fold.test) for fold in later_days(trial)] == [1_440]


def test_the_last_days_hide_everything_earlier_from_the_product_too():
    trial = lay_out(routine_source(5), last_days=2)

    assert len(trial.times) == 2 * 1_440
    assert min(label.start for label in trial.labels) == START + 3 * DAY
    assert min(change[0] for change in trial.history) == START + 3 * DAY


def test_an_entity_that_labels_came_from_is_no_input():
    changes, labels = routine(2)
    labels = [replace(x, source=BED) if x.activity == "sleeping" else x for x in labels]
    trial = lay_out(source_of(changes, labels))

    assert [entity.id for entity in trial.home.entities] == [STOVE, DOOR]
    assert trial.left_out == (BED,)


def test_reduction_counts_entities_and_not_areas():
    bedroom_open = np.array([[True, False]] * 4)

    assert lay_out(routine_source(1)).reduction(bedroom_open) == pytest.approx(2 / 3)


def test_stratified_folds_each_score_a_tenth_of_every_activity():
    trial = lay_out(routine_source(2))
    folds = stratified(trial, 0)

    assert len(np.unique([fold.test for fold in folds])) == 5 * 288
    for fold in folds:
        # Cooking, other and sleeping last 2, 14 and 8 hours a day.
        assert np.bincount(trial.truth[""][fold.test]).tolist() == [24, 168, 96]
        assert fold.train.sum() == 2_880 - 288
        assert not fold.train[fold.test].any()
        scored = trial.times[fold.test]
        for label in labels_outside(trial.labels, fold.hidden):
            assert not ((label.start <= scored) & (scored < label.end)).any()


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([], "no labels"),
        ([Label(0, DAY, "other")], "No label falls within the history"),
        ([Label(START, START + DAY, "other")], "only 2026-03-02 has any"),
        ([Label(START, START + 3 * DAY, "other")], "fewer than two activities"),
    ],
)
def test_too_few_labels_are_refused_with_the_reason(labels, message):
    with pytest.raises(InputError, match=message):
        later_days(lay_out(source_of(routine(3)[0], labels)))


@pytest.mark.parametrize("day", [date(2026, 3, 2), date(2026, 3, 5)])
def test_a_first_test_day_needs_days_on_both_sides(day):
    with pytest.raises(InputError, match="from 2026-03-02 to 2026-03-04"):
        later_days(lay_out(routine_source(3)), day)


def test_too_much_to_hold_is_refused_with_a_way_out():
    rooms = {f"binary_sensor.s{n}": "Hall" for n in range(1_000)}
    source = source_of(*routine(14), rooms)

    with pytest.raises(InputError, match=r"14, and the limit is 13\. Use --days 13"):
        lay_out(source)
    assert len(lay_out(source, 13).dates) == 13

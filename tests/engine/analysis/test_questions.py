"""Questions about the simulated home."""

from dataclasses import replace

import pytest

from custom_components.home_activity.engine.analysis import questions
from custom_components.home_activity.engine.analysis.questions import (
    Question,
    open_episodes,
    pick_questions,
)
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE, Label
from devtools.demo.simulation import simulate

START = 20_000 * DAY
NOW = START + 4 * DAY


@pytest.fixture(scope="module")
def scenario():
    return simulate(START, 4)


@pytest.fixture(scope="module")
def starter(scenario):
    return train(scenario.home, scenario.changes, until=NOW).model


@pytest.fixture(scope="module")
def first(starter, scenario):
    return pick_questions(starter, scenario.changes, [], NOW)


def overlap(a, b):
    return a.resident == b.resident and a.start < b.end and b.start < a.end


def test_a_starter_asks_three_answerable_questions(first, starter):
    assert len(set(first)) == 3
    for question in first:
        assert NOW - 2 * DAY <= question.start <= question.end - 3 * MINUTE
        assert question.end <= NOW
        assert question.resident in starter.residents
        assert question.options[0] == question.guess
        assert len(set(question.options) & set(starter.activities)) == 3


def test_three_a_day_is_the_most_however_often_it_is_called(first, starter, scenario):
    asked = [(NOW - 23 * HOUR, question) for question in first]
    assert pick_questions(starter, scenario.changes, [], NOW, asked) == []
    assert len(pick_questions(starter, scenario.changes, [], NOW, asked[:2])) == 1


def test_nothing_is_asked_twice(first, starter, scenario):
    asked = [(NOW - 25 * HOUR, question) for question in first]
    again = pick_questions(starter, scenario.changes, [], NOW, asked)
    assert len(again) == 3
    assert not any(overlap(new, old) for new in again for old in first)


def test_labelled_time_is_not_asked_about(starter, scenario):
    assert open_episodes(starter, scenario.changes, [Label(START, NOW, "other")], NOW) == []


def test_no_history_gives_no_questions(starter):
    assert pick_questions(starter, [], [], NOW) == []


@pytest.fixture
def choose(starter, monkeypatch):
    """Pick among given episodes, for a resident who has labelled `examples`."""

    def choose(pool, examples, limit=3, history=(), labels=()):
        monkeypatch.setattr(questions, "open_episodes", lambda *_: pool)
        monkeypatch.setattr(questions, "_with_options", lambda *args: args[-1])
        old = [Label(0, 1, activity, "resident_1") for activity in examples]
        return pick_questions(starter, history, [*old, *labels], NOW, limit=limit)

    return choose


COOKING = Question(START, START + 20 * MINUTE, "resident_1", "cooking", 0.6, ())


def test_the_unsure_and_the_seldom_labelled_come_first(choose):
    unsure, rare = replace(COOKING, confidence=0.3), replace(COOKING, guess="showering")
    assert choose([COOKING, unsure], [], limit=1) == [unsure]
    assert choose([COOKING, rare], ["cooking"] * 2, limit=1) == [rare]


@pytest.fixture
def lived(scenario):
    """Return a resident's real episodes of an activity, all taken for `other`."""

    def lived(activity):
        return [
            Question(x.start, x.start + 10 * MINUTE, x.resident, "other", 0.6, ())
            for x in scenario.labels
            if (x.activity, x.resident) == (activity, "resident_1")
            and x.end - x.start > 10 * MINUTE
        ]

    return lived


@pytest.mark.parametrize(("taught", "new"), [("cooking", "sleeping"), ("sleeping", "cooking")])
@pytest.mark.parametrize("whose", ["resident_1", ""])
def test_what_looks_unlike_every_label_comes_first(choose, lived, scenario, taught, new, whose):
    *earlier, again = lived(taught)[1:]
    labels = [Label(x.start, x.end, taught, whose) for x in earlier]
    pool = [again, lived(new)[-1]]
    assert choose(pool, [], 1, scenario.changes, labels) == [pool[1]]


def test_a_days_questions_differ_from_each_other(choose, lived, scenario):
    pool = [*lived("sleeping")[1:3], lived("cooking")[-1]]
    assert choose(pool, [], 2, scenario.changes) == [pool[0], pool[2]]


def test_a_brief_activity_is_not_crowded_out_by_long_ones(choose):
    brief = replace(COOKING, end=START + 4 * MINUTE, guess="toileting", confidence=0.5)
    shorter = replace(brief, end=START + 3 * MINUTE)
    assert choose([COOKING, shorter, brief], [], limit=1) == [brief]


def test_it_stops_asking_once_it_is_sure_and_has_been_taught(choose):
    sure = replace(COOKING, confidence=0.9)
    assert choose([sure], ["cooking"] * 3) == []
    assert choose([sure], []) == [sure]

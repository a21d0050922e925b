"""Questions about the habits of a simulated flat."""

from dataclasses import replace

import pytest

from custom_components.home_activity.engine.questions.habits import Habit
from custom_components.home_activity.engine.questions.picking import Past, pick_questions
from custom_components.home_activity.engine.types.home import (
    BUILT_IN_ACTIVITIES,
    DAY,
    HOUR,
    MINUTE,
    Label,
    Resident,
)
from custom_components.home_activity.engine.types.timeline import Episode
from tests.engine.flat import FLAT, START, STOVE, day, entity, live

NOW = day(8)
TOILET = "binary_sensor.bathroom_motion"
HOME = replace(FLAT, entities=(*FLAT.entities, entity(TOILET, "bathroom", "motion")))
NIGHTS = [(day(n) + 3 * HOUR, day(n) + 3 * HOUR + 2 * MINUTE) for n in range(8)]


def past(labels=(), home=HOME, known=("away", "sleeping"), confidence=0.6):
    """Eight days, with two minutes in the bathroom each night. Only `known` is recognised."""
    changes, truth = live()
    nights = [x for a, b in NIGHTS for x in [(a, TOILET, "on"), (b - 1, TOILET, "off")]]
    episodes = [
        Episode(x.start, x.end, x.activity if x.activity in known else "other", confidence)
        for x in truth
    ]
    recognised = dict.fromkeys(["", *(one.id for one in home.residents)], episodes)
    return Past(home, sorted([*changes, *nights]), recognised, labels, NOW)


def pick(given, asked=(), limit=20):
    return pick_questions(given, BUILT_IN_ACTIVITIES, asked, limit)


def about(questions, area):
    return [one for one in questions if one.habit.area == area and not one.habit.quiet]


def truth_at(start, end):
    return next(x.activity for x in live()[1] if x.start <= (start + end) / 2 < x.end)


@pytest.fixture(scope="module")
def questions():
    return pick(past())


@pytest.fixture(scope="module")
def dinner(questions):
    return next(one for one in questions if STOVE in one.habit.sensors)


def test_a_habit_is_described_and_has_all_of_its_occurrences(dinner):
    assert dinner.habit == Habit("most", "evening", 40, "kitchen", False, dinner.habit.sensors)
    assert [truth_at(*span) for span in dinner.occurrences] == ["cooking"] * 8
    assert dinner.options[0] == "cooking"


def test_a_habit_of_two_minutes_is_found(questions):
    [brief] = about(questions, "bathroom")
    assert sorted(brief.occurrences) == NIGHTS
    assert (brief.habit.part_of_day, brief.habit.minutes) == ("night", 2)
    assert "toileting" in brief.options[:3]


def test_each_has_a_recent_example_and_times_of_its_own(questions):
    spans = [span for one in questions for span in one.occurrences]
    assert len(set(spans)) == len(spans)
    for one in questions:
        assert NOW - 2 * DAY < one.start < one.end <= NOW
        assert one.others


def test_what_is_untaught_comes_before_what_the_starter_knows(questions):
    assert pick(past(), limit=2) == questions[:2]
    assert {one.guess for one in questions[:2]} == {"other"}


def test_an_answer_counts_for_less_than_a_label(dinner):
    assert {label.weight for label in dinner.labels("cooking", dinner.occurrences)} == {0.5}


def test_a_habit_is_not_asked_about_twice(dinner):
    older = replace(dinner, start=dinner.others[2][0], end=dinner.others[2][1])
    asked = [replace(older, others=dinner.others[3:])]
    assert not [one for one in pick(past(), asked) if STOVE in one.habit.sensors]


def test_labelled_time_is_left_out():
    found = pick(past([Label(START, day(3), "other")]))
    assert found
    assert min(sum(span) / 2 for one in found for span in one.occurrences) > day(3)
    assert pick(past([Label(START, NOW, "other")])) == []


def test_it_stops_asking_about_what_it_has_been_taught_and_is_sure_of(dinner):
    taught = dinner.labels("cooking", dinner.others[2:])
    taught += [Label(n, n + 1, "cooking") for n in range(30)]

    def asks(confidence):
        found = pick(past(taught, known=("cooking",), confidence=confidence))
        return any(STOVE in one.habit.sensors for one in found)

    assert (asks(0.6), asks(0.9)) == (True, False)


def test_a_resident_whose_phone_was_out_is_not_asked_about_that_time():
    residents = (Resident("a", "A", "person.a"), Resident("b", "B"))
    found = pick(past(home=replace(HOME, residents=residents)), limit=40)
    assert {one.resident for one in found} == {"a", "b"}
    assert {one.resident for one in found if one.guess == "away"} == {"b"}
    assert {one.resident for one in about(found, "kitchen") if "away" in one.options} == {"b"}


def test_no_history_or_no_recognised_past_gives_no_questions():
    assert pick(replace(past(), history=[])) == []
    assert pick(replace(past(), recognised={})) == []

"""Answers, live and replayed, in a simulated flat."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.home_activity.engine.explaining.explain import explain
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.answers import Answer, combine
from custom_components.home_activity.engine.types.home import DAY, HOUR, Resident
from tests.engine.flat import (
    BED,
    DOOR,
    FLAT,
    MOTION,
    QUICK,
    SOFA,
    STOVE,
    day,
    during,
    entity,
    live,
    share,
    trained,
    warmed,
)


def test_a_reading_behind_a_closed_gate_reaches_the_classifier_only_if_it_opens():
    model, now = trained(), during("away", 6).start + 3 * HOUR
    gates = tuple(replace(g, active=np.ones_like(g.active)) for g in model.network.gates)
    ungated = replace(model, network=replace(model.network, gates=gates))

    def decide(model, watts):
        recogniser = warmed(model, now)
        recogniser.observe(now + 1, STOVE, watts)
        recogniser.decide(now + 2)
        why = explain(recogniser, now + 2)
        return why.forwarded, why.answer, why.runners_up, why.pulls, recogniser.evidence.chances

    assert "kitchen" not in decide(model, "1")[0]
    assert decide(model, "1") == decide(model, "3")
    assert decide(ungated, "1") != decide(ungated, "3")


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(st.floats(0, HOUR), max_size=40))
def test_how_often_it_is_asked_changes_no_evidence(offsets):
    start = during("cooking", 6).start - HOUR / 4
    changes = [change for change in live()[0] if start < change[0] <= start + HOUR]
    pestered, left = warmed(trained(), start), warmed(trained(), start)
    for time, key, state in sorted(changes + [(start + t, "", "") for t in offsets]):
        pestered.observe(time, key, state) if key else pestered.decide(time)
    for change in changes:
        left.observe(*change)
    for recogniser in (pestered, left):
        recogniser.decide(start + HOUR)
    assert pestered.evidence == left.evidence


def test_it_follows_a_sensor_at_once_and_moves_on_when_nothing_changes():
    now = during("cooking", 6).start - 1
    recogniser = warmed(trained(), now)
    assert recogniser.decide(now).answers[""].activity == "other"
    recogniser.observe(now + 5, STOVE, "1500")
    answer = recogniser.decide(now + 5).answers[""]
    assert (answer.activity, answer.since) == ("cooking", now + 5)
    left = during("away", 6).start
    assert warmed(trained(), left).decide(left + HOUR).answers[""].activity == "away"


@pytest.mark.parametrize("labelled", [True, False])
def test_a_cat_in_the_empty_flat_leaves_it_away(labelled):
    history, labels = live()
    prowls = range(day(0), day(8), 2_345)
    cat = [(t + later, MOTION, state) for t in prowls for later, state in ((0, "on"), (30, "off"))]
    history = sorted(history + cat)
    model = train(FLAT, history, labels if labelled else [], until=day(6), settings=QUICK).model
    assert share(model, during("away", 6), history) > 0.95


def test_with_a_whole_area_gone_the_rest_carries_on_and_with_all_gone_there_is_no_answer():
    gone = [(day(6), key, "unavailable") for key in (DOOR, MOTION)]
    history = sorted([c for c in live()[0] if c[0] < day(6) or c[1] not in {DOOR, MOTION}] + gone)
    assert share(trained(), during("cooking", 6), history) > 0.9
    recogniser = warmed(trained(), day(7) + 60, history)
    assert recogniser.health(day(7) + 60) == {DOOR: "unavailable", MOTION: "unavailable"}
    for thing in FLAT.entities:
        recogniser.observe(day(7) + 61, thing.id, "unavailable")
    assert recogniser.decide(day(7) + 62).answers[""].activity is None


@pytest.mark.parametrize(("state", "ailment"), [("on", "stuck"), ("off", "silent")])
def test_a_frozen_sensor_is_noticed_and_done_without_until_it_moves(state, ailment):
    history = [c for c in live(10)[0] if c[0] < day(6) or c[1] != SOFA] + [(day(6), SOFA, state)]
    recogniser = warmed(trained(), now := day(9) + 3 * HOUR, sorted(history))
    assert recogniser.health(now) == {SOFA: ailment}
    assert recogniser.decide(now).answers[""].activity == "sleeping"
    recogniser.observe(now + 1, SOFA, "off" if state == "on" else "on")
    assert recogniser.health(now + 2) == {}


def test_a_bed_that_filled_during_a_gap_means_sleep():
    left = during("relaxing", 6).start + HOUR
    recogniser, back = warmed(trained(), left), day(7) + HOUR
    for thing in FLAT.entities:
        recogniser.observe(left + 1, thing.id, "unavailable")
    for _, key, state in live()[0][: len(FLAT.entities)]:
        recogniser.observe(back, key, "on" if key == BED else state)
    assert recogniser.decide(back + 180).answers[""].activity == "sleeping"


def test_with_no_residents_one_person_at_home_is_enough_not_to_be_away():
    people = (entity("person.one", area=""), entity("person.two", area=""))
    model = trained().rebound(replace(FLAT, entities=FLAT.entities + people))
    recogniser = warmed(model, now := during("away", 6).start + HOUR)
    recogniser.observe(now, "person.one", "not_home")
    assert recogniser.decide(now).answers[""].activity == "away"
    recogniser.observe(now, "person.two", "not_home")
    recogniser.observe(now + 1, "person.two", "home")
    assert recogniser.decide(now + 1).answers[""].activity != "away"


def test_a_holiday_makes_no_sensor_silent():
    left = during("away", 6).start + HOUR
    assert warmed(trained(), left).health(left + 14 * DAY) == {}


@pytest.mark.parametrize("jump", [-400 * DAY, 400 * DAY])
def test_a_clock_that_jumps_leaves_it_working(jump):
    now = day(6) + 3 * HOUR
    recogniser = warmed(trained(), now)
    recogniser.observe(now + jump, BED, "off")
    recogniser.observe(now + jump + 1, BED, "on")
    answer = recogniser.decide(now + jump + HOUR).answers[""]
    assert answer.activity == "sleeping"
    assert answer.since <= now + jump + HOUR


@pytest.mark.parametrize(
    ("scene", "person", "expected"),
    [
        ("away", "not_home", {"away"}),
        ("away", "Work", {"away"}),
        ("sleeping", "not_home", {"sleeping"}),
        ("cooking", "unknown", {"cooking"}),
        ("cooking", "unavailable", {"cooking"}),
        ("away", "home", {"other", "sleeping", "relaxing", "showering"}),
    ],
)
def test_a_residents_person_is_weighed(scene, person, expected):
    entities = (*FLAT.entities, entity("person.one", area=""))
    home = replace(FLAT, entities=entities, residents=(Resident("one", "One", "person.one"),))
    label = during(scene, 6)
    model = train(home, live()[0], live()[1], until=day(6), settings=QUICK).model
    recogniser = warmed(model, now := label.end - 600)
    recogniser.observe(now, "person.one", "not_home" if scene == "away" else "home")
    recogniser.observe(now + 1, "person.one", person)
    found = recogniser.decide(now + 2).answers
    assert found["one"].activity in expected
    assert (
        found[""].activity == explain(recogniser, now + 2).answer.activity == found["one"].activity
    )


@pytest.mark.parametrize(
    ("doing", "expected"),
    [
        ({"away": 0.9}, "away"),
        ({"away": 0.9, "sleeping": 0.6}, "sleeping"),
        ({"sleeping": 0.99, "cooking": 0.5, "working": 0.7}, "working"),
        ({"other": 0.9, "cooking": 0.5}, "cooking"),
        ({"away": 1.0, None: 0.0}, None),
    ],
)
def test_the_household_rule(doing, expected):
    assert combine(Answer(name, sure, 0) for name, sure in doing.items()).activity == expected

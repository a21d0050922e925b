"""A snapshot cannot contradict itself, whatever the sensors do and whatever the user says."""

from dataclasses import replace
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.answers import EMPTY
from custom_components.home_activity.engine.types.home import HOUR, Label, Resident
from tests.engine.house import DOOR, ROOMS, TV, House, at, motion

DAYS = 4
RESIDENTS = (Resident("a", "A", "person.a"), Resident("b", "B"))
STATES = {
    **dict.fromkeys(
        (*map(motion, ROOMS), DOOR, "binary_sensor.bed_b", "switch.guests"), ("on", "off")
    ),
    TV: ("playing", "off"),
    "person.a": ("home", "not_home"),
}


def check_agreement(snapshot, residents):
    """The rules of agreement, as docs/method/architecture.md states them."""
    household = snapshot.answers[""]
    people = [snapshot.answers[one.id] for one in residents]
    doing, rooms = (
        {one.activity for one in people},
        {one.activity for one in snapshot.areas.values()},
    )
    if household.activity == "away":
        assert doing <= {"away"}
        assert rooms == {EMPTY}
        assert not snapshot.sleepers
    elif household.activity == "sleeping":
        assert doing <= {"away", "sleeping"}
        assert rooms <= {EMPTY, "sleeping", None}
    elif household.activity == "other":
        assert doing | rooms <= {"away", "sleeping", "other", EMPTY, None}

    named = (doing | rooms | {household.activity}) - {"away", "other", EMPTY, None}
    assert snapshot.ongoing.keys() == named | ({"sleeping"} if snapshot.sleepers else set())
    assert "away" not in rooms
    for one in (household, *people):
        assert not (one.area and one.activity == "away")
        if one.area and one.activity == "sleeping":
            assert one.area in snapshot.sleepers
        elif one.area:
            assert snapshot.areas[one.area].activity not in (EMPTY, "sleeping")
    for area, answer in snapshot.areas.items():
        assert answer.activity != (EMPTY if area in snapshot.sleepers else "sleeping")
    assert (snapshot.floors["ground"].activity == EMPTY) == (rooms == {EMPTY})
    if household.activity:
        assert (snapshot.mode.activity in ("away", "holiday")) == (household.activity == "away")
    for who, answer in snapshot.answers.items():
        assert answer.since <= snapshot.time
        assert 0 <= answer.confidence <= (1 if who in snapshot.told else 0.99)


@cache
def model_of(residents, taught):
    house = House().live(DAYS)
    house.residents, house.owners = RESIDENTS[:residents], {"b": "b"} if residents == 2 else {}
    house.add("person.a", "", spells=house.during("away"), words=("home", "not_home"))
    house.add(
        "binary_sensor.bed_b",
        "b" if residents == 2 else "bedroom",
        "occupancy",
        house.during("sleeping"),
    )
    house.add("switch.guests", "", role="guests")
    model = house.train(DAYS, house.labels if taught else ())
    areas = tuple(replace(area, floor="ground") for area in model.home.areas)
    return model.rebound(replace(model.home, areas=areas))


changes = st.sampled_from(
    [(key, state) for key, own in STATES.items() for state in (*own, *own, "unavailable")]
)
words = st.builds(
    lambda activity, who: Label(0, 0, activity, who),
    st.sampled_from(["away", "sleeping", "cooking", "other", "knitting"]),
    st.sampled_from(["", "a", "b"]),
)
steps = st.tuples(
    st.sampled_from([0, 3, 40, 200, 1_500]),
    st.one_of(
        changes, changes, st.lists(words, max_size=2), st.sampled_from(["restart", "outage"])
    ),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.integers(0, 2), st.booleans(), st.integers(0, 23), st.lists(steps, min_size=15, max_size=40)
)
def test_every_snapshot_keeps_to_the_rules(residents, taught, hour, steps):
    model, now = model_of(residents, taught), at(DAYS) + hour * HOUR
    recogniser = Recogniser(model)
    for key, own in STATES.items():
        recogniser.observe(now, key, own[key != "person.a"])
    snapshot = recogniser.decide(now)
    for seconds, step in steps:
        for snapshot in recogniser.replay([], now + seconds, now + 1):
            check_agreement(snapshot, model.home.residents)
        now += seconds
        if step == "restart":
            old, recogniser = recogniser, Recogniser(model)
            recogniser.decoder.resume(snapshot, old.decoder.guesses, old.decoder.mode.state)
            recogniser.observe(now, DOOR, "off")
        elif step == "outage":
            for key in STATES:
                recogniser.observe(now, key, "unavailable")
        elif isinstance(step, list):
            recogniser.words = [
                replace(word, start=now, end=now + HOUR, given=now + n)
                for n, word in enumerate(step)
            ]
        else:
            recogniser.observe(now, *step)
        check_agreement(snapshot := recogniser.decide(now), model.home.residents)

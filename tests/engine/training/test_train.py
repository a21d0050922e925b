"""Training on a simulated flat."""

from dataclasses import replace

import pytest

from custom_components.home_activity.engine.errors import (
    LimitError,
    NoHistoryError,
    TooFewLabelsError,
)
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import Home, Label, Resident
from custom_components.home_activity.formats.model_json import dumps
from tests.engine.flat import (
    BED,
    DAMP,
    FLAT,
    QUICK,
    RELAY,
    STOVE,
    day,
    during,
    entity,
    live,
    share,
    trained,
)

HISTORY, LABELS = live()


def fit(labels, home=FLAT, until=6, **more):
    return train(home, HISTORY, labels, until=day(until), **{"settings": QUICK, **more})


@pytest.mark.parametrize("activity", ["sleeping", "showering", "away", "cooking", "relaxing"])
def test_it_recognises_a_later_day(activity):
    assert share(trained(), during(activity, 7)) >= 0.8


def test_the_same_input_and_seed_give_the_same_model():
    assert dumps(fit(LABELS).model) == dumps(trained())
    assert dumps(fit(LABELS, settings=replace(QUICK, seed=1)).model) != dumps(trained())


def test_the_order_of_entities_and_areas_does_not_matter():
    backwards = replace(FLAT, entities=FLAT.entities[::-1], areas=FLAT.areas[::-1])
    assert (fit(LABELS, backwards).model.network.weights == trained().network.weights).all()


def test_the_report_says_what_is_ignored_what_opens_a_gate_and_how_later_days_went():
    report = trained().report
    assert report.ignored == {RELAY: "uninformative", "light.never_used": "constant"}
    assert {DAMP, STOVE} <= set(trained().inputs)
    assert report.gates["kitchen"].opened_by == ("cooking",)
    assert report.reduction >= 0.85
    assert report.examples[""]["cooking"] == 6
    assert report.scores[""].minutes >= 1_440
    assert report.accuracy > 0.95


def test_teaching_one_activity_teaches_that_one_and_swallows_no_other():
    model = fit([replace(during("relaxing", n), activity="reading") for n in (1, 3)]).model
    assert model.taught
    assert model.report.scores == {}
    assert share(model, replace(during("relaxing", 7), activity="reading")) > 0.9
    for activity in ("sleeping", "away", "other"):
        assert share(model, during(activity, 7)) > 0.7


def test_the_households_labels_count_for_residents_added_later():
    home = replace(FLAT, residents=(Resident("a", "A"), Resident("b", "B")))
    own = [replace(x, activity="working", resident="b") for x in LABELS if x.activity == "relaxing"]
    model, evening = fit(LABELS + own, home).model, during("relaxing", 7)
    assert share(model, evening, resident="a") > 0.9
    assert share(model, replace(evening, activity="working"), resident="b") > 0.9
    assert share(model, during("away", 7)) > 0.9


def test_a_linked_entity_is_no_input_for_the_score_but_is_for_the_model():
    coin = [replace(x, activity="other") if x.activity == "relaxing" else x for x in LABELS]
    flips = [change[0] for change in HISTORY if change[1] == RELAY][1:]
    spells = [
        Label(max(on, x.start), min(off, x.end), "humming")
        for on, off in zip(flips[::2], flips[1::2], strict=True)
        for x in coin
        if x.activity == "other" and on < x.end and x.start < off
    ]
    plain = fit(coin + spells).model
    linked = fit(coin + [replace(x, source=RELAY) for x in spells]).model
    assert plain.report.scores[""].activities["humming"].f1 > 0.9
    assert linked.report.scores[""].activities["humming"].f1 < 0.75
    assert RELAY in linked.inputs


def test_a_worse_model_is_not_adopted_and_a_better_one_is():
    swap = {"cooking": "relaxing", "relaxing": "cooking"}
    muddled = [
        replace(x, activity=swap.get(x.activity, x.activity)) if x.start < day(6) else x
        for x in LABELS
    ]
    worse = fit(muddled, until=8, incumbent=trained())
    assert not worse.adopted
    assert worse.challenger_score < worse.incumbent_score - 0.1
    assert fit(LABELS, until=8, incumbent=fit(muddled).model).adopted


def test_recent_days_can_outweigh_older_ones():
    swap = [replace(x, activity="reading") if x.activity == "relaxing" else x for x in LABELS]
    labels = [x for x in LABELS if x.start < day(4)] + [x for x in swap if x.start >= day(4)]
    evening = replace(during("relaxing", 7), activity="reading")
    plain, recent = (fit(labels, until=7, recent=flag).model for flag in (False, True))
    assert share(recent, evening) > share(plain, evening)


def test_progress_only_rises_and_raising_from_it_cancels():
    seen = []
    fit(LABELS, until=2, progress=Progress(seen.append))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)

    def cancel(done):
        if done > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        fit(LABELS, progress=Progress(cancel))


def test_labels_before_the_history_or_in_a_gap_are_no_examples_and_stop_nothing():
    gap = [(day(1), thing.id, "unavailable") for thing in FLAT.entities]
    history = sorted([c for c in HISTORY if not day(1) <= c[0] < day(2)] + gap)
    labels = [Label(0, 600, "reading"), during("cooking", 1), during("relaxing", 3)]
    model = train(FLAT, history, labels, until=day(4), settings=QUICK).model
    assert model.report.examples == {"": {"relaxing": 1}}
    assert not train(FLAT, history, labels[:2], until=day(4), settings=QUICK).model.taught


THERMOMETERS = Home(
    (entity("sensor.warmth", "lounge", "temperature", "°C"), entity("climate.lounge", "lounge")),
    FLAT.areas,
)
WARMTH = [
    change
    for x in LABELS
    for change in (
        (x.start, "climate.lounge", "off" if x.activity == "away" else "heat"),
        (x.start, "sensor.warmth", "17" if x.activity == "away" else "21"),
    )
]


def test_a_home_with_only_a_thermostat_learns_from_labels():
    model = train(THERMOMETERS, WARMTH, LABELS, until=day(5), settings=QUICK).model
    assert share(model, during("away", 6), WARMTH) > 0.9


def test_what_cannot_be_learnt_from_is_refused_with_the_reason():
    with pytest.raises(NoHistoryError, match="None of the chosen entities has changed"):
        train(THERMOMETERS, [])
    with pytest.raises(TooFewLabelsError, match="No chosen entity shows where people are"):
        train(THERMOMETERS, WARMTH)
    with pytest.raises(TooFewLabelsError, match="two different activities"):
        fit([during("cooking", 1)], settings=replace(QUICK, weak=False))
    with pytest.raises(LimitError, match="Too many activities: 51, and the limit is 50"):
        fit([Label(day(0), day(1), f"hobby {n}") for n in range(51)])
    with pytest.raises(LimitError, match="Too many entities"):
        Home((entity(BED),) * 1_001, ())


def test_a_short_label_of_a_new_activity_counts():
    showers = [replace(during("showering", n), activity="bathing") for n in (2, 3)]
    model = fit([replace(x, end=x.start + 600) for x in showers], until=6).model
    shower = during("showering", 7)
    assert share(model, Label(shower.start, shower.start + 600, "bathing")) > 0.5


def test_corrections_at_dawn_leave_the_rest_of_the_night_and_the_empty_days_as_they_were():
    nights = [replace(during("sleeping", n), activity="relaxing") for n in range(5)]
    model = fit([replace(x, start=x.end - 3_600, end=x.end - 2_700) for x in nights]).model
    night = during("sleeping", 7)
    assert share(model, replace(night, end=night.end - 7_200)) > 0.9
    assert share(model, during("away", 7)) > 0.9


def test_two_labels_in_the_first_hours_do_not_unsettle_what_is_plain_without_them():
    start = during("other", 0).start
    history = [change for change in HISTORY if change[0] < day(0)]
    history = [(start, key, state) for _, key, state in history] + [
        c for c in HISTORY if c[0] > start
    ]
    labels = [Label(start, start + 900, "relaxing"), Label(start + 900, start + 1_800, "other")]
    model = train(FLAT, history, labels, until=start + 2_400).model
    assert model.taught
    assert share(model, during("sleeping", 7)) > 0.85
    assert share(model, during("away", 7)) > 0.85


def test_learning_from_its_own_confident_answers_is_there_for_the_asking():
    labels = [x for x in LABELS if x.start < day(2)]
    plain, self_taught = (
        fit(labels, settings=replace(QUICK, weak=False, self_taught=flag)).model
        for flag in (False, True)
    )
    assert (plain.network.weights != self_taught.network.weights).any()
    assert share(self_taught, during("relaxing", 7)) > 0.9

"""Confidence, dead and poor sensors, two people at once and scarce labels in public homes, on later days.

Run with `-s` to see the figures.
"""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR, Entity
from custom_components.home_activity.engine.types.timeline import minutes
from training.evaluate.scores import calibration_error
from training.evaluate.truth import label_codes
from training.readers import read_source

pytestmark = pytest.mark.accuracy

EVERYDAY = {
    **{name: [name] for name in ("sleeping", "cooking", "working", "watching_tv")},
    "bathroom": ["bathroom", "showering", "toileting", "grooming"],
}
BASIC = {"away": np.all, "sleeping": np.all, "cooking": np.any, "bathroom": np.any}


class Fold:
    """A model of the days before some minutes, and the truth in them."""

    def __init__(self, source, history, times):
        self.history, self.times = history, times
        self.model = train(source.home, history, source.labels, until=times[0]).model
        self.names = sorted({label.activity for label in source.labels})
        self.truth = [
            label_codes(source.labels, r, times, self.names) for r in self.model.residents
        ]

    def results(self, dead=None, state=None):
        """Return whether each answer is right, and its confidence, by resident and minute."""
        start, end = self.times[[0, -1]]
        history = [c for c in self.history if c[0] < start or (c[1] != dead and c[0] <= end)]
        if dead:
            history = sorted([*history, (start, dead, state)], key=lambda change: change[0])
        replay = Recogniser(self.model).replay(history, end, start - HOUR)
        decisions = [decision for decision in replay if decision.time >= start]
        answers = [[d.answers[r] for d in decisions] for r in self.model.residents]
        guesses = np.array([[a.activity for a in row] for row in answers])
        sure = np.array([[a.confidence for a in row] for row in answers])
        return guesses == np.array(self.names)[self.truth], sure


@pytest.fixture(scope="module")
def homes(shared):
    """Each home, trained on two fifths of its time and tested on the next two days."""
    found = {}
    for folder in sorted((shared / "homes").iterdir()):
        source = read_source(folder)
        history, labels = list(source.history), source.labels
        times = minutes(min(x.start for x in labels), max(x.end for x in labels))
        found[folder.name] = Fold(source, history, times[len(times) * 2 // 5 :][: 2 * 24 * 60])
    return found


def test_confidence_is_honest(homes):
    errors = {}
    for name, fold in homes.items():
        right, sure = fold.results()
        errors[name] = np.mean([calibration_error(*pair) for pair in zip(sure, right, strict=True)])
        print(f"{name}: calibration error {errors[name]:.3f}")
    assert np.mean(list(errors.values())) <= 0.08


@pytest.mark.parametrize("state", ["unavailable", "off"])
def test_one_dead_sensor_costs_little(homes, state):
    means = []
    for name, fold in homes.items():
        whole = fold.results()[0].mean()
        entities = fold.model.home.entities
        falls = {e.id: whole - fold.results(e.id, state)[0].mean() for e in entities}
        worst = max(falls, key=falls.get)
        means.append(np.mean(list(falls.values())))
        print(f"{name}, {state}: falls {means[-1]:.3f}, at worst {falls[worst]:.3f} ({worst})")
    assert np.mean(means) <= 0.05


BEHIND = pytest.mark.xfail(reason="Taught, it finds more sleep but less cooking and bathroom")


@pytest.mark.parametrize("taught", [False, pytest.param(True, marks=BEHIND)])
def test_ongoing_finds_more_of_two_people_than_the_households_one_answer(shared, taught):
    source = read_source(shared / "homes" / "aras_a")
    history, labels = list(source.history), source.labels
    times = minutes(min(x.start for x in labels), max(x.end for x in labels))
    times = times[len(times) * 2 // 5 :]
    home = source.home if taught else replace(source.home, residents=())
    model = train(home, history, labels if taught else (), until=times[0]).model
    replay = Recogniser(model).replay(history, times[-1], times[0] - HOUR)
    said = [({*d.ongoing}, {d.answers[""].activity}) for d in replay if d.time >= times[0]]

    scores = []
    for name, kinds in EVERYDAY.items():
        codes = [label_codes(labels, one.id, times, kinds) for one in source.home.residents]
        truth = (np.array(codes) >= 0).any(axis=0)
        found = np.array([[not one.isdisjoint(kinds) for one in pair] for pair in said]).T
        scores.append(2 * (found & truth).sum(axis=1) / (found.sum(axis=1) + truth.sum()))
        print(f"{name}, {taught=}: F1 of ongoing, and of the household {scores[-1].round(3)}")
    ongoing, household = np.mean(scores, axis=0)
    assert ongoing > household


def untaught_f1(source, home, history):
    """Return the household's F1 for each of `BASIC`, after training on two fifths of the time."""
    labels = source.labels
    times = minutes(min(x.start for x in labels), max(x.end for x in labels))
    times = times[len(times) * 2 // 5 :]
    model = train(replace(home, residents=()), history, until=times[0]).model
    replay = Recogniser(model).replay(history, times[-1], times[0] - HOUR)
    said = np.array([d.answers[""].activity for d in replay if d.time >= times[0]])
    scores = []
    for name, join in BASIC.items():
        kinds = EVERYDAY.get(name, [name])
        people = {x.resident for x in labels}
        truth = join([label_codes(labels, one, times, kinds) >= 0 for one in people], axis=0)
        found = np.isin(said, kinds)
        scores.append(2 * (found & truth).sum() / (found.sum() + truth.sum()))
    return np.array(scores)


def gain_from_a_doorway_sensor(folder):
    source, key = read_source(folder), "binary_sensor.kitchen_motion_2"
    home, history = source.home, list(source.history)
    kitchen = next(area.id for area in home.areas if area.name == "Kitchen")
    inside = {entity.id for entity in home.entities if entity.area == kitchen}
    used = np.array([time for time, entity, state in history if entity in inside and state == "on"])
    pauses = np.flatnonzero(np.diff(used) > HOUR / 4)
    # The simulated sensor fires as someone comes in to use the kitchen, and as they go.
    passes = [*(used[pauses + 1] - 40), *(used[pauses] + 40)]
    added = [(time + after, key, state) for time in passes for after, state in ((0, "on"), (30, "off"))]  # fmt: skip
    sensor = Entity(key, key, kitchen, device_class="motion")

    before = untaught_f1(source, home, history)
    after = untaught_f1(
        source,
        replace(home, entities=(*home.entities, sensor)),
        sorted([*history, (history[0][0], key, "off"), *added], key=lambda change: change[0]),
    )

    print(f"{folder.name}: F1 of {[*BASIC]} {before.round(2)}, with the sensor {after.round(2)}")
    return after.mean() - before.mean()


def test_a_motion_sensor_that_sees_only_the_kitchens_doorway_does_little_harm_on_average(shared):
    folders = sorted((shared / "homes").iterdir())
    assert np.mean([gain_from_a_doorway_sensor(folder) for folder in folders]) > -0.01


def test_two_half_hours_win_an_activity_from_the_weak_labels(shared):
    source = read_source(shared / "homes" / "ordonez_a")
    history, split = list(source.history), source.labels[0].start + 10 * DAY
    evenings = [x for x in source.labels if x.activity == "relaxing" and x.end - x.start > HOUR]
    labels = [replace(x, start=x.end - HOUR, end=x.end - HOUR / 2) for x in evenings[:8:4]]
    model = train(source.home, history, labels, until=split).model

    (resident,), times = model.residents, minutes(split, split + 3 * DAY)
    replay = Recogniser(model).replay(history, times[-1], split - HOUR)
    said = np.array([d.answers[resident].activity for d in replay if d.time >= split])
    truth = label_codes(source.labels, resident, times, ["relaxing", "sleeping", "away"])
    for code, activity in enumerate(["relaxing", "sleeping", "away"]):
        assert (said[truth == code] == activity).mean() > 0.85, activity

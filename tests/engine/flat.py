"""A simulated one-person flat with a plain routine, small enough to train on in a second."""

import random
from functools import cache

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, Area, Entity, Home, Label

START = 20_000 * DAY
QUICK = Settings(groups=16, class_weight=0.5)


def entity(entity_id, area="room", device_class="", unit="", **more):
    return Entity(entity_id, entity_id, area, device_class=device_class, unit=unit, **more)


BED, SOFA, DOOR = "binary_sensor.bed", "binary_sensor.sofa", "binary_sensor.front_door"
FRIDGE, MOTION = "binary_sensor.fridge", "binary_sensor.hall_motion"
STOVE, DAMP, RELAY = "sensor.stove_power", "sensor.bathroom_humidity", "switch.relay"
FLAT = Home(
    (
        entity(BED, "bedroom", "occupancy"),
        entity(SOFA, "lounge", "occupancy"),
        entity(RELAY, "lounge"),
        entity("light.never_used", "lounge"),
        entity(STOVE, "kitchen", "power", "W"),
        entity(FRIDGE, "kitchen", "opening"),
        entity(DAMP, "bathroom", "humidity", "%"),
        entity(DOOR, "hall", "door"),
        entity(MOTION, "hall", "motion"),
    ),
    tuple(
        Area(name, name.title()) for name in ("bedroom", "lounge", "kitchen", "bathroom", "hall")
    ),
)
ROUTINE = [
    ("sleeping", 420),
    ("showering", 15),
    ("other", 45),
    ("away", 500),
    ("other", 60),
    ("cooking", 40),
    ("relaxing", 200),
    ("other", 30),
    ("sleeping", None),
]


def _signs(activity, start, end, rng):
    def pulse(key, at, seconds=10):
        return [(at, key, "on"), (at + seconds, key, "off")]

    if activity in {"sleeping", "relaxing"}:
        return pulse(BED if activity == "sleeping" else SOFA, start, end - start - 1)
    if activity == "away":
        return pulse(DOOR, start - 10) + pulse(DOOR, end - 10)
    if activity == "cooking":
        watts = [(t, STOVE, str(rng.randint(900, 1800))) for t in range(start, end, 120)]
        return [*watts, (end, STOVE, "0"), *pulse(FRIDGE, start + 30)]
    if activity == "showering":
        rise = [(t, DAMP, str(55 + (t - start) // 30)) for t in range(start, end, 60)]
        return rise + [(end + 60 * n, DAMP, str(round(50 + 30 * 0.8**n))) for n in range(25)]
    walks = [change for t in range(start + 5, end - 60, 240) for change in pulse(MOTION, t, 30)]
    return walks + pulse(FRIDGE, start + 20)


@cache
def live(days=8):
    """Return the changes and the labels of some days."""
    rng = random.Random(0)
    rest = {STOVE: "0", DAMP: "50"}
    changes, labels = [(START - 1, e.id, rest.get(e.id, "off")) for e in FLAT.entities], []
    for day in range(days):
        start = START + day * DAY
        for activity, usual in ROUTINE:
            end = START + (day + 1) * DAY
            if usual:
                end = start + 60 * round(usual * rng.uniform(0.9, 1.1))
            labels.append(Label(start, end, activity))
            changes += _signs(activity, start, end, rng)
            start = end
    flips = sorted(rng.uniform(START, START + days * DAY) for _ in range(8 * days))
    changes += [(time, RELAY, "off" if n % 2 else "on") for n, time in enumerate(flips)]
    return sorted(changes), labels


def day(number):
    return START + number * DAY


@cache
def trained():
    """A model of the first six days."""
    return train(FLAT, *live(), until=day(6), settings=QUICK).model


def during(activity, on_day):
    """Return the first label of an activity on a day."""
    return next(x for x in live()[1] if x.activity == activity and x.start >= day(on_day))


def answers(model, history, start, end, resident=""):
    decisions = Recogniser(model).replay(history, end - 1, start - 3_600)
    return [d.answers[resident].activity for d in decisions if d.time >= start]


def share(model, label, history=None, resident=""):
    """Return the share of a label's minutes that the model gets right."""
    found = answers(model, history or live()[0], label.start, label.end, resident)
    return found.count(label.activity) / len(found)


def warmed(model, until, history=None):
    recogniser = Recogniser(model)
    list(recogniser.replay(history or live()[0], until, until - 3_600))
    return recogniser

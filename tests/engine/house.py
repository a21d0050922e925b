"""A simulated house with a motion sensor a room, a front door and a television."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from custom_components.home_activity.engine.decoder.caution import Caution
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import (
    DAY,
    HOUR,
    MINUTE,
    Area,
    Entity,
    Home,
    Label,
)
from custom_components.home_activity.formats.model_json import dumps, loads
from tests.engine.flat import QUICK

START = 20_000 * DAY
DOOR, TV = "binary_sensor.front_door", "media_player.tv"
ROOMS = ("hall", "kitchen", "bathroom", "bedroom", "living_room")
HOLD = 60
ROUTINE = [
    ("sleeping", "bedroom", 7 * 60),
    ("bathroom", "bathroom", 15),
    ("cooking", "kitchen", 20),
    ("other", "living_room", 25),
    ("away", "", 8 * 60),
    ("other", "living_room", 60),
    ("bathroom", "bathroom", 8),
    ("other", "living_room", 30),
    ("cooking", "kitchen", 40),
    ("other", "living_room", 40),
    ("watching_tv", "living_room", 3 * 60),
    ("bathroom", "bathroom", 15),
]
PAUSES = {"sleeping": 50 * MINUTE, "other": 2 * MINUTE, "watching_tv": 5 * MINUTE}
"""The mean time between movements. Whoever does anything else moves every quarter of a minute."""


def motion(room):
    return f"binary_sensor.{room}_motion"


def at(day, clock="0:00"):
    hours, minutes = clock.split(":")
    return START + day * DAY + int(hours) * HOUR + int(minutes) * MINUTE


def said(snapshots, who=""):
    return {snapshot.answers[who].activity for snapshot in snapshots}


def shown(snapshots, area):
    return {snapshot.areas[area].activity for snapshot in snapshots}


def modes(snapshots):
    """Return the modes that follow one another."""
    return [mode for mode, _ in groupby(snapshot.mode.activity for snapshot in snapshots)]


class House:
    """Its entities, and the spells for which each is not at rest."""

    def __init__(self, rooms=ROOMS):
        self.rng = random.Random(0)
        self.entities, self.words, self.labels = {}, {}, []
        self.spells, self.extra = defaultdict(list), []
        self.residents, self.owners = (), {}
        self.add(DOOR, "hall", "door")
        if "living_room" in rooms:
            self.add(TV, "living_room", "tv", words=("off", "playing"))
        for room in rooms:
            self.add(motion(room), room, "motion")

    def add(self, key, area, device_class="", spells=(), words=("off", "on"), **more):
        self.entities[key] = Entity(key, key, area, device_class=device_class, **more)
        self.words[key] = words
        self.spells[key] += spells

    def live(self, days, routine=ROUTINE):
        """Play one person's days."""
        for day in range(days):
            start = at(day)
            for activity, room, usual in routine:
                end = start + round(usual * self.rng.uniform(0.9, 1.1)) * MINUTE
                self.do(activity, room, start, end)
                start = end
            self.do("sleeping", "bedroom", start, at(day + 1))
        return self

    def do(self, activity, room, start, end):
        self.labels.append(Label(start, end, activity))
        if activity == "away":
            self.use_door(start - 15, leaving=True)
            self.use_door(end - 15, leaving=False)
            return
        if activity == "watching_tv":
            self.spells[TV].append((start, end))
        time = start + 5
        while time < end - 20:
            self.spells[motion(room)].append((time, time + HOLD))
            time += self.rng.expovariate(1 / PAUSES.get(activity, 15))
        if end % DAY:  # On the way out. Midnight only divides a night.
            self.spells[motion(room)].append((end - 25, end - 25 + HOLD))

    def use_door(self, time, leaving):
        self.spells[DOOR].append((time, time + 8))
        seen = time - 8 if leaving else time + 3
        self.spells[motion("hall")].append((seen, time + 8 + HOLD))

    def blips(self, per_hour, seconds, days):
        times = sorted(
            self.rng.uniform(at(0), at(days)) for _ in range(round(per_hour * 24 * days))
        )
        return [(time, time + seconds) for time in times]

    def during(self, *activities):
        return [(x.start, x.end) for x in self.labels if x.activity in activities]

    @property
    def home(self):
        names = dict.fromkeys(entity.area for entity in self.entities.values() if entity.area)
        areas = [Area(a, a.replace("_", " "), resident=self.owners.get(a, "")) for a in names]
        return Home(tuple(self.entities.values()), tuple(areas), self.residents)

    @property
    def history(self):
        changes = list(self.extra)
        for key in self.entities:
            (rest, busy), own = self.words[key], []
            for start, end in sorted(self.spells[key]):
                if own and start <= own[-1][0]:
                    own[-1] = (max(end, own[-1][0]), key, rest)
                else:
                    own += [(start, key, busy), (end, key, rest)]
            changes += [(START - HOUR, key, rest), *own]
        return sorted(changes, key=lambda change: change[0])

    def train(self, days, labels=()):
        """Return a model of the first days, as it is after being stored."""
        model = train(self.home, self.history, labels, until=at(days), settings=QUICK).model
        return loads(dumps(model))

    def snapshots(self, model, start, end, caution=None):
        """Return every snapshot of a period, between the minutes too."""
        replay = Recogniser(model, caution or Caution()).replay(
            self.history, end - 1, start - 8 * HOUR, between=True
        )
        return [snapshot for snapshot in replay if snapshot.time >= start]

    def moves(self, room, start, end, every):
        """Set a room's sensor off at even intervals."""
        self.spells[motion(room)] += [(time, time + HOLD) for time in range(start, end, every)]

    def found(self, model, start, end):
        """Return the share of each activity's minutes that the model finds."""
        said = {d.time: d.answers[""].activity for d in self.snapshots(model, start, end)}
        hits = defaultdict(list)
        for label in self.labels:
            hits[label.activity] += [
                said[t] == label.activity
                for t in range(label.start, label.end, MINUTE)
                if t in said
            ]
        return {activity: sum(own) / len(own) for activity, own in hits.items()}

    def until(self, time):
        """Return a copy in which nothing happens from `time` on."""
        other = House()
        other.entities, other.words = dict(self.entities), dict(self.words)
        other.residents, other.owners = self.residents, self.owners
        other.extra = [change for change in self.extra if change[0] < time]
        other.labels = [replace(x, end=min(x.end, time)) for x in self.labels if x.start < time]
        for key, spells in self.spells.items():
            other.spells[key] = [(start, min(end, time)) for start, end in spells if start < time]
        return other

"""Flats whose residents' rooms are known, and simulated variants of them."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Mask
from custom_components.home_activity.engine.types.home import (
    DAY,
    HOUR,
    SLEEPING,
    Change,
    Entity,
    Home,
    Label,
)
from custom_components.home_activity.engine.types.timeline import label_indices

from ..readers import read_source

STEP = 10
"""Seconds between two looks at the truth."""

type Spells = list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Flat:
    """When each sensor was on, and the truth at each of the `times`."""

    home: Home
    spells: dict[str, Spells]
    times: Floats
    awake: dict[str, Mask]
    """By area, whether someone is awake there."""
    asleep: dict[str, Mask]
    known: Mask

    def history(self) -> list[Change]:
        """Return the sensors' changes. Spells that overlap are one."""
        changes: list[Change] = []
        for entity, spells in self.spells.items():
            own = [(float(self.times[0]) - STEP, entity, "off")]
            for start, end in sorted(spells):
                if start <= own[-1][0]:
                    own[-1] = (max(end, own[-1][0]), entity, "off")
                else:
                    own += [(start, entity, "on"), (end, entity, "off")]
            changes += own
        return sorted(changes)

    def with_partner(self, days: int) -> Self:
        """Add a second person, who lives the first one's life some days later."""
        steps = len(self.times) // (DAY // STEP) * (DAY // STEP)
        start, period = float(self.times[0]), steps * STEP

        def both(marks: Mask) -> Mask:
            return marks[:steps] | np.roll(marks[:steps], days * DAY // STEP)

        def later(spells: Spells) -> Iterator[tuple[float, float]]:
            for first, last in spells:
                if start <= first < start + period:
                    moved = start + (first - start + days * DAY) % period
                    yield moved, moved + last - first

        return replace(
            self,
            spells={key: [*spells, *later(spells)] for key, spells in self.spells.items()},
            times=self.times[:steps],
            awake={area: both(marks) for area, marks in self.awake.items()},
            asleep={area: both(marks) for area, marks in self.asleep.items()},
            known=~both(~self.known),
        )

    def with_pet(self, rng: np.random.Generator) -> Self:
        """Set most motion sensors off at random, and give one room a radar with ghosts."""
        spells, first, last = dict(self.spells), self.times[0], self.times[-1]

        def blips(per_hour: float, seconds: float) -> Spells:
            count = rng.poisson(per_hour * (last - first) / HOUR)
            return [(at, at + seconds) for at in rng.uniform(first, last, count).tolist()]

        motion = [entity for entity in self.home.entities if entity.device_class != "door"]
        beside = max(motion, key=lambda entity: self.awake.get(entity.area, np.zeros(1)).sum())
        radar = Entity("binary_sensor.radar", "binary_sensor.radar", beside.area, "", "occupancy")
        for entity in motion:
            if not self.asleep.get(entity.area, np.zeros(1)).mean() > 0.15 or rng.random() < 0.2:
                spells[entity.id] = spells[entity.id] + blips(
                    rng.uniform(0, 0.8), rng.uniform(30, 90)
                )
        if rng.random() < 0.4:
            return replace(self, spells=spells)
        spells[radar.id] = self.spells[beside.id] + blips(rng.uniform(0.5, 4), rng.uniform(15, 45))
        home = replace(self.home, entities=(*self.home.entities, radar))
        return replace(self, home=home, spells=spells)

    def with_holds(self, rng: np.random.Generator) -> Self:
        """Let each motion sensor hold for up to a few minutes longer."""
        spells = dict(self.spells)
        for entity in self.home.entities:
            if entity.device_class != "door":
                more = rng.exponential(120)
                spells[entity.id] = [(start, end + more) for start, end in spells[entity.id]]
        return replace(self, spells=spells)


def read_flat(folder: Path) -> tuple[Flat, Flat]:
    """Read a home folder with `extra/rooms.csv`. The second flat has the sensors of `extra/wide.csv`."""
    source = read_source(folder)
    stays = [
        Label(_seconds(row["start"]), _seconds(row["end"]), row["area"])
        for row in _rows(folder / "extra/rooms.csv")
    ]
    times = np.arange(source.labels[0].start, source.labels[-1].end, STEP)
    place, doing = (
        np.array([*(label.activity for label in labels), ""])[label_indices(labels, times)]
        for labels in (stays, source.labels)
    )
    areas = [area.id for area in source.home.areas]
    flat = Flat(
        source.home,
        _spells(source.history),
        times,
        {area: (place == area) & ~np.isin(doing, ["", SLEEPING]) for area in areas},
        {area: (place == area) & (doing == SLEEPING) for area in areas},
        (place != "") & (doing != ""),
    )
    wide = _rows(folder / "extra/wide.csv")
    changes = ((_seconds(row["last_changed"]), row["entity_id"], row["state"]) for row in wide)
    return flat, replace(flat, spells=_spells(changes))


def _spells(changes: Iterable[Change]) -> dict[str, Spells]:
    found, since = defaultdict[str, Spells](list), dict[str, float]()
    for time, entity, state in changes:
        if state == "on":
            since.setdefault(entity, time)
        elif entity in since:
            found[entity].append((since.pop(entity), time))
    return found


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _seconds(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()

"""The benchmark's simulated home: 200 entities in 12 areas, and 2 million changes in 30 days."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from custom_components.home_activity.engine.types.home import DAY, Area, Change, Entity, Home

from ..demo.simulation import simulate

ENTITIES, AREAS, CHANGES_A_DAY = 200, 12, 66_667
START = 1_767_571_200
"""A Monday's midnight, for measurements that need no present."""

_MORE_AREAS = ("Guest room", "Garage", "Utility room", "Garden")

# Domain, device class, unit, and how often it changes compared with the others.
_KINDS = (
    ("sensor", "power", "W", 30),
    ("sensor", "temperature", "°C", 4),
    ("sensor", "humidity", "%", 4),
    ("sensor", "illuminance", "lx", 10),
    ("sensor", "energy", "kWh", 5),
    ("binary_sensor", "motion", "", 4),
    ("binary_sensor", "window", "", 0.2),
    ("light", "", "", 0.2),
    ("switch", "", "", 0.2),
)


class LargeHome:
    """The demo's home, filled up with more entities. It is a `History`, made a day at a time.

    The further entities are busier while their room is in use, so that training cannot just
    ignore them all, which would make every figure look better. With more `entities`, there are
    more rooms and more changes in proportion.
    """

    def __init__(self, days: int, start: float = START, entities: int = ENTITIES) -> None:
        self.days, self._small = days, simulate(start, days)
        self._changes_a_day = CHANGES_A_DAY * entities // ENTITIES
        self.start, self.end, self.labels = start, start + days * DAY, self._small.labels
        small = self._small.home
        numbered = (f"Room {n}" for n in range(AREAS, AREAS * entities // ENTITIES))
        names = (*_MORE_AREAS, *numbered)
        areas = small.areas + tuple(Area(name.lower().replace(" ", "_"), name) for name in names)
        rooms = [area.id for area in areas if not area.resident]
        self._more = [
            _entity(index, rooms[index % len(rooms)])
            for index in range(entities - len(small.entities))
        ]
        self.home: Home = replace(small, entities=small.entities + tuple(self._more), areas=areas)

    def __iter__(self) -> Iterator[Change]:
        rng = np.random.default_rng(0)
        shares = np.array([_KINDS[index % len(_KINDS)][3] for index in range(len(self._more))])
        counts = np.zeros(len(self._more), int)
        small = self._small.changes
        for start in np.arange(self.start, self.end, DAY).tolist():
            day = small[bisect_left(small, (start,)) : bisect_left(small, (start + DAY,))]
            motion = {
                room: np.array([time for time, entity, _ in day if entity == sensor])
                for room in {entity.area for entity in self._more}
                for sensor in [f"binary_sensor.{room}_motion"]
            }
            today = rng.multinomial(self._changes_a_day - len(day), shares / shares.sum())
            for entity, count, before in zip(self._more, today, counts, strict=True):
                times = start + rng.uniform(0, DAY, count)
                busy = np.zeros(count, bool)
                if len(near := motion[entity.area]):
                    busy[: count // 2] = True
                    times[busy] = rng.choice(near, count // 2) + rng.uniform(0, 60, count // 2)
                order = np.argsort(times)
                moments = times[order].clip(max=start + DAY - 1).round(3).tolist()
                states = _states(entity, busy[order].tolist(), int(before))
                day += zip(moments, [entity.id] * count, states, strict=True)
            counts += today
            yield from sorted(day, key=lambda change: change[0])


def _entity(index: int, room: str) -> Entity:
    domain, kind, unit, _ = _KINDS[index % len(_KINDS)]
    entity_id = f"{domain}.{room}_{kind or domain}_{index}"
    state_class = "total_increasing" if kind == "energy" else "measurement" if unit else ""
    return Entity(entity_id, entity_id, room, "", kind, unit, state_class)


def _states(entity: Entity, busy: list[bool], before: int) -> list[str]:
    """Return states that each differ from the last, going on from `before` earlier ones."""
    steps = range(before, before + len(busy))
    if not entity.unit:
        return ["on" if step % 2 else "off" for step in steps]
    if entity.state_class == "total_increasing":
        return [f"{step / 100:.2f}" for step in steps]
    return [f"{20 + 8 * b + step * 7 % 19 / 10:.1f}" for step, b in zip(steps, busy, strict=True)]

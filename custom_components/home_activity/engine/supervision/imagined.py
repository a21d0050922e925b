"""Generic days played on a home's own entities, to start from when there is no history."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from ..meaning.classes import OPENINGS
from ..meaning.roles import ROOMS_OF, USED_FOR, Role
from ..meaning.sensors import Sensor, sensors_of
from ..types.home import AWAY, DAY, HOUR, MINUTE, OTHER, SLEEPING, Change, Home, Label

IMAGINED_DAYS = 6

_LEFT_OUT = (
    Role.VACUUM, Role.WHEREABOUTS, Role.CHARGING, Role.FOCUS, Role.WIFI, Role.ART_MODE, Role.GUESTS,
    Role.SLEEP, Role.SCREEN, Role.ALARM,
)  # fmt: skip
_MINUTES = {
    AWAY: (45, 300),
    "cooking": (10, 35),
    "bathroom": (3, 12),
    "showering": (6, 15),
    "working": (30, 120),
    "watching_tv": (30, 120),
    OTHER: (10, 60),
}
_READINGS = {
    Role.COOKER: ((0, 4), (400, 2_500)),
    Role.FOOD: ((0, 4), (800, 2_200)),
    Role.TV: ((0, 12), (45, 160)),
    Role.DESK: ((0, 12), (40, 160)),
    Role.STEAM: ((50, 56), (72, 92)),
    Role.SHOWER: ((0, 0), (5, 12)),
    Role.BASIN: ((0, 0), (2, 8)),
    Role.MOTION: ((450, 550), (700, 1_000)),
}
"""The ranges at rest and in use: watts, humidity, litres a minute, and CO2 for motion."""


@dataclass(frozen=True, slots=True)
class _Scene:
    label: Label
    room: str


def imagined_days(home: Home, start: float) -> tuple[list[Change], list[Label]]:
    """Return the changes and the household's labels of `IMAGINED_DAYS` days from `start`."""
    rng, end = Random(0), start + IMAGINED_DAYS * DAY
    sensors = [sensor for sensor in sensors_of(home) if sensor.role not in _LEFT_OUT]
    scenes = list(_scenes(sensors, ZoneInfo(home.time_zone), start, end, rng))
    changes = []
    for sensor in sensors:
        stretches = [stretch for scene in scenes for stretch in _stretches(sensor, scene, rng)]
        changes += [change for change in _changes(sensor, start, stretches, rng) if change[0] < end]
    return sorted(changes, key=lambda change: change[0]), [scene.label for scene in scenes]


def _scenes(
    sensors: list[Sensor], zone: ZoneInfo, start: float, end: float, rng: Random
) -> Iterator[_Scene]:
    rooms, roles = {sensor.room_kind for sensor in sensors}, {sensor.role for sensor in sensors}
    possible = {activity for role, activity in USED_FOR.items() if role in roles}
    possible |= {name for name in ("cooking", "bathroom", "working") if rooms & set(ROOMS_OF[name])}
    possible |= {AWAY, SLEEPING, OTHER}
    now = start
    for activity, until in _plan(zone, start, rng):
        if now >= end:
            return
        if until > now:
            activity = activity if activity in possible else OTHER
            choices = [room for room in ROOMS_OF.get(activity, ()) if room in rooms]
            label = Label(now, min(until, end), activity)
            yield _Scene(label, rng.choice(choices) if choices else "")
            now = until


def _plan(zone: ZoneInfo, start: float, rng: Random) -> Iterator[tuple[str, float]]:
    """Yield activities and their ends, in no fixed order: only sleep keeps to the clock."""
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while True:
        midnight = datetime.combine(day, time(), zone).timestamp()
        now = midnight + rng.uniform(6, 9) * HOUR
        yield SLEEPING, now
        bedtime = midnight + rng.uniform(22, 24.5) * HOUR
        while now < bedtime:
            block = [*_MINUTES, "cooking", "bathroom", "bathroom", OTHER, OTHER, OTHER]
            for activity in rng.sample(block, len(block)):
                length = rng.uniform(*_MINUTES[activity]) * MINUTE
                if now < bedtime and (activity != AWAY or now + length < bedtime):
                    now += length
                    yield activity, now
        if rng.random() < 0.5:
            now += rng.uniform(1.5, 4) * HOUR
            yield SLEEPING, now
            yield "bathroom", now + 4 * MINUTE
        day += timedelta(days=1)


def _stretches(sensor: Sensor, scene: _Scene, rng: Random) -> Iterator[tuple[float, float]]:
    """Yield the stretches of a scene for which a sensor is on."""
    start, end, activity = scene.label.start, scene.label.end, scene.label.activity
    here, opens = sensor.room_kind == scene.room, sensor.entity.device_class in OPENINGS
    if sensor.role is Role.PERSON:
        if activity != AWAY:
            yield start, end
    elif sensor.role is Role.EXIT:
        if activity == AWAY:
            yield from ((start, start + 8), (end - 10, end - 2))
    elif sensor.role in USED_FOR and not opens:
        if activity == USED_FOR[sensor.role] and (
            sensor.role is not Role.COOKER or rng.random() < 0.6
        ):
            yield start, end
    elif not here or (sensor.role in USED_FOR and activity != USED_FOR[sensor.role]):
        return
    elif activity == SLEEPING:
        if sensor.role in (Role.MOTION, Role.DOOR, Role.LIGHT):
            yield start, start + 30
    elif sensor.role in (Role.LIGHT, Role.SEAT):
        if rng.random() < 0.6:
            yield start, end
    elif sensor.role is Role.DOOR:
        yield from ((start, start + 5), (end - 8, end - 3))
    else:
        moving, busy = (
            sensor.role is Role.MOTION,
            activity in ("cooking", "bathroom", "showering"),
        )
        pause = (60 if moving else 300) * (1 if busy else 4)
        at = start + (0 if moving else rng.expovariate(1 / pause))
        while at < end:
            length = rng.uniform(5, 120 if moving else 20)
            yield at, min(at + length, end)
            at += length + rng.expovariate(1 / pause)


def _changes(
    sensor: Sensor, start: float, stretches: list[tuple[float, float]], rng: Random
) -> list[Change]:
    states = {start: _states(sensor, rng)[0]}
    for first, last in stretches:
        off, on = _states(sensor, rng)
        # An event entity's state is the time of its last event.
        pressed = sensor.entity.domain == "event"
        states |= {first: str(first)} if pressed else {first: on, last: off}
    changes: list[Change] = []
    for at, state in sorted(states.items()):
        if at >= start and (not changes or changes[-1][2] != state):
            changes.append((at, sensor.entity.id, state))
    return changes


def _states(sensor: Sensor, rng: Random) -> tuple[str, str]:
    """Return one of the ways in which Home Assistant spells this sensor at rest and in use."""
    match sensor.entity.domain:
        case "person" | "device_tracker":
            return "not_home", "home"
        case "lock":
            return "locked", "unlocked"
        case "media_player":
            return rng.choice(("off", "off", "idle", "standby")), rng.choice(("on", "playing"))
        case "sensor":
            rest, use = _READINGS[sensor.role]
            scale = 1000 if sensor.entity.unit == "kW" else 1
            return str(rng.randint(*rest) / scale), str(rng.randint(*use) / scale)
    return "off", "on"

"""The occupancy model of a home that has no history: its signals, its rooms and their priors."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType

import numpy as np

from ..meaning.classes import OPENINGS, class_of
from ..meaning.roles import WASHROOMS, Role
from ..meaning.rooms import room_kinds
from ..meaning.sensors import Sensor, sensors_of
from ..parameters import occupancy as params
from ..types.arrays import Floats
from ..types.home import HOUSEHOLD, Home
from .model import CONTEXTS, OUTCOMES, RECENT, Occupancy, Room, Signal, Situation, State

PHONE_ROLES = ("charging", "focus", "whereabouts")
"""These tell of their owner, and of no room."""

_NONE: Mapping[str, bool] = MappingProxyType({})
_TOUCHED = (Role.DOOR, Role.FOOD, Role.HANDLED, Role.EXIT)
_ONE_A_ROOM = (Role.LIGHT, Role.TV, Role.DESK, Role.COOKER, Role.SHOWER, Role.EXIT)
_BODY = ("motion", "seat")  # One radar can give both, and is still one witness.
_NEEDED = ("motion", "exit", "bed", "tv", "shower", *PHONE_ROLES)
_DEFINES = {"tv": Situation.WATCHING, "shower": Situation.SHOWERING, "desk": Situation.WORKING}
_NOT_SIGNALS = (
    Role.PERSON,
    Role.VACUUM,
    Role.WIFI,
    Role.ART_MODE,
    Role.GUESTS,
    Role.SLEEP,
    Role.SCREEN,
    Role.ALARM,
)
_ELSEWHERE = (Situation.ELSEWHERE, Situation.VACANT)
_OUTSIDE = (*_ELSEWHERE, Situation.QUIET, Situation.AWAY, Situation.PET)


def prior_occupancy(
    home: Home, unused: Collection[str] = (), resting: Mapping[str, bool] = _NONE
) -> Occupancy:
    """Return the model to start from, without the `unused` entities.

    `resting` says of some inner doors whether they stand open while their room is not in use.
    """
    groups: defaultdict[tuple[str, str, str], list[Sensor]] = defaultdict(list)
    # Ordered by entity id alone, so that an exported home gives the same model.
    for sensor in sorted(sensors_of(home), key=lambda sensor: sensor.entity.entity_id):
        role = Role.SHOWER if sensor.role is Role.STEAM else sensor.role
        name = role.name.lower()
        if role in _NOT_SIGNALS or sensor.entity.id in unused:
            continue
        if name in PHONE_ROLES and sensor.resident == HOUSEHOLD:
            continue
        if role in _ONE_A_ROOM and not (role is Role.COOKER and _is_pulse(sensor)):
            source = ""
        else:
            source = sensor.entity.id if _is_pulse(sensor) else sensor.witness
        groups[sensor.entity.area, name, source].append(sensor)
    pulses = Counter(key[0] for key, members in groups.items() if all(map(_is_pulse, members)))
    motions = Counter(area for area, name, _ in groups if name == "motion")
    devices = Counter(members[0].witness for key, members in groups.items() if key[1] in _BODY)
    signals = []
    for (area, name, _), members in groups.items():
        rests_open = resting.get(members[0].entity.id)
        pulse = rests_open is None and all(map(_is_pulse, members))
        one_of_many = pulse and name not in _NEEDED and pulses[area] >= params.MANY_PULSES
        signal = Signal(
            tuple(sensor.entity.id for sensor in members),
            name,
            area,
            members[0].resident,
            pulse,
            np.empty(0),
            weight=1 / devices[members[0].witness] if name in _BODY else 1.0,
            inverted=bool(rests_open),
            optional=area in motions and name not in _NEEDED and not one_of_many,
            defines=Situation.COOKING if one_of_many else _DEFINES.get(name),
        )
        signals.append(replace(signal, rates=_rates(signal, pulses[area], motions[area])))
    doors = tuple(key for signal in signals if signal.role == "exit" for key in signal.entities)
    sleep = np.array(params.SLEEP, np.float32)
    return Occupancy(
        tuple(signals), tuple(_rooms(home, signals, sleep)), doors, sleep, params.PET_ENTRY
    )


def _is_pulse(sensor: Sensor) -> bool:
    """Say whether only a sensor's changes count, as it may be left either way."""
    opens = class_of(sensor.entity) in OPENINGS and sensor.role is not Role.SHOWER
    return sensor.role in _TOUCHED or opens or sensor.momentary


def _chances(
    signal: Signal, situation: Situation, pulses: int, motions: int
) -> tuple[float, float]:
    """Return the chance that a signal starts, and that it stays on, among so many in its room."""
    is_inside = situation not in _OUTSIDE
    if signal.role == "exit":
        start = stay = params.EXIT_RATES.get(situation, params.EXIT_RATES[""])
    elif signal.pulse and signal.role != "motion":
        start = stay = params.PULSE_RATES.get(situation, params.PULSE_RATES[""]) / pulses
        if motions and situation is signal.defines:
            start *= params.COOKING_IN_SIGHT
    else:
        start, stay = params.RATES[signal.role].get(situation, params.RATES[signal.role][""])
    if signal.role == "motion" and is_inside:
        start /= motions**params.SEVERAL_MOTIONS
    return start * params.OPTIONAL if signal.optional and is_inside else start, stay


def _rates(signal: Signal, pulses: int, motions: int) -> Floats:
    found = np.empty((len(Situation), CONTEXTS, OUTCOMES), np.float32)
    for rates, situation in zip(found, Situation, strict=True):
        start, stay = _chances(signal, situation, pulses, motions)
        active = np.array(
            [start, np.clip(start, *params.RECENT_RATES), stay, max(stay, params.LONG_RATE)]
        )
        if situation is Situation.AWAY:
            active[RECENT] = params.RECENT_WHILE_AWAY
        late = params.OVERTAKEN_ELSEWHERE if situation in _ELSEWHERE else params.OVERTAKEN_HERE
        rates[:] = np.stack([1 - active, active * (1 - late), active * late], axis=1)
    return found


def _rooms(home: Home, signals: Iterable[Signal], sleep: Floats) -> Iterable[Room]:
    roles: defaultdict[str, set[str]] = defaultdict(set)
    for signal in signals:
        if signal.role not in PHONE_ROLES:
            roles[signal.area].add(signal.role)
    kinds, owners = room_kinds(home.entities, home.areas), {a.id: a.resident for a in home.areas}
    for area, found in roles.items():
        if (kind := kinds[area]) != "outdoor" and found != {"exit"}:
            watched, way_out = "motion" in found, found >= {"motion", "exit"}
            yield Room(area, kind, _states(kind, found), sleep, watched, way_out, owners[area])


def _states(kind: str, roles: Collection[str]) -> tuple[State, ...]:
    if kind in WASHROOMS:
        return (State.WASHING, State.BATHING, *[State.SHOWERING] * ("shower" in roles))
    stays = any(role in roles for role in ("motion", "seat", "bed", "light", "tv", "desk"))
    possible = {
        State.PASSING: True,
        State.STILL: stays and kind not in ("hall", "office"),
        State.RESTING: stays and kind in ("living_room", "bedroom"),
        State.NAPPING: stays and kind == "living_room" and "bed" not in roles,
        State.ASLEEP: kind == "bedroom" or "bed" in roles,
        State.COOKING: kind == "kitchen" or "cooker" in roles,
        State.WORKING: kind == "office" or "desk" in roles,
        State.WATCHING: "tv" in roles,
    }
    return tuple(state for state in State if possible.get(state))

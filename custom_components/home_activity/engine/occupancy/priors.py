"""The occupancy model of a home before any learning: its signals, and their usual rates."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ..meaning.classes import OPENINGS, class_of
from ..meaning.groups import spanning_groups
from ..meaning.roles import ROOMS_OF, USED_FOR, WASHROOMS, Role
from ..meaning.rooms import Uses, room_uses
from ..meaning.sensors import Sensor, sensors_of
from ..parameters import sensors as params
from ..parameters.habits import PET_ENTRY, SLEEP
from ..parameters.learning import LEAST_RATE
from ..types.arrays import Floats
from ..types.home import HOUSEHOLD, Home
from .model import (
    CONTEXTS,
    DOORWAY,
    OUTCOMES,
    PHONE_ROLES,
    PRESENCE_ROLES,
    RECENT,
    SHUT_IN,
    Occupancy,
    Signal,
    Situation,
)
from .rooms import make_rooms

_TOUCHED = (Role.DOOR, Role.FOOD, Role.HANDLED, Role.EXIT)
_ONE_A_ROOM = (Role.LIGHT, Role.TV, Role.DESK, Role.COOKER, Role.SHOWER, Role.EXIT)
_NEEDED = ("motion", DOORWAY, "exit", "bed", "tv", "shower", *PHONE_ROLES)
_DEFINES = {"tv": Situation.WATCHING, "shower": Situation.SHOWERING, "desk": Situation.WORKING}
_NOT_SIGNALS = (
    Role.PERSON, Role.VACUUM, Role.WIFI, Role.ART_MODE, Role.GUESTS, Role.WHEREABOUTS, Role.ALARM,
)  # fmt: skip
_ELSEWHERE = (Situation.ELSEWHERE, Situation.VACANT)
_OUTSIDE = (*_ELSEWHERE, Situation.QUIET, Situation.AWAY, Situation.PET)


@dataclass(frozen=True, slots=True)
class Quirks:
    """What a history has shown of some entities, by their ids."""

    useless: Collection[str] = ()
    """Those that never start, or only repeat another."""
    rests_open: Mapping[str, bool] = field(default_factory=dict)
    """Inner doors that stand one way unless their room is in use, and whether that is open."""
    half_blind: Collection[str] = ()
    """Motion sensors that see people come in, and little of what they do then."""
    shuts_in: Collection[str] | None = None
    """The areas whose doors are the only way in. Until that is known, the washrooms are."""


def prior_occupancy(home: Home, quirks: Quirks = Quirks()) -> Occupancy:
    """Return the model to start from."""
    sensors, uses = sensors_of(home), room_uses(home.entities, home.areas)
    groups = _group(sensors, uses, {*quirks.useless, *spanning_groups(home)}, quirks.half_blind)
    pulses = Counter(key[0] for key, members in groups.items() if all(map(_is_pulse, members)))
    motions = Counter(area for area, name, *_ in groups if name == "motion")
    alike = Counter((area, name) for area, name, *_ in groups)
    devices = Counter(group[0].witness for key, group in groups.items() if key[1] in PRESENCE_ROLES)

    signals = []
    for (area, name, resident, _), members in groups.items():
        rests_open = quirks.rests_open.get(members[0].entity.id)
        pulse = rests_open is None and all(map(_is_pulse, members))
        one_of_many = pulse and name not in _NEEDED and pulses[area] >= params.MANY_PULSES
        signal = Signal(
            tuple(sensor.entity.id for sensor in members),
            name,
            area,
            resident,
            pulse,
            np.empty(0),
            # One radar can give both motion and a seat, and is still one witness.
            weight=1 / devices[members[0].witness] if name in PRESENCE_ROLES else 1.0,
            inverted=bool(rests_open),
            optional=area in motions and name not in _NEEDED and not one_of_many,
            defines=Situation.COOKING if one_of_many else _DEFINES.get(name),
        )
        signals.append(
            replace(signal, rates=_rates(signal, pulses[area], motions[area], alike[area, name]))
        )
    for area in dict.fromkeys(s.area for s in signals if s.role == "door" and s.area in motions):
        if uses[area][0] in WASHROOMS if quirks.shuts_in is None else area in quirks.shuts_in:
            signal = Signal((), SHUT_IN, area, HOUSEHOLD, pulse=False, rates=np.empty(0))
            signals.append(replace(signal, rates=_rates(signal, 0, 0, 1)))

    doors = tuple(key for signal in signals if signal.role == "exit" for key in signal.entities)
    is_tracked = any(sensor.role is Role.WHEREABOUTS for sensor in sensors)
    rooms = make_rooms(home, uses, signals, is_tracked=is_tracked)
    return Occupancy(tuple(signals), rooms, doors, np.array(SLEEP, np.float32), PET_ENTRY)


def _group(
    sensors: list[Sensor],
    uses: Mapping[str, Uses],
    left_out: Collection[str],
    half_blind: Collection[str],
) -> dict[tuple[str, str, str, str], list[Sensor]]:
    """Return the sensors of each signal, by its area, role, resident and source."""
    groups = defaultdict[tuple[str, str, str, str], list[Sensor]](list)
    # Ordered by entity id alone, so that an exported home gives the same model.
    for sensor in sorted(sensors, key=lambda sensor: sensor.entity.entity_id):
        role = Role.SHOWER if sensor.role is Role.STEAM else sensor.role
        name = DOORWAY if sensor.entity.id in half_blind else role.name.lower()
        if role in _NOT_SIGNALS or sensor.entity.id in left_out:
            continue
        if name in PHONE_ROLES and sensor.resident == HOUSEHOLD:
            continue
        if role in _ONE_A_ROOM and not (role is Role.COOKER and _is_pulse(sensor)):
            source = ""
        else:
            source = sensor.entity.id if _is_pulse(sensor) else sensor.witness
        groups[_place(sensor, uses), name, sensor.resident, source].append(sensor)
    return groups


def _place(sensor: Sensor, uses: Mapping[str, Uses]) -> str:
    """Return where a sensor stands. An own bed in no area stands in the home's only bedroom."""
    entity = sensor.entity
    if entity.room in uses:
        return entity.room
    kinds = ROOMS_OF.get(USED_FOR.get(sensor.role, ""), ()) if sensor.resident else ()
    fitting = [area for area, own in uses.items() if {*own} & {*kinds}]
    return fitting[0] if len(fitting) == 1 else entity.area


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
    elif signal.pulse and signal.role not in ("motion", DOORWAY):
        start = stay = params.PULSE_RATES.get(situation, params.PULSE_RATES[""]) / pulses
        if motions and situation is signal.defines:
            start *= params.COOKING_IN_SIGHT
    else:
        start, stay = params.RATES[signal.role].get(situation, params.RATES[signal.role][""])
    if signal.role == "motion" and is_inside:
        start /= motions**params.SEVERAL_MOTIONS
    return start * params.OPTIONAL if signal.optional and is_inside else start, stay


def _rates(signal: Signal, pulses: int, motions: int, alike: int) -> Floats:
    found = np.empty((len(Situation), CONTEXTS, OUTCOMES), np.float32)
    for rates, situation in zip(found, Situation, strict=True):
        start, stay = _chances(signal, situation, pulses, motions)
        if signal.role == "bed" and situation is Situation.ASLEEP:
            start /= alike**params.SEVERAL_BEDS
        is_present = signal.role == "motion" and situation not in (*_OUTSIDE, Situation.ASLEEP)
        long_stay = max(stay, params.LONG_PRESENCE if is_present else params.LONG_RATE)
        if situation is Situation.VACANT and signal.role in (SHUT_IN, "bed"):
            long_stay = stay
        active = np.array([start, np.clip(start, *params.RECENT_RATES), stay, long_stay])
        if situation is Situation.AWAY:
            active[RECENT] = params.RECENT_WHILE_AWAY
        late = np.full(CONTEXTS, LEAST_RATE)
        late[: len(signal.overtaken_in)] = (
            params.OVERTAKEN_ELSEWHERE if situation in _ELSEWHERE else params.OVERTAKEN_HERE
        )
        rates[:] = np.stack([1 - active, active * (1 - late), active * late], axis=1)
    return found

"""Which activities a home's sensors can show without labels, and what would help most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..types.home import AWAY, SLEEPING, Home
from .roles import BY_HAND, RESTING, WASHROOMS, Role
from .rooms import room_uses
from .sensors import Sensor, sensors_of


class Missing(StrEnum):
    """A sensor that a home lacks."""

    FRONT_DOOR_CONTACT = "front_door_contact"
    BEDROOM_MOTION = "bedroom_motion"
    KITCHEN_MOTION = "kitchen_motion"
    BATHROOM_MOTION = "bathroom_motion"
    LIVING_ROOM_MOTION = "living_room_motion"
    BATHROOM_HUMIDITY = "bathroom_humidity"
    BED_SENSOR = "bed_sensor"
    TV = "tv"
    DESK_PLUG = "desk_plug"
    COOKER_PLUG = "cooker_plug"


@dataclass(frozen=True, slots=True)
class Advice:
    """A sensor to add, the id of its area if the home has one, and the activity it helps to show."""

    sensor: Missing
    area: str
    activity: str


@dataclass(frozen=True, slots=True)
class Coverage:
    """What a home can tell. With every sensor that would help, there is no `advice`."""

    shown: tuple[str, ...]
    not_shown: tuple[str, ...]
    advice: Advice | None


_SIGNS_OF_LIFE = (Role.MOTION, *RESTING, *BY_HAND)


def coverage_of(home: Home) -> Coverage:
    """Return what a home's sensors can show, going by their roles and rooms."""
    sensors = sensors_of(home)
    shown = _shown(sensors)
    uses = room_uses(home.entities, home.areas)
    advice = (
        Advice(sensor, next((area for area in uses if room in uses[area]), ""), activity)
        for sensor, room, activity in _missing(sensors, shown)
    )
    return Coverage(
        tuple(activity for activity, seen in shown.items() if seen),
        tuple(activity for activity, seen in shown.items() if not seen),
        next(advice, None),
    )


def _has(sensors: Sequence[Sensor], roles: Sequence[Role], *rooms: str) -> bool:
    found = (one.uses for one in sensors if one.role in roles)
    return any(not rooms or set(rooms).intersection(uses) for uses in found)


def _shown(sensors: Sequence[Sensor]) -> dict[str, bool]:
    life = _has(sensors, _SIGNS_OF_LIFE)
    away = _has(sensors, [Role.PERSON]) or (life and _has(sensors, [Role.EXIT]))
    in_bedroom = _has(sensors, [Role.BED]) or _has(sensors, [Role.MOTION], "bedroom")
    showering = _has(sensors, [Role.SHOWER, Role.STEAM])
    return {
        AWAY: away,
        # A still home in which somebody is known to be is asleep, wherever the sensors are.
        SLEEPING: in_bedroom or (life and away),
        "cooking": _has(sensors, [Role.COOKER])
        or _has(sensors, [Role.MOTION, Role.FOOD], "kitchen"),
        "bathroom": showering or _has(sensors, _SIGNS_OF_LIFE, *WASHROOMS),
        "showering": showering,
        "working": _has(sensors, [Role.DESK]) or _has(sensors, [Role.MOTION], "office"),
        "watching_tv": _has(sensors, [Role.TV]),
    }


def _missing(
    sensors: Sequence[Sensor], shown: dict[str, bool]
) -> Iterator[tuple[Missing, str, str]]:
    """Yield each sensor that the home lacks, with its kind of room and activity, best first.

    `away` and `sleeping` come first, as they last longest and drive most automations.
    """

    def lacks(roles: Sequence[Role], *rooms: str) -> bool:
        return not _has(sensors, roles, *rooms)

    no_door, present = lacks([Role.EXIT]), (Role.MOTION, *RESTING)
    wanted = (
        (lacks(_SIGNS_OF_LIFE), Missing.LIVING_ROOM_MOTION, "living_room", SLEEPING),
        (not shown[AWAY], Missing.FRONT_DOOR_CONTACT, "hall", AWAY),
        (
            lacks([Role.BED]) and lacks(present, "bedroom"),
            Missing.BEDROOM_MOTION,
            "bedroom",
            SLEEPING,
        ),
        (no_door, Missing.FRONT_DOOR_CONTACT, "hall", AWAY),
        (not shown["cooking"], Missing.KITCHEN_MOTION, "kitchen", "cooking"),
        (not shown["bathroom"], Missing.BATHROOM_MOTION, "bathroom", "bathroom"),
        (lacks(present, "living_room"), Missing.LIVING_ROOM_MOTION, "living_room", SLEEPING),
        (not shown["showering"], Missing.BATHROOM_HUMIDITY, "bathroom", "showering"),
        (not shown["watching_tv"], Missing.TV, "living_room", "watching_tv"),
        (lacks([Role.BED]), Missing.BED_SENSOR, "bedroom", SLEEPING),
        (not shown["working"], Missing.DESK_PLUG, "office", "working"),
        (lacks([Role.COOKER]), Missing.COOKER_PLUG, "kitchen", "cooking"),
    )
    return ((sensor, room, activity) for lacking, sensor, room, activity in wanted if lacking)

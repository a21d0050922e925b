"""What sets an entity off, and how its numbers behave."""

from ..types.home import Entity
from .classes import PRESENCE, class_of
from .roles import Role, role_of
from .states import Kind, kind_of

_DRIFTING = frozenset({"temperature", "humidity", "pressure", "atmospheric_pressure"})
_DRIFTING_UNITS = frozenset({"°C", "°F", "K", "hPa", "mbar", "inHg"})
_SKEWED = frozenset({"power", "apparent_power", "illuminance"})
_SKEWED_UNITS = frozenset({"W", "VA", "lx"})


def senses_presence(entity: Entity) -> bool:
    """Say whether a body nearby is enough to set an entity off, be it a pet's."""
    is_classed = entity.domain == "binary_sensor" and bool(entity.device_class)
    return is_classed and class_of(entity) in PRESENCE


def marks_movement(entity: Entity) -> bool:
    """Say whether a change means that someone was there, rather than a timer or the weather."""
    return entity.domain in {"binary_sensor", "lock"} or kind_of(entity) is Kind.EVENT


def needs_a_person(entity: Entity) -> bool:
    """Say whether a change is more than motion, which a cat can set off, whatever its class."""
    return marks_movement(entity) and not vacuum_sets_off(entity)


def is_vacuum(entity: Entity) -> bool:
    """Say whether an entity is a robot that moves about the home while it is on."""
    return entity.domain == "vacuum"


def vacuum_sets_off(entity: Entity) -> bool:
    """Say whether a robot vacuum that passes turns an entity on. It weighs on no bed or seat."""
    if class_of(entity) not in PRESENCE:
        return entity.role == "motion" and entity.domain != "sensor"
    resting = role_of(entity, "other") in (Role.BED, Role.SEAT, Role.DESK)
    return class_of(entity) == "motion" or not resting


def drifts(entity: Entity) -> bool:
    """Say whether a number follows the weather and the seasons, so that only its moves count."""
    return entity.device_class in _DRIFTING or entity.unit in _DRIFTING_UNITS


def is_skewed(entity: Entity) -> bool:
    """Say whether a number is mostly small, and now and then a hundred times that."""
    return entity.device_class in _SKEWED or entity.unit in _SKEWED_UNITS

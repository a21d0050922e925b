"""What Home Assistant's states mean, for each kind of entity."""

import math
from enum import StrEnum

from ..types.home import Entity
from .vocabulary import readings
from .words import icon_words, name_of, remembered


class Kind(StrEnum):
    """How an entity's states are read."""

    BINARY = "binary"
    NUMERIC = "numeric"
    COUNTER = "counter"
    EVENT = "event"
    TEXT = "text"
    TIME = "time"
    """When an alarm clock will ring. It is kept, and is no input to the classifier."""


MISSING = frozenset({"unknown", "unavailable", ""})
HOME = "home"
NO_EVENT_YET = "unknown"
"""The state of a button that was never pressed. Its next state is a real press."""

MUSIC = "playing_music"
"""Stands for a media player's `playing` while what it plays is only heard."""

IN_TRANSIT = frozenset({"opening", "closing", "unlocking", "locking"})
"""States on the way to another. Each is read as the state that it leads to."""

_ON = frozenset({"on", "open", "opening", "unlocked", "unlocking"})
_OFF = frozenset({"off", "closed", "closing", "locked", "locking"})
_BUSY = frozenset({"playing", MUSIC, "buffering", "cleaning", "returning", "home"})
_HEARD = ("music", "track", "album", "artist", "podcast")

_DOMAIN_KINDS = {
    **dict.fromkeys(
        ("binary_sensor", "cover", "fan", "humidifier", "input_boolean", "light"),
        Kind.BINARY,
    ),
    **dict.fromkeys(("lock", "remote", "schedule", "switch", "valve"), Kind.BINARY),
    **dict.fromkeys(("button", "event", "input_button"), Kind.EVENT),
    **dict.fromkeys(
        ("alarm_control_panel", "climate", "device_tracker", "input_select"), Kind.TEXT
    ),
    **dict.fromkeys(("media_player", "person", "select", "sensor", "vacuum"), Kind.TEXT),
    **dict.fromkeys(("input_number", "number"), Kind.NUMERIC),
    "counter": Kind.COUNTER,
}
DOMAINS = frozenset(_DOMAIN_KINDS)

# These describe a device or the calendar, not the people around it.
_UNUSABLE_CLASSES = frozenset(
    {"battery", "connectivity", "date", "firmware", "identify", "monetary", "problem"}
    | {
        "restart",
        "signal_strength",
        "tamper",
        "timestamp",
        "update",
        "uptime",
        "voltage",
    }
)
_COUNTER_CLASSES = frozenset({"energy", "gas", "volume", "water"})
_COUNTER_UNITS = frozenset({"Wh", "kWh", "MWh", "L", "m³", "ft³", "gal"})


def kind_of(entity: Entity) -> Kind | None:
    """Return how to read an entity, or `None` if it cannot tell what people do."""
    if entity.device_class in ("timestamp", "") and _is_an_alarm_clock(entity):
        return Kind.TIME
    if entity.device_class in _UNUSABLE_CLASSES:
        return None
    if entity.domain != "sensor":
        return _DOMAIN_KINDS.get(entity.domain)
    if entity.state_class in {"total", "total_increasing"}:
        return Kind.COUNTER
    if entity.state_class:
        return Kind.NUMERIC
    if entity.device_class in _COUNTER_CLASSES or entity.unit in _COUNTER_UNITS:
        return Kind.COUNTER
    return Kind.NUMERIC if entity.unit else Kind.TEXT


@remembered
def _is_an_alarm_clock(entity: Entity) -> bool:
    if entity.domain != "sensor" or entity.unit:
        return False
    if entity.role == "alarm" or readings.NEXT_ALARM.search(name_of(entity)):
        return True
    named = readings.ALARM_CLOCK.search(name_of(entity)) or icon_words(entity.icon) == "alarm"
    return entity.device_class == "timestamp" and bool(named)


def is_off_when_unavailable(entity: Entity) -> bool:
    """Say whether an entity leaves the network when it is switched off, as televisions do."""
    return entity.domain == "media_player"


def effective_state(entity: Entity, state: str) -> str:
    """Return the state, or `off` where that is what `unavailable` means."""
    return "off" if state == "unavailable" and is_off_when_unavailable(entity) else state


def player_state(state: str, content_type: object) -> str:
    """Return a media player's state, given its attribute `media_content_type`."""
    return MUSIC if state in ("playing", "buffering") and content_type in _HEARD else state


def is_on(entity: Entity, state: str) -> bool | None:
    """Say whether an entity is on, open or in use, and `None` where its state does not tell."""
    if state in _ON:
        return True
    if state in _OFF:
        return False
    if state in MISSING or _DOMAIN_KINDS.get(entity.domain) is not Kind.TEXT:
        return None
    return state in _BUSY


def number(state: str) -> float | None:
    """Return a state's value, or `None` for text, `nan` and `inf`."""
    try:
        value = float(state)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def matches(entity: Entity, state: str, wanted: str = "") -> bool:
    """Say whether a state is the `wanted` one, or is on where none is named."""
    state = "playing" if state == MUSIC else state
    return state.casefold() == wanted.casefold() if wanted else bool(is_on(entity, state))


def is_out(state: str) -> bool:
    """Say whether a person's state is a known place other than home."""
    return state != HOME and state not in MISSING

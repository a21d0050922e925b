"""Device classes for a source that has none, from each entity's name and states."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from custom_components.home_activity.engine.meaning.classes import class_of, thing_name
from custom_components.home_activity.engine.meaning.devices import stem
from custom_components.home_activity.engine.meaning.relevance import why_unrelated
from custom_components.home_activity.engine.meaning.roles import role_of
from custom_components.home_activity.engine.meaning.states import MISSING, number
from custom_components.home_activity.engine.meaning.vocabulary import readings, things
from custom_components.home_activity.engine.types.arrays import Floats
from custom_components.home_activity.engine.types.home import MINUTE, Entity, History

from .entities import EntityRow

type _States = Sequence[tuple[float, str]]

_KEPT = 1_000
"""The first changes of each entity that are looked at."""

_FEWEST_USES = 10
_SHORTEST_HOLD, _LONGEST_HOLD = 10, 15 * MINUTE
_RANGES = {
    "battery": (0, 100),
    "humidity": (0, 100),
    "temperature": (-60, 600),
    "carbon_dioxide": (200, 20_000),
}
_MOST_KILOWATTS, _MOST_STANDBY_WATTS = 15, 20
_HEATERS = (things.COOKER, things.KETTLE, things.WASHER)


def with_device_classes(rows: Mapping[str, EntityRow], history: History) -> dict[str, EntityRow]:
    """Return the rows, with a device class wherever one is missing and can be told."""
    wanted = {key for key, row in rows.items() if not row.device_class}
    seen = defaultdict[str, list[tuple[float, str]]](list)
    for time, key, state in history if wanted else ():
        if key in wanted and len(seen[key]) < _KEPT:
            seen[key].append((time, state))
    return {key: _classed(row, seen[key]) if key in wanted else row for key, row in rows.items()}


def _classed(row: EntityRow, states: _States) -> EntityRow:
    entity = row.entity()
    if entity.domain == "sensor":
        known = [number(state) for _, state in states if state not in MISSING]
        values = np.array([value for value in known if value is not None])
        return _measured(row, values) if 2 * len(values) > len(known) else row
    found = class_of(entity)
    if not found and entity.domain == "binary_sensor" and _senses_motion(entity, states):
        found = "motion"
    return replace(row, device_class=found)


def _measured(row: EntityRow, values: Floats) -> EntityRow:
    """Give a number the class that its name says, if its values bear that out."""
    entity, steps = row.entity(), np.diff(values)
    found, name = class_of(entity), thing_name(entity)
    # A meter falls only when it is reset, perhaps once a day.
    counts_up = (steps < 0).sum() <= 0.2 * (steps > 0).sum()
    if found == "energy":
        counter = replace(
            row, device_class=found, state_class=row.state_class or "total_increasing"
        )
        return counter if counts_up else row
    heats = any(word.search(name) for word in _HEATERS)
    idles = 0 <= values.min() <= _MOST_STANDBY_WATTS < values.max()
    if not found and not row.unit and idles and not counts_up:
        is_plug = things.PLUG.search(name) or _is_only_an_appliance(entity)
        found = "power" if is_plug and not why_unrelated(entity) else ""
    low, high = _RANGES.get(found, (-np.inf, np.inf))
    if not low <= np.median(values) <= high:
        return row
    in_kilowatts = found == "power" and heats and 0.5 < values.max() < _MOST_KILOWATTS
    # One that was never used also stays that low, but not at the hundredths of standby in kW.
    in_kilowatts = in_kilowatts and values[values > 0].min() < 0.05
    return replace(row, device_class=found, unit=row.unit or ("kW" if in_kilowatts else ""))


def _is_only_an_appliance(entity: Entity) -> bool:
    """Say whether an id ends with an appliance, as `kettle` does and `oven_time_left` does not."""
    name = stem(entity)
    found = (hit for word in (*_HEATERS, things.TV, things.DESK) for hit in word.finditer(name))
    return any(hit.end() == len(name) for hit in found)


def _senses_motion(entity: Entity, states: _States) -> bool:
    """Say whether a binary sensor that is named for nothing turns on and off as motion does."""
    name = thing_name(entity)
    has_meaning = any(role_of(entity, (room,)) for room in ("kitchen", "bathroom"))
    others = (things.BELL, things.MAILBOX, things.WASHER, readings.SOUND, readings.OTHER_SEEN)
    if has_meaning or why_unrelated(entity) or any(word.search(name) for word in others):
        return False
    spans = [end - start for (start, state), (end, _) in pairwise(states) if state == "on"]
    if len(spans) < _FEWEST_USES or np.median(spans) > _LONGEST_HOLD:
        return False
    hold, brief, long = np.quantile(spans, [0.02, 0.2, 0.8])
    # It stays on for its hold time after a passer-by, never less, and longer while somebody stays.
    # A door shuts after any time at all, and a pump always after the same.
    return bool(hold >= _SHORTEST_HOLD and brief <= 1.6 * hold and long >= 1.05 * hold)

"""The rooms of the occupancy model, and what can go on in each."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import numpy as np

from ..meaning.roles import WASHROOMS
from ..meaning.rooms import Uses
from ..parameters.habits import SLEEP
from ..types.home import PEOPLE, Home
from .model import PHONE_ROLES, PRESENCE_ROLES, Room, Signal, State

_SHOW_A_STAY = ("motion", "seat", "bed", "light", "tv", "desk")


def make_rooms(
    home: Home, uses: Mapping[str, Uses], signals: Iterable[Signal], *, is_tracked: bool
) -> tuple[Room, ...]:
    """Return the indoor areas that have a signal, or all of them if a resident's room `is_tracked`."""
    roles = defaultdict[str, set[str]](set)
    for signal in signals:
        if signal.role not in PHONE_ROLES:
            roles[signal.area].add(signal.role)
    if is_tracked:
        for one in sorted(home.areas, key=lambda one: one.name):
            if not one.resident and one.id != PEOPLE:
                roles.setdefault(one.id, set())
    owners, rooms = {area.id: area.resident for area in home.areas}, []
    for area, found in roles.items():
        sensed = bool(found - {"exit"})
        if uses[area][0] != "outdoor" and (sensed or is_tracked):
            has_bed = "bedroom" in uses[area] or "bed" in found
            states = _states(uses[area], found if sensed else {"motion"}, has_bed)
            watched, way_out = "motion" in found, found >= {"motion", "exit"}
            sleep = np.array(SLEEP, np.float32)
            rooms.append(
                Room(
                    area,
                    uses[area],
                    states,
                    watched,
                    way_out,
                    sleep,
                    sensed,
                    owners[area],
                    has_bed,
                    float(has_bed),
                )
            )
    return tuple(rooms)


def _states(uses: Uses, roles: Collection[str], has_bed: bool) -> tuple[State, ...]:
    if uses[0] in WASHROOMS:
        return (State.WASHING, State.BATHING, *[State.SHOWERING] * ("shower" in roles))
    stays = any(role in roles for role in _SHOW_A_STAY)
    has_sofa = stays and "living_room" in uses
    # Where a kitchen is only a corner of the room, movement alone is no sign of cooking.
    has_kitchen_things = "kitchen" in uses and any(role in roles for role in ("food", "basin"))
    possible = {
        State.PASSING: True,
        State.STILL: stays and bool({*uses} - {"hall", "office"}),
        State.RESTING: has_sofa or (stays and "bedroom" in uses),
        State.LOUNGING: has_sofa,
        State.ASLEEP: has_bed or (has_sofa and any(role in roles for role in PRESENCE_ROLES)),
        State.ASLEEP_WITH_PET: has_bed,
        State.COOKING: uses[0] == "kitchen" or "cooker" in roles or has_kitchen_things,
        State.WORKING: uses[0] == "office" or "desk" in roles,
        State.WATCHING: "tv" in roles,
    }
    return tuple(state for state in State if possible.get(state))

"""Cut each sensor's changes into uses, and note where else something happened around each."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ..meaning.states import Kind, is_on, kind_of
from ..meaning.traits import marks_movement
from ..parameters import drift as params
from ..types.home import History, Home


@dataclass(slots=True)
class Use:
    """One burst of a sensor's changes. Areas are indices in `Home.areas`, and -1 is none."""

    area: int
    start: float
    end: float
    on_for: float = 0.0
    before: int = -1
    after: int = -1
    during: frozenset[int] = frozenset()


def find_uses(home: Home, history: History, now: float) -> list[list[Use]]:
    """Return the uses of each sensor that people set off. Lights and the like are only company."""
    areas = {area.id: index for index, area in enumerate(home.areas)}
    entities = [e for e in home.entities if e.area in areas and kind_of(e) is Kind.BINARY]
    numbers = {entity.id: number for number, entity in enumerate(entities)}
    uses: dict[int, list[Use]] = defaultdict(list)
    states: dict[int, tuple[bool | None, float]] = {}
    changes: list[tuple[float, int, int]] = []
    for time, key, state in history:
        if time > now:
            break
        if (number := numbers.get(key)) is None:
            continue
        entity = entities[number]
        on, (was, since) = is_on(entity, state), states.get(number, (None, time))
        if on == was:
            continue
        states[number] = on, time
        if on is None or was is None:
            continue
        if time - since > params.CHATTER_SECONDS or not changes or changes[-1][1] != number:
            changes.append((time, number, areas[entity.area]))
        if marks_movement(entity):
            own = uses[number]
            if not own or (on and time - own[-1].end > params.USE_PAUSE):
                own.append(Use(areas[entity.area], time, time))
            own[-1].end = time
            own[-1].on_for = max(own[-1].on_for, 0.0 if on else time - since)
    times, who, where = np.array(changes).reshape(-1, 3).T
    for number, own in uses.items():
        others, rooms = times[who != number], where[who != number].astype(int).tolist()
        for use in own:
            bounds = (
                -params.AROUND_USE,
                -params.DURING_USE,
                0,
                0,
                params.DURING_USE,
                params.AROUND_USE,
            )
            edges = np.repeat((use.start, use.end), 3) + bounds
            earliest, first, start, end, last, latest = np.searchsorted(others, edges).tolist()
            use.before = rooms[start - 1] if earliest < start else -1
            use.after = rooms[end] if end < latest else -1
            use.during = frozenset(rooms[first:last])
    return list(uses.values())

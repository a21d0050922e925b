"""How busy each sensor was over a day, to jog the memory."""

import math
from collections.abc import Container

from ..engine.meaning.states import MISSING, number
from ..engine.types.home import MINUTE, History

BIN = 5 * MINUTE
# A thermometer reports all day long. Only a step of this share of its day's range counts.
_NOTABLE_STEP = 0.2


def count_changes(
    history: History, entities: Container[str], start: float, end: float
) -> dict[str, list[int]]:
    """Return the changes per `BIN` of each entity that changed. It reads the history twice."""
    steps = _notable_steps(history)
    bins = math.ceil((end - start) / BIN)
    counts: dict[str, list[int]] = {}
    last: dict[str, str] = {}
    for time, key, state in history:
        if key not in entities:
            continue
        if state in MISSING:
            last.pop(key, None)
        elif _differs(last.setdefault(key, state), state, steps.get(key, 0.0)):
            last[key] = state
            if start <= time < end:
                if key not in counts:
                    counts[key] = [0] * bins
                counts[key][int((time - start) // BIN)] += 1
    return counts


def _notable_steps(history: History) -> dict[str, float]:
    ranges: dict[str, tuple[float, float]] = {}
    for _, key, state in history:
        if (value := number(state)) is not None:
            low, high = ranges.get(key, (value, value))
            ranges[key] = min(low, value), max(high, value)
    return {key: _NOTABLE_STEP * (high - low) for key, (low, high) in ranges.items()}


def _differs(old: str, new: str, step: float) -> bool:
    before, after = number(old), number(new)
    if before is None or after is None:
        return old != new
    return abs(after - before) > step

"""How busy each sensor was over a day, to jog the memory."""

import math
from array import array
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from ..engine.meaning.states import MISSING, number
from ..engine.types.home import MINUTE, History

BIN = 5 * MINUTE
# A thermometer reports all day long. Only a step of this share of its day's range counts.
_NOTABLE_STEP = 0.2


def count_changes(
    history: History, entities: Container[str], start: float, end: float
) -> dict[str, list[int]]:
    """Return the changes per `BIN` of each entity that changed."""
    times: dict[str, array[float]] = defaultdict(lambda: array("d"))
    states: dict[str, list[str]] = defaultdict(list)
    for time, key, state in history:
        if key in entities:
            times[key].append(time)
            states[key].append(state)
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * math.ceil((end - start) / BIN))
    for key, own in times.items():
        for index in _notable(states[key]):
            if start <= own[index] < end:
                counts[key][int((own[index] - start) // BIN)] += 1
    return dict(counts)


def _notable(states: Sequence[str]) -> Iterator[int]:
    """Yield the index of each state that differs enough from the last such one."""
    values = {state: value for state in set(states) if (value := number(state)) is not None}
    step = _NOTABLE_STEP * (max(values.values(), default=0) - min(values.values(), default=0))
    last = None
    for index, state in enumerate(states):
        if state in MISSING:
            last = None
        elif last is None:
            last = state
        elif (
            abs(values[state] - values[last]) > step
            if state in values and last in values
            else state != last
        ):
            last = state
            yield index

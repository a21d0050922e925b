"""Turn labels as they were given into labels to train on: in order, and none against another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise
from operator import attrgetter
from typing import Any

from ..types.home import AWAY, HOUSEHOLD, SLEEPING, Label, Resident
from .precedence import what_counts

_IN_ORDER = attrgetter("start", "resident")

type _Heap = list[tuple[Any, Label]]


def resolved(labels: Iterable[Label], residents: Sequence[Resident]) -> list[Label]:
    """Return the parts of the labels that count, by start.

    Where two labels of one resident disagree, the user's wins over a linked entity's, and then the
    later in `labels`. Nothing else depends on their order, or on a label being there twice.
    """
    by_resident: defaultdict[str, list[Label]] = defaultdict(list)
    for label in labels:
        by_resident[label.resident].append(label)
    apart = sorted((x for own in by_resident.values() for x in _apart(own)), key=_IN_ORDER)
    if HOUSEHOLD not in by_resident or len(by_resident) == 1:
        return apart
    return sorted(_counting(apart, residents), key=_IN_ORDER)


def _apart(labels: Sequence[Label]) -> list[Label]:
    """Return one resident's labels without overlaps. Those that overlap and agree become one."""
    waiting = sorted(enumerate(labels), key=lambda pair: -pair[1].start)
    running: _Heap = []
    by_activity: defaultdict[str, _Heap] = defaultdict(list)
    found: list[Label] = []
    for start, end in _periods(labels):
        while waiting and waiting[-1][1].start <= start:
            place, x = waiting.pop()
            heappush(running, ((bool(x.source), -place), x))
            merit = bool(x.source), -x.given, -x.weight, x.source, x.start, place
            heappush(by_activity[x.activity], (merit, x))
        if (winner := _first(running, start)) and (
            best := _first(by_activity[winner.activity], start)
        ):
            goes_on = found and best.start < start and _continues(found[-1], best, start)
            found.append(_part(best, found.pop().start if goes_on else start, end))
    return found


def _counting(labels: Sequence[Label], residents: Sequence[Resident]) -> Iterator[Label]:
    """Yield what is left of labels, which are by start and do not overlap for one resident."""
    waiting, running = list(reversed(labels)), list[Label]()
    begun: dict[tuple[Label, str], float] = {}
    for start, _ in _periods(labels):
        running = [x for x in running if x.end > start]
        while waiting and waiting[-1].start <= start:
            running.append(waiting.pop())
        begun, before = {key: begun.get(key, start) for key in _taught(running, residents)}, begun
        for label, who in before.keys() - begun.keys():
            yield _part(label, before[label, who], start, who)
    for (label, who), start in begun.items():
        yield _part(label, start, label.end, who)


def _taught(words: list[Label], residents: Sequence[Resident]) -> list[tuple[Label, str]]:
    """Return the labels of one moment that count, each with whose label it is to be."""
    shared = next((word for word in words if word.resident == HOUSEHOLD), None)
    if shared is None or len(words) == 1:
        return [(word, word.resident) for word in words]
    told = what_counts({}, words, residents).told
    covered = [one for one, word in told.items() if word is shared]
    own = [(word, word.resident) for word in words if told.get(word.resident) is word is not shared]
    if HOUSEHOLD not in covered and shared.activity in (AWAY, SLEEPING):
        # The home is neither empty nor asleep, so the label holds only for the other residents.
        return own + [(shared, one) for one in covered]
    # As the household's, it spares a resident whom the sensors show to be out or in bed.
    return [*own, (shared, HOUSEHOLD)] if covered else own


def _periods(labels: Iterable[Label]) -> Iterator[tuple[float, float]]:
    return pairwise(sorted({edge for label in labels for edge in (label.start, label.end)}))


def _first(heap: _Heap, time: float) -> Label | None:
    """Return the first label of a heap that has not ended by `time`."""
    while heap and heap[0][1].end <= time:
        heappop(heap)
    return heap[0][1] if heap else None


def _continues(last: Label, label: Label, time: float) -> bool:
    return last == replace(label, start=last.start, end=time)


def _part(label: Label, start: float, end: float, resident: str | None = None) -> Label:
    who = label.resident if resident is None else resident
    if (start, end, who) == (label.start, label.end, label.resident):
        return label
    return replace(label, start=start, end=end, resident=who)

"""Takes spans of time out of labels and of a history, so that training cannot see them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from custom_components.home_activity.engine.types.home import Change, History, Label

type Spans = Sequence[tuple[float, float]]
"""Starts and exclusive ends, in time order and not overlapping."""


def labels_outside(labels: Iterable[Label], spans: Spans) -> list[Label]:
    """Return what is left of each label outside the spans."""
    ends = [end for _, end in spans]
    kept = []
    for label in labels:
        start, index = label.start, bisect_right(ends, label.start)
        while index < len(spans) and spans[index][0] < label.end:
            if start < spans[index][0]:
                kept.append(replace(label, start=start, end=spans[index][0]))
            start, index = ends[index], index + 1
        if start < label.end:
            kept.append(replace(label, start=start))
    return kept


@dataclass(frozen=True, slots=True)
class HistoryOutside:
    """A history without the changes that fall within `spans`."""

    history: History
    spans: Spans

    def __iter__(self) -> Iterator[Change]:
        ends = [end for _, end in self.spans]
        for change in self.history:
            index = bisect_right(ends, change[0])
            if index == len(ends) or change[0] < self.spans[index][0]:
                yield change
            elif ends[index] == float("inf"):
                return


@dataclass(frozen=True, slots=True)
class HistoryFrom:
    """A history that opens at `start`, with the state that each entity had then."""

    history: History
    start: float

    def __iter__(self) -> Iterator[Change]:
        changes, states, first = iter(self.history), {}, []
        for change in changes:
            if change[0] > self.start:
                first.append(change)
                break
            states[change[1]] = change[2]
        opening = ((self.start, entity, state) for entity, state in states.items())
        return chain(opening, first, changes)

"""The overlap rule: for one resident, a new label takes its time from the older ones."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain
from operator import attrgetter

from homeassistant.util.ulid import ulid_now

from ..formats.labels import StoredLabel

START, END = attrgetter("start"), attrgetter("end")


@dataclass(frozen=True, slots=True)
class Edit:
    """What one change did to the labels. `label` is the one that it was about, if it remains."""

    id: str
    added: tuple[StoredLabel, ...]
    removed: tuple[StoredLabel, ...]
    label: StoredLabel | None
    residents: frozenset[str]
    """Whose labels it changed."""

    @property
    def teaches(self) -> bool:
        """Whether it changed more than the holds of corrections."""
        return not all(label.is_hold for label in chain(self.added, self.removed))


def edited(
    labels: Collection[StoredLabel], remove: Iterable[StoredLabel], add: Iterable[StoredLabel]
) -> Edit:
    """Return what removing and adding does to `labels`, which are by start."""
    gone = {label.id for label in remove}
    by_resident: defaultdict[str, list[StoredLabel]] = defaultdict(list)
    for label in labels:
        if label.id not in gone:
            by_resident[label.resident].append(label)
    newest = None
    for newest in add:
        insert(by_resident[newest.resident], newest)
    after = sorted((label for own in by_resident.values() for label in own), key=START)
    added, removed = _without(after, labels), _without(labels, after)
    residents = frozenset(label.resident for label in chain(added, removed))
    return Edit(ulid_now(), added, removed, newest, residents)


def _without(
    labels: Iterable[StoredLabel], others: Iterable[StoredLabel]
) -> tuple[StoredLabel, ...]:
    known = {label.id: label for label in others}
    return tuple(label for label in labels if known.get(label.id) != label)


def insert(labels: list[StoredLabel], new: StoredLabel) -> None:
    """Put a label among one resident's, which are by start, and trim those that it overlaps."""
    first = bisect_right(labels, new.start, key=END)
    last = bisect_left(labels, new.end, key=START)
    pieces = [new]
    if first < last:
        head, tail = labels[first], labels[last - 1]
        if head.start < new.start:
            pieces.insert(0, replace(head, end=new.start, open=False))
        if tail.end > new.end:
            key = ulid_now() if pieces[0].id == tail.id else tail.id
            pieces.append(replace(tail, id=key, start=new.end))
    labels[first:last] = pieces

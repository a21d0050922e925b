"""The labels in memory, arranged so that no lookup or edit has to go through them all."""

import heapq
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from ..formats.labels import StoredLabel
from .overlaps import START, Edit, edited, insert, overlapping


class LabelIndex:
    """Labels by id, and for each resident by start. Those of one resident never overlap."""

    def __init__(self, labels: Iterable[StoredLabel] = ()) -> None:
        self._by_resident: dict[str, list[StoredLabel]] = {}
        for label in labels:
            insert(self._by_resident.setdefault(label.resident, []), label)
        self._by_id = {label.id: label for label in self.unordered()}

    def __len__(self) -> int:
        return len(self._by_id)

    def counts(self) -> dict[str, int]:
        """Return the number of labels of each resident who has any."""
        return {resident: len(own) for resident, own in self._by_resident.items() if own}

    def unordered(self) -> list[StoredLabel]:
        """Return every label, resident by resident."""
        return list(chain.from_iterable(self._by_resident.values()))

    def by_start(self) -> Iterator[StoredLabel]:
        """Return the labels as they are now. The ordering is done by whoever iterates."""
        return heapq.merge(*map(list, self._by_resident.values()), key=START)

    def get(self, label_id: str) -> StoredLabel | None:
        """Return a label by its id."""
        return self._by_id.get(label_id)

    def of(self, resident: str, start: float, end: float) -> list[StoredLabel]:
        """Return a resident's labels that reach into a period."""
        return overlapping(self._by_resident.get(resident, []), start, end)

    def between(self, start: float, end: float) -> list[StoredLabel]:
        """Return the labels that reach into a period, resident by resident."""
        return list(chain.from_iterable(self.of(one, start, end) for one in self._by_resident))

    def around(self, labels: Iterable[StoredLabel]) -> list[StoredLabel]:
        """Return the labels that these could displace: for each resident, from first to last."""
        periods: defaultdict[str, list[float]] = defaultdict(list)
        for label in labels:
            periods[label.resident] += label.start, label.end
        return [x for who, times in periods.items() for x in self.of(who, min(times), max(times))]

    def plan(self, remove: Collection[StoredLabel], add: Collection[StoredLabel]) -> Edit:
        """Return what an edit would do, and change nothing."""
        touched = {label.id: label for label in self.around(add)}
        touched |= {label.id: self._by_id[label.id] for label in remove}
        return edited(sorted(touched.values(), key=START), remove, add)

    def apply(self, edit: Edit) -> None:
        """Carry out an edit that was just planned."""
        for label in edit.removed:
            own = self._by_resident[label.resident]
            del own[bisect_left(own, label.start, key=START)], self._by_id[label.id]
        for label in edit.added:
            insort(self._by_resident.setdefault(label.resident, []), label, key=START)
            self._by_id[label.id] = label

    def after(self, edit: Edit) -> LabelIndex:
        """Return a new index with an edit carried out, which for a large edit is quicker."""
        gone = {label.id for label in edit.removed}
        kept = (label for label in self.by_start() if label.id not in gone)
        return LabelIndex(heapq.merge(kept, edit.added, key=START))

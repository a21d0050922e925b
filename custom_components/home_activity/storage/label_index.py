"""The labels in memory, arranged so that no lookup or edit has to go through them all."""

import heapq
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from operator import itemgetter

from ..formats.labels import Packed, StoredLabel, unpacked
from .overlaps import START, Edit, edited, insert

_ID, _START, _END, _RESIDENT = itemgetter(0), itemgetter(1), itemgetter(2), itemgetter(4)
_WEIGHT = itemgetter(7)


class LabelIndex:
    """Labels by id, and for each resident by start. Those of one resident never overlap."""

    def __init__(self, labels: Iterable[Packed] = ()) -> None:
        self._by_resident: dict[str, list[Packed]] = {}
        for label in labels:
            own = self._by_resident.setdefault(_RESIDENT(label), [])
            if not own or _END(own[-1]) <= _START(label):
                own.append(label)
            else:
                reach = _reach(own, _START(label), _END(label))
                insert(near := list(unpacked(own[reach])), StoredLabel(*label))
                own[reach] = [each.packed() for each in near]
        self._by_id: dict[str, Packed] = {_ID(label): label for label in self.packed()}

    def __len__(self) -> int:
        return len(self._by_id)

    def counts(self) -> dict[str, int]:
        """Return the number of labels of each resident who has any, without the holds."""
        counts = {who: sum(map(bool, map(_WEIGHT, own))) for who, own in self._by_resident.items()}
        return {resident: count for resident, count in counts.items() if count}

    def packed(self) -> list[Packed]:
        """Return every label, resident by resident."""
        return list(chain.from_iterable(self._by_resident.values()))

    def by_start(self, since: float = 0) -> Iterator[Packed]:
        """Return the labels that now end after `since`. Whoever iterates does the ordering."""
        parts = [own[bisect_right(own, since, key=_END) :] for own in self._by_resident.values()]
        return heapq.merge(*parts, key=_START)

    def get(self, label_id: str) -> StoredLabel | None:
        """Return a label by its id."""
        label = self._by_id.get(label_id)
        return StoredLabel(*label) if label else None

    def of(self, resident: str, start: float, end: float) -> list[StoredLabel]:
        """Return a resident's labels that reach into a period."""
        own = self._by_resident.get(resident, [])
        return list(unpacked(own[_reach(own, start, end)]))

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
        touched |= {label.id: StoredLabel(*self._by_id[label.id]) for label in remove}
        return edited(sorted(touched.values(), key=START), remove, add)

    def apply(self, edit: Edit) -> None:
        """Carry out an edit that was just planned."""
        for label in edit.removed:
            own = self._by_resident[label.resident]
            del own[bisect_left(own, label.start, key=_START)], self._by_id[label.id]
        for label in edit.added:
            packed = self._by_id[label.id] = label.packed()
            insort(self._by_resident.setdefault(label.resident, []), packed, key=_START)

    def after(self, edit: Edit) -> LabelIndex:
        """Return a new index with an edit carried out, which for a large edit is quicker."""
        gone = {label.id for label in edit.removed}
        kept = (label for label in self.by_start() if _ID(label) not in gone)
        return LabelIndex(heapq.merge(kept, map(StoredLabel.packed, edit.added), key=_START))


def _reach(labels: list[Packed], start: float, end: float) -> slice:
    """Return where those of one resident's labels are that reach into a period."""
    return slice(bisect_right(labels, start, key=_END), bisect_left(labels, end, key=_START))

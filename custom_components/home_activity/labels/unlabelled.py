"""Find the time that labels leave free."""

from collections.abc import Iterable, Iterator

from ..engine.types.home import HOUSEHOLD
from ..engine.words.past import Told
from ..formats.labels import StoredLabel
from ..storage.label_store import LabelStore

# Labels that were stopped and started a moment apart leave slivers that nobody means.
_SHORTEST_PART = 1.0


def unlabelled(
    labels: LabelStore, resident: str, start: float, end: float
) -> list[tuple[float, float]]:
    """Return the parts of a period in which a new label for a resident would overrule none."""
    found = labels.between(start, end)
    return list(uncovered(start, end, (x for x in found if concerns(x, resident))))


def concerns(label: StoredLabel, resident: str) -> bool:
    """Say whether a label speaks of a resident. One for the household speaks of everyone."""
    return resident in (label.resident, HOUSEHOLD) or label.resident == HOUSEHOLD


def uncovered(
    start: float, end: float, labels: Iterable[StoredLabel | Told]
) -> Iterator[tuple[float, float]]:
    """Yield the parts of a period that none of the labels cover."""
    for label in sorted(labels, key=lambda label: label.start):
        if (until := min(label.start, end)) - start >= _SHORTEST_PART:
            yield start, until
        start = max(start, label.end)
    if end - start >= _SHORTEST_PART:
        yield start, end

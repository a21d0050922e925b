"""Find the time that labels leave free."""

from collections.abc import Iterable, Iterator

from ..formats.labels import StoredLabel

# Labels that were stopped and started a moment apart leave slivers that nobody means.
_SHORTEST_PART = 1.0


def uncovered(
    start: float, end: float, labels: Iterable[StoredLabel]
) -> Iterator[tuple[float, float]]:
    """Yield the parts of a period that none of the labels cover."""
    for label in sorted(labels, key=lambda label: label.start):
        if (until := min(label.start, end)) - start >= _SHORTEST_PART:
            yield start, until
        start = max(start, label.end)
    if end - start >= _SHORTEST_PART:
        yield start, end

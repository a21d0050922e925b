"""Stretches of a boolean array that has one value a minute."""

import numpy as np

from ...types.arrays import Ints, Mask


def spans(mask: Mask) -> list[tuple[int, int]]:
    """Return the start and the exclusive end of each true stretch."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def lasting(mask: Mask, least: int, most: int | None = None) -> Mask:
    """Keep the stretches of `least` to `most` minutes."""
    lengths = _runs(mask)
    return mask & np.repeat((lengths >= least) & (lengths <= (most or len(mask))), lengths)


def bridged(mask: Mask, gap: int) -> Mask:
    """Join stretches that are at most `gap` minutes apart."""
    lengths = _runs(mask)
    short = lengths <= gap
    short[[0, -1]] = False
    return mask | np.repeat(short, lengths)


def _runs(mask: Mask) -> Ints:
    """Return the lengths of the stretches, true and false alike."""
    return np.diff(np.flatnonzero(np.diff(mask)) + 1, prepend=0, append=len(mask))


def count_near(mask: Mask, before: int, after: int) -> Ints:
    """Count the true minutes from `before` each minute to `after` it."""
    total = np.concatenate(([0], np.cumsum(mask)))
    index = np.arange(len(mask))
    counts: Ints = (
        total[np.minimum(index + after + 1, len(mask))] - total[np.maximum(index - before, 0)]
    )
    return counts


def widened(mask: Mask, earlier: int, later: int) -> Mask:
    """Start each stretch `earlier` and end it `later`."""
    return count_near(mask, later, earlier) > 0

"""What each approach puts on the air. Under all of them a node sends only when it changes."""

from collections.abc import Iterable

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from .network import HEADER_BITS, Traffic

VALUE_BITS = 32
NOTICE_BITS = 8
MEMORY_VALUES = 7
"""A channel's level, its four means, its count of changes and the time of the last."""


def changed(values: Floats) -> Mask:
    """Mark the readings that differ from those of the minute before."""
    found: Mask = np.diff(values, axis=0, prepend=values[:1]) != 0
    return found


def gated_traffic(values: Floats, forwarded: Mask) -> Traffic:
    """Send a reading for every node in each minute in which the gate is open."""
    return Traffic(
        changed(values) * float(HEADER_BITS + VALUE_BITS),
        np.broadcast_to(forwarded[:, None], values.shape) * float(VALUE_BITS),
        forwarded * float(HEADER_BITS),
    )


def periodic_traffic(rebuilt: Floats, kept: Mask, period: int) -> Traffic:
    """Send the readings that EK-means keeps, together at the end of each period."""
    starts = np.arange(0, len(kept), period)
    ends = np.minimum(starts + period, len(kept)) - 1
    traffic = Traffic(np.zeros(kept.shape), np.zeros(kept.shape), np.zeros(len(kept)))
    news = np.add.reduceat(changed(rebuilt), starts, dtype=int)
    traffic.to_head[ends] = (news > 0) * HEADER_BITS + news * VALUE_BITS
    traffic.to_base[ends] = np.add.reduceat(kept, starts, dtype=int) * VALUE_BITS
    traffic.framing[ends] = HEADER_BITS
    return traffic


def head_gate_traffic(changes: Ints, channels: Ints, forwarded: Mask, groups: Ints) -> Traffic:
    """Send an area's memory when its gate opens, then its changes, and else each new stable group.

    `channels` is how many each node has. This is a floor: it has one packet a minute at most, and
    nothing for the occupancy model, for the answers between minutes, or for what heads must share.
    """
    changes = changes * (channels > 0)
    opens = np.diff(forwarded.astype(int), prepend=0) > 0
    values = np.where(opens[:, None], channels * MEMORY_VALUES, forwarded[:, None] * changes)
    notices = ~forwarded & (np.diff(groups, prepend=-1) != 0)
    return Traffic(
        changes * float(HEADER_BITS + VALUE_BITS),
        values * float(VALUE_BITS),
        values.any(axis=1) * float(HEADER_BITS) + notices * (HEADER_BITS + NOTICE_BITS),
        int(notices.sum()),
    )


def in_turn(parts: Iterable[list[Traffic]]) -> list[Traffic]:
    """Put each area's traffic of several folds end to end."""
    return [
        Traffic(
            np.concatenate([part.to_head for part in area]),
            np.concatenate([part.to_base for part in area]),
            np.concatenate([part.framing for part in area]),
            sum(part.notices for part in area),
        )
        for area in zip(*parts, strict=True)
    ]

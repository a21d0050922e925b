"""What each approach puts on the air. Under all of them a node sends only when it changes."""

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask

from .network import HEADER_BITS, Traffic

VALUE_BITS = 32
NOTICE_BITS = 8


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


def product_traffic(changes: Ints, widths: Ints, forwarded: Mask, groups: Ints) -> Traffic:
    """Send the product's features, `[minute, node]` of them, or notice of a new stable group.

    Its features are timed to the second, so the nodes that it uses send every change, and not
    one a minute.
    """
    notices = ~forwarded & (np.diff(groups, prepend=-1) != 0)
    return Traffic(
        changes * (widths > 0) * float(HEADER_BITS + VALUE_BITS),
        forwarded[:, None] * widths * float(VALUE_BITS),
        forwarded * float(HEADER_BITS) + notices * (HEADER_BITS + NOTICE_BITS),
        int(notices.sum()),
    )

"""Send on change: the messages from which the base station can run the product's whole engine.

Features, gates and the occupancy model all follow from the changes of state and their times.
So a node sends each change, its head relays it at once, and the base station notes when it came.
The heads share nothing, and the answers between two minutes come as early as in Home Assistant.

A packet is a header and, for each change, the node's number and its state as text.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats
from custom_components.home_activity.engine.types.home import MINUTE, Change, History

from .network import HEADER_BITS, Traffic
from .traffic import VALUE_BITS

NUMBER_BYTES = 2
_END = b"\xff"  # No UTF-8 text holds this byte.

type Clusters = Sequence[Sequence[str]]
"""The ids of each head's nodes. The base station knows them."""


class Packet(NamedTuple):
    """What the head of a cluster sends at one time."""

    time: float
    cluster: int
    payload: bytes


def send(history: History, clusters: Clusters, senders: Collection[str]) -> Iterator[Packet]:
    """Yield the packets for the changes of `senders`. Those of one instant share a packet."""
    places = {
        key: (cluster, node)
        for cluster, nodes in enumerate(clusters)
        for node, key in enumerate(nodes)
        if key in senders
    }
    sent = ((time, *places[key], state) for time, key, state in history if key in places)
    for (time, cluster), changes in groupby(sent, key=lambda change: change[:2]):
        yield Packet(time, cluster, b"".join(_encode(node, state) for *_, node, state in changes))


def receive(packets: Iterable[Packet], clusters: Clusters) -> Iterator[Change]:
    """Yield the changes that the base station learns of."""
    for time, cluster, payload in packets:
        for node, state, _ in _decode(payload):
            yield time, clusters[cluster][node], state


def count(packets: Iterable[Packet], clusters: Clusters, times: Floats) -> list[Traffic]:
    """Return each cluster's bits in the minutes that end at `times`."""
    rows = {time: row for row, time in enumerate(times.tolist())}
    shapes = [(len(times), len(nodes)) for nodes in clusters]
    found = [Traffic(np.zeros(shape), np.zeros(shape), np.zeros(len(times))) for shape in shapes]
    for time, cluster, payload in packets:
        if (row := rows.get(-(-time // MINUTE) * MINUTE)) is None:
            continue
        found[cluster].framing[row] += HEADER_BITS
        for node, _, size in _decode(payload):
            # A node's own header already says who it is.
            found[cluster].to_head[row, node] += HEADER_BITS + 8 * (size - NUMBER_BYTES)
            found[cluster].to_base[row, node] += 8 * size
    return found


def _encode(node: int, state: str) -> bytes:
    """Pad a short state, so that it costs as much as a value does in the other approaches."""
    return node.to_bytes(NUMBER_BYTES) + (state.encode() + _END).ljust(VALUE_BITS // 8, _END)


def _decode(payload: bytes) -> Iterator[tuple[int, str, int]]:
    """Yield each change's node, its state, and the bytes that it took."""
    while payload:
        node = int.from_bytes(payload[:NUMBER_BYTES])
        state = payload[NUMBER_BYTES:].partition(_END)[0].decode()
        size = len(_encode(node, state))
        yield node, state, size
        payload = payload[size:]

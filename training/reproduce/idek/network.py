"""The sensor network that the paper assumes, simulated. Every entity is a node with a battery.

To send k bits over d metres costs  k * (E_elec + E_amp * d^2)  (equation 4), and to receive
them costs  k * E_elec.  In each area the node with the most energy left is the cluster head,
and of equals the one nearest to the base station. It serves until it dies.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import partial

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Mask

HEADER_BITS = 64
ROOM_METRES = 4.0
HORIZON_DAYS = 36_500
_DAY = 1_440


@dataclass(frozen=True, slots=True)
class Radio:
    """Joules a bit, joules a bit and square metre, joules a node, and metres to the base station.

    Equation 4 prints d where its units ask for d squared, so the `exponent` can be either.
    """

    electronics: float = 50e-9
    amplifier: float = 100e-12
    battery: float = 0.5
    distance: float = 20.0
    exponent: int = 2

    def sending(self, metres: Floats) -> Floats:
        """Return the joules that it takes to send one bit."""
        return self.electronics + self.amplifier * metres**self.exponent


@dataclass(frozen=True, slots=True)
class Traffic:
    """One area's bits, which repeat for as long as the network lives.

    By `[minute, node]`: what it sends `to_head`, and its part of what the head sends `to_base`.
    By minute, `framing` is the rest of what the head sends: headers, and in all so many `notices`.
    """

    to_head: Floats
    to_base: Floats
    framing: Floats
    notices: int = 0


@dataclass(frozen=True, slots=True)
class NetworkFigures:
    """Millijoules a day while every node lives, and lifetimes in days (`None`: past the horizon)."""

    notices_a_day: float
    to_heads_mj: float
    to_base_mj: float
    total_mj: float
    first_node_days: float | None
    half_of_nodes_days: float | None
    first_area_days: float | None
    heads_replaced: int


class Cluster:
    """One area's nodes, at `places` in metres from the base station."""

    def __init__(self, traffic: Traffic, places: Floats, radio: Radio) -> None:
        self.radio, self.places = radio, places
        self.to_base = np.linalg.norm(places, axis=1)
        self.energy: Floats = np.full(len(places), radio.battery)
        self.alive: Mask = np.ones(len(places), bool)
        self.period = len(traffic.framing)
        bits = np.column_stack([traffic.to_head, traffic.to_base, traffic.framing])
        self._sent = np.vstack([np.zeros(bits.shape[1]), bits.cumsum(axis=0, dtype=float)])
        self.head = self._elect()
        self.replaced = 0

    def _elect(self) -> int:
        return int(np.lexsort((self.to_base, -self.energy, ~self.alive))[0])

    def _from_head(self) -> Floats:
        metres: Floats = np.linalg.norm(self.places - self.places[self.head], axis=1)
        return metres

    def _bits_until(self, minute: int) -> Floats:
        rounds, rest = divmod(minute, self.period)
        bits: Floats = rounds * self._sent[-1] + self._sent[rest]
        return bits

    def spent(self, start: int, end: int) -> tuple[Floats, float]:
        """Return each node's joules between two minutes, and those that went on the uplink."""
        bits = self._bits_until(end) - self._bits_until(start)
        to_head, to_base = bits[:-1].reshape(2, -1) * self.alive
        to_head[self.head] = 0  # The head reads its own sensor without the radio.
        joules = to_head * self.radio.sending(self._from_head())
        uplink = (to_base.sum() + bits[-1]) * self.radio.sending(self.to_base)[self.head]
        joules[self.head] = uplink + to_head.sum() * self.radio.electronics
        return joules, float(uplink)

    def _someone_dies(self, start: int, end: int) -> bool:
        return bool((self.spent(start, end)[0] >= self.energy)[self.alive].any())

    def run(self) -> Floats:
        """Drain the batteries, and return the day on which each node dies, or `inf`."""
        deaths, now, horizon = np.full(len(self.places), math.inf), 0, HORIZON_DAYS * _DAY
        while self.alive.any():
            then = bisect_left(range(horizon), True, now, key=partial(self._someone_dies, now))
            if then == horizon:
                break
            self.energy = self.energy - self.spent(now, then)[0]
            dying = self.alive & (self.energy <= 0)
            deaths[dying], self.alive, now = then / _DAY, self.alive & ~dying, then
            if dying[self.head] and self.alive.any():
                self._replace_head()
        return deaths

    def _replace_head(self) -> None:
        """Elect a head, which announces itself loudly enough for its farthest member."""
        self.head, self.replaced = self._elect(), self.replaced + 1
        announcement = HEADER_BITS * self.radio.electronics * self.alive
        announcement[self.head] = (
            HEADER_BITS * self.radio.sending(self._from_head())[self.alive].max()
        )
        self.energy = self.energy - announcement


def simulate(traffic: list[Traffic], radio: Radio, seed: int) -> NetworkFigures:
    """Scatter each area's nodes over a room, all rooms equally far away, and run them to the end."""
    rng = np.random.default_rng(seed)
    total = uplink = 0.0
    deaths, replaced = [], 0
    for area in traffic:
        if not (nodes := area.to_head.shape[1]):
            continue
        places = (rng.random((nodes, 2)) - 0.5) * ROOM_METRES + (radio.distance, 0)
        cluster = Cluster(area, places, radio)
        joules, sent = cluster.spent(0, cluster.period)
        total += 1_000 * float(joules.sum()) * _DAY / cluster.period
        uplink += 1_000 * sent * _DAY / cluster.period
        deaths.append(cluster.run())
        replaced += cluster.replaced
    order = np.sort(np.concatenate(deaths))
    first, half, first_area = (
        float(day) if math.isfinite(day) else None
        for day in (order[0], order[(len(order) - 1) // 2], min(own.max() for own in deaths))
    )
    notices = sum(area.notices * _DAY / len(area.framing) for area in traffic)
    return NetworkFigures(notices, total - uplink, uplink, total, first, half, first_area, replaced)

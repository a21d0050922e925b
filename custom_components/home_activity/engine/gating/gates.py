"""The nearest-centroid gates: what the classifier gets to see of each area.

An area's vector passes when its nearest centroid is active. Otherwise that stable centroid
stands in for it, so the classifier learns which stable group the area is in, and no more.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from ..types.arrays import Floats, Ints, Mask


@dataclass(frozen=True, slots=True, eq=False)
class Gate:
    """One area's groups. `spread` is the usual distance from a vector to its centroid."""

    area: str
    centroids: Floats
    active: Mask
    spread: float


class Gates:
    """All gates at once, over vectors that hold one area after another."""

    def __init__(self, gates: Sequence[Gate]) -> None:
        widths = [gate.centroids.shape[1] for gate in gates]
        most = max((len(gate.centroids) for gate in gates), default=1)
        self.columns = [slice(a, b) for a, b in pairwise([0, *accumulate(widths)])]
        self._centroids = np.zeros((most, sum(widths)), np.float32)
        self._offsets = np.full((len(gates), 1, most), np.inf, np.float32)
        self._active = np.zeros((len(gates), most), bool)
        for index, (gate, columns) in enumerate(zip(gates, self.columns, strict=True)):
            k = len(gate.centroids)
            self._centroids[:k, columns] = gate.centroids
            self._offsets[index, 0, :k] = 0.5 * (gate.centroids**2).sum(axis=1)
            self._active[index, :k] = gate.active
        self._planes = [np.ascontiguousarray(self._centroids[:, c].T) for c in self.columns]
        self._each = list(zip(gates, self.columns, self._planes, self._offsets[:, 0], strict=True))
        self._areas = np.arange(len(gates))
        self._area_of = np.repeat(self._areas, np.array(widths, int))
        self._cells = np.arange(sum(widths))

    def groups(self, x: Floats) -> Ints:
        """Return the nearest centroid, by row and area."""
        closeness = np.empty((len(self._planes), len(x), len(self._centroids)), np.float32)
        for columns, plane, out in zip(self.columns, self._planes, closeness, strict=True):
            np.dot(x[:, columns], plane, out)
        closeness -= self._offsets
        found: Ints = closeness.argmax(axis=2).T
        return found

    def stand_ins(self, groups: Ints) -> Floats:
        """Return the vectors made of each area's centroid."""
        cells: Ints = (groups * len(self._cells))[:, self._area_of] + self._cells
        return self._centroids.take(cells)

    def forward(self, x: Floats) -> tuple[Floats, Mask]:
        """Return what the classifier sees of each row, and which gates are open."""
        groups = self.groups(x)
        opened = self._active[self._areas, groups]
        return np.where(opened[:, self._area_of], x, self.stand_ins(groups)), opened

    def forward_one(self, x: Floats) -> list[str]:
        """Do the same to one vector, in place and more quickly. Return the areas that are open."""
        opened = []
        for gate, columns, plane, offsets in self._each:
            own = x[columns]
            group = (own.dot(plane) - offsets).argmax()
            if gate.active[group]:
                opened.append(gate.area)
            else:
                own[:] = gate.centroids[group]
        return opened

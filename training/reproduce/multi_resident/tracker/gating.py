"""The engine's features and gates, fitted to events in place of minutes."""

import numpy as np

from custom_components.home_activity.engine.features.channels import Channel
from custom_components.home_activity.engine.features.history import WIDTH
from custom_components.home_activity.engine.features.vectors import stream_vectors
from custom_components.home_activity.engine.gating.corrkmeans import activate, group_area
from custom_components.home_activity.engine.gating.gates import Gates
from custom_components.home_activity.engine.parameters.gating import GROUP_COUNTS
from custom_components.home_activity.engine.training.sampling import fill_missing
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask
from custom_components.home_activity.engine.types.home import History, Home

from ..records import Records


def event_vectors(
    home: Home, channels: tuple[Channel, ...], history: History, times: Floats
) -> Floats:
    """Return the engine's features by `[event, channel, column]`."""
    x, order = np.empty((len(times), len(channels), WIDTH), np.float32), np.argsort(times)
    vectors = stream_vectors(home, channels, history, times[order].tolist())
    for row, vector in zip(order, vectors, strict=True):
        x[row] = vector
    return x


class EventGates:
    """Each area's groups, found in the vectors `x` of events that have the pairs `tagged`."""

    def __init__(
        self,
        home: Home,
        channels: tuple[Channel, ...],
        records: Records,
        x: Floats,
        tagged: Mask,
        seed: int,
    ) -> None:
        area_of = {entity.id: entity.area for entity in home.entities}
        where = np.array([area_of[channel.entity] for channel in channels])
        areas = {area: index for index, area in enumerate(dict.fromkeys(where.tolist()))}
        self._gate_of = np.array([areas.get(area_of.get(key), -1) for key in records.sensors])
        self._sizes = [float((where == area).mean()) for area in areas]
        x, ones, rng = x.copy(), np.ones(len(x)), np.random.default_rng(seed)
        self._means, self._wanted = fill_missing(x, ones), np.ones(tagged.shape[1], bool)
        self._groupings = [
            group_area(
                area,
                x[:, where == area].reshape(len(x), -1),
                tagged.astype(np.float32),
                ones,
                ones / len(x),
                GROUP_COUNTS[-1],
                rng,
            )
            for area in areas
        ]

    def forwarded(self, x: Floats, sensors: Ints, open_share: float) -> Mask:
        """Mark the events whose own area's gate is open."""
        gates = Gates(activate(self._groupings, self._sizes, self._wanted, open_share))
        _, opened = gates.forward(np.where(np.isnan(x), self._means, x).reshape(len(x), -1))
        own = self._gate_of[sensors]
        found: Mask = opened[np.arange(len(x)), own] & (own >= 0)
        return found

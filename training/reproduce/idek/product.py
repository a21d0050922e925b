"""What the product's cluster heads would send, if they were nodes of the paper's network."""

from collections import Counter

import numpy as np

from custom_components.home_activity.engine.features.history import WIDTH
from custom_components.home_activity.engine.features.vectors import stream_vectors
from custom_components.home_activity.engine.gating.gates import Gates
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.types.arrays import Ints

from ...evaluate.trial import Trial


def widths(trial: Trial, model: Model, minutes: Ints) -> Ints:
    """Return how many features each entity has, by `[minute, entity]`. One not in use has none."""
    channels = Counter(channel.entity for channel in model.channels)
    return np.tile([channels[entity.id] * WIDTH for entity in trial.inputs], (len(minutes), 1))


def groups(trial: Trial, model: Model, minutes: Ints) -> Ints:
    """Return each area's group by `[minute, area]`, and -1 for an area that is not in use."""
    network, areas = model.network, [area.id for area in trial.home.areas]
    gates, columns = Gates(network.gates), [areas.index(gate.area) for gate in network.gates]
    found = np.full((len(minutes), len(areas)), -1)
    vectors = stream_vectors(
        model.home, model.channels, trial.history, trial.times[minutes].tolist()
    )
    for row, x in enumerate(vectors):
        found[row, columns] = gates.groups(np.where(np.isnan(x), network.means, x).reshape(1, -1))
    return found

"""What the product would put on the air, if its entities were nodes of the paper's network."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from custom_components.home_activity.engine.features.vectors import stream_vectors
from custom_components.home_activity.engine.gating.gates import Gates
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.occupancy.observer import Observer
from custom_components.home_activity.engine.types.arrays import Ints

from ...evaluate.folds import Fold
from ...evaluate.trial import Trial
from .network import Traffic
from .protocol import Clusters, count, send
from .traffic import head_gate_traffic, in_turn


def senders(model: Model) -> set[str]:
    """Return the entities that the classifier or the occupancy model reads."""
    return {*model.inputs, *Observer(model.home, model.occupancy).entities}


def clusters(trial: Trial, read: Collection[str]) -> Clusters:
    """Return each area's nodes. What is `read` but has no area, such as a person, is its own head."""
    inputs = [entity.id for entity in trial.inputs]
    alone = sorted(set(read).difference(inputs))
    return [*([inputs[at] for at in own] for own in trial.members), *([key] for key in alone)]


def on_change_traffic(
    trial: Trial, folds: Sequence[Fold], models: Sequence[Model], *, everything: bool
) -> list[Traffic]:
    """Send the changes that each fold's model reads, or those of `everything`."""
    read = [senders(model) for model in models]
    nodes = clusters(trial, set().union(*read))
    if everything:
        read = [set().union(*nodes)] * len(folds)
    return in_turn(
        count(send(trial.history, nodes, own), nodes, trial.times[fold.test])
        for fold, own in zip(folds, read, strict=True)
    )


def gates_at_heads_traffic(
    trial: Trial, changes: Ints, folds: Sequence[Fold], models: Sequence[Model]
) -> list[Traffic]:
    """Return the least that the gates would need if the heads ran them."""
    return in_turn(
        _gates_at_heads(trial, changes[fold.test], fold, model)
        for fold, model in zip(folds, models, strict=True)
    )


def _gates_at_heads(trial: Trial, changes: Ints, fold: Fold, model: Model) -> list[Traffic]:
    counted = Counter(channel.entity for channel in model.channels)
    channels = np.array([counted[entity.id] for entity in trial.inputs])
    active = {gate.area: np.flatnonzero(gate.active) for gate in model.network.gates}
    by_area = groups(trial, model, fold.test).T
    return [
        head_gate_traffic(
            changes[:, members], channels[members], np.isin(own, active.get(area.id, ())), own
        )
        for area, members, own in zip(trial.home.areas, trial.members, by_area, strict=True)
    ]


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

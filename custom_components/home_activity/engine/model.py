"""A trained model: everything needed to turn a home's states into activities."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Self

from .classifier.blend import Blend
from .classifier.perceptron import Perceptron
from .features.channels import Channel
from .gating.gates import Gate
from .occupancy.model import Occupancy
from .types.arrays import Floats
from .types.home import HOUSEHOLD, Home
from .types.report import Report

_SAME: Mapping[str, str] = MappingProxyType({})


@dataclass(frozen=True, slots=True, eq=False)
class Network:
    """The gates, the perceptrons, and how their scores join the occupancy model's belief.

    `means[channel, column]` stands in for what is missing. `weights[feature, head, activity]`
    takes the gated vector and the time of day.
    """

    means: Floats
    gates: tuple[Gate, ...]
    weights: Floats
    bias: Floats
    blend: Blend

    @property
    def perceptron(self) -> Perceptron:
        """The classifier that the stored `weights` and `bias` make."""
        return Perceptron(self.weights, self.bias)


@dataclass(frozen=True, slots=True, eq=False)
class Model:
    """A network, and the home, residents and activities that it is for.

    `residents` is `(HOUSEHOLD,)` in a home with none set up. `learnt` holds a checksum of each
    of the user's labels that it trained on, and `until` is the end of its history.
    """

    home: Home
    channels: tuple[Channel, ...]
    residents: tuple[str, ...]
    activities: tuple[str, ...]
    network: Network
    learnt: tuple[int, ...]
    until: float
    report: Report
    occupancy: Occupancy

    @property
    def heads(self) -> tuple[str, ...]:
        """Those whom the network answers for: the residents, and then the household."""
        return (*(one for one in self.residents if one != HOUSEHOLD), HOUSEHOLD)

    @property
    def taught(self) -> bool:
        """Whether it learnt from the user's labels, or is a starter."""
        return bool(self.learnt)

    @property
    def inputs(self) -> tuple[str, ...]:
        """The ids of the entities that it uses."""
        signals = self.occupancy.entities
        return tuple(dict.fromkeys((*(channel.entity for channel in self.channels), *signals)))

    def rebound(
        self,
        home: Home,
        entities: Mapping[str, str] = _SAME,
        areas: Mapping[str, str] = _SAME,
        residents: Mapping[str, str] = _SAME,
        activities: Mapping[str, str] = _SAME,
    ) -> Self:
        """Return the same model for `home`, with the ids in each mapping replaced.

        An input that `home` lacks stays in the model, and counts as missing.
        """
        inputs = set(self.inputs)
        present = {entity.id for entity in home.entities}
        gone = [
            replace(entity, id=key)
            for entity in self.home.entities
            if entity.id in inputs and (key := entities.get(entity.id, entity.id)) not in present
        ]
        gates = tuple(replace(g, area=areas.get(g.area, g.area)) for g in self.network.gates)
        return replace(
            self,
            home=replace(home, entities=(*home.entities, *gone)),
            channels=tuple(
                replace(c, entity=entities.get(c.entity, c.entity)) for c in self.channels
            ),
            residents=tuple(residents.get(key, key) for key in self.residents),
            activities=tuple(activities.get(key, key) for key in self.activities),
            network=replace(self.network, gates=gates),
            report=self.report.renamed(entities, areas, residents, activities),
            occupancy=self.occupancy.renamed(entities, areas, residents),
        )

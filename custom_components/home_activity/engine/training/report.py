"""Works out what the user is told about the gates and the labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ..features.channels import Channel
from ..features.vectors import CLOCK_WIDTH
from ..gating.corrkmeans import Grouping, venues
from ..model import Network
from ..types.home import AWAY, HOUSEHOLD, OTHER, Label
from ..types.report import GateReport
from .fitting import Fitter

_OPENS = 0.2  # An activity opens a gate if this share of its minutes fall in active groups.


def gate_reports(
    fitter: Fitter, channels: Sequence[Channel], network: Network, groupings: Sequence[Grouping]
) -> dict[str, GateReport]:
    """Describe each gate. An entity's importance is how much it makes the scores vary."""
    weights = network.weights[:-CLOCK_WIDTH].reshape(*network.means.shape, -1)
    x = fitter.x[:: len(fitter.x) // 2_000 + 1].reshape(-1, *network.means.shape)
    sway = [float((x[:, index] @ line).std(axis=0).mean()) for index, line in enumerate(weights)]
    reports, pending = {}, iter(zip(channels, sway, strict=True))
    for gate, grouping, here in zip(network.gates, groupings, venues(groupings), strict=True):
        totals: defaultdict[str, float] = defaultdict(float)
        for _ in range(gate.centroids.shape[1] // network.means.shape[1]):
            channel, amount = next(pending)
            totals[channel.entity] += amount
        caught = grouping.recall[gate.active].sum(axis=0) * here
        names = [fitter.lessons.activities[i] for i in np.argsort(-caught) if caught[i] >= _OPENS]
        whole = sum(totals.values()) or 1
        reports[gate.area] = GateReport(
            held_back=round(float(grouping.share[~gate.active].sum()), 4),
            opened_by=tuple(name for name in names if name not in {AWAY, OTHER}),
            importance={key: round(amount / whole, 4) for key, amount in totals.items()},
        )
    return reports


def count_examples(residents: Sequence[str], labels: Sequence[Label]) -> dict[str, dict[str, int]]:
    """Count each resident's labelled episodes by activity, the household's included."""
    return {
        resident: dict(Counter(x.activity for x in labels if x.resident in {resident, HOUSEHOLD}))
        for resident in residents
    }

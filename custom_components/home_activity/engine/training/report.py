"""Work out what the user is told about the gates and the labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ..features.channels import Channel
from ..gating.corrkmeans import Grouping, best_areas
from ..model import Network
from ..parameters.gating import OPENED_BY_SHARE
from ..parameters.training import REPORT_ROWS
from ..supervision.targets import Targets
from ..supervision.weak import WeakLabels
from ..types.arrays import Floats
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING, Label
from ..types.report import GateReport
from .fitting import Fitter


def gate_reports(
    fitter: Fitter, channels: Sequence[Channel], network: Network, groupings: Sequence[Grouping]
) -> dict[str, GateReport]:
    """Describe each gate. An entity's importance is how much it makes the scores vary."""
    x = fitter.x[:: len(fitter.x) // REPORT_ROWS + 1].reshape(-1, *network.means.shape)
    reports, pending = {}, iter(zip(channels, network.perceptron.importances(x), strict=True))
    for gate, grouping, here in zip(network.gates, groupings, best_areas(groupings), strict=True):
        totals: defaultdict[str, float] = defaultdict(float)
        for _ in range(gate.centroids.shape[1] // network.means.shape[1]):
            channel, amount = next(pending)
            totals[channel.entity] += amount
        caught = grouping.recall[gate.active].sum(axis=0) * here
        names = [
            fitter.targets.activities[i]
            for i in np.argsort(-caught)
            if caught[i] >= OPENED_BY_SHARE
        ]
        whole = sum(totals.values()) or 1
        reports[gate.area] = GateReport(
            held_back=round(float(grouping.share[~gate.active].sum()), 4),
            opened_by=tuple(name for name in names if name not in {AWAY, OTHER}),
            importance={key: round(amount / whole, 4) for key, amount in totals.items()},
        )
    return reports


def activity_places(weak: WeakLabels, targets: Targets) -> Floats:
    """Return how much each room goes with each activity: its use then, times its lift."""
    occupied = weak.occupied[weak.rows_at(targets.times)].astype(np.float32)
    minutes = (
        np.any([targets.sure(r) for r in range(len(targets.codes))], axis=0).T * targets.minutes
    )
    during = minutes @ occupied / (minutes.sum(axis=1, keepdims=True) + 1)
    awake = ~np.isin(targets.activities, [AWAY, SLEEPING])
    usual = minutes[awake].sum(axis=0) @ occupied / (minutes[awake].sum() + 1)
    found: Floats = (during**2 / (usual + 0.01)).astype(np.float32)
    return found


def count_examples(residents: Sequence[str], labels: Sequence[Label]) -> dict[str, dict[str, int]]:
    """Count each resident's labelled episodes by activity, the household's included."""
    return {
        resident: dict(Counter(x.activity for x in labels if x.resident in {resident, HOUSEHOLD}))
        for resident in residents
    }

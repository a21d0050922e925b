"""Work out what the user is told about the gates and the labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ..features.channels import Channel
from ..gating.corrkmeans import Grouping, best_areas
from ..model import Model, Network
from ..parameters.gating import OPENED_BY_SHARE
from ..parameters.training import LEAST_MINUTES, REPORT_ROWS
from ..types.home import AWAY, HOUSEHOLD, OTHER, Label
from ..types.report import GateReport, Reason, Report
from .dataset import Dataset
from .fitting import Fitter
from .metrics import score
from .validation import Predictions


def make_report(
    model: Model,
    dataset: Dataset,
    fitter: Fitter,
    groupings: Sequence[Grouping],
    predicted: Predictions | None,
) -> Report:
    """Return what training found out. `predicted` are the twin's answers on the held-out days."""
    scores = {}
    if predicted:
        for resident, truth, guess in zip(
            model.residents, predicted.truth, predicted.guess, strict=True
        ):
            if (truth >= 0).sum() >= LEAST_MINUTES and len(np.unique(truth[truth >= 0])) >= 2:
                scores[resident] = score(truth, guess, model.activities)
    gates = _gate_reports(fitter, model.channels, model.network, groupings) if groupings else {}
    dropped: dict[str, Reason] = {c.entity: "uninformative" for c in dataset.found.channels}
    used = set(model.inputs)
    return Report(
        scores,
        count_examples(model.residents, dataset.labels),
        gates,
        {key: why for key, why in (dataset.found.ignored | dropped).items() if key not in used},
        round(1 - sum(fitter.sizes[area] * (1 - g.held_back) for area, g in gates.items()), 4),
    )


def _gate_reports(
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


def count_examples(residents: Sequence[str], labels: Sequence[Label]) -> dict[str, dict[str, int]]:
    """Count each resident's labelled episodes by activity, the household's included."""
    return {
        resident: dict(Counter(x.activity for x in labels if x.resident in {resident, HOUSEHOLD}))
        for resident in residents
    }

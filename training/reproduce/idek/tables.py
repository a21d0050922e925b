"""The results, laid out as the paper's tables."""

from collections.abc import Callable, Iterator
from statistics import fmean

from ...evaluate.scores import Figures
from ...evaluate.tables import table
from .experiment import Idek, Sides
from .network import HORIZON_DAYS, NetworkFigures

_SIDES = "stratified folds / later days"


def tables(found: Idek) -> Iterator[str]:
    """Yield each table."""
    yield table(
        "Figure 7. The active group of each activity",
        ["Activity", "Area", "k", "S_A"],
        ([f"{m.resident} {m.activity}", m.area, str(m.k), f"{m.score:.2f}"] for m in found.matches),
    )
    yield _balanced_accuracy(found)
    yield table(
        f"Table 4. Processor time ({_SIDES})",
        ["Approach", "Training (s)", "Testing (µs a minute)", "Delay (min)"],
        (
            [
                name,
                _both(sides, lambda own: f"{own.training_seconds:.2f}"),
                _both(sides, lambda own: f"{own.answer_seconds * 1e6:.2f}"),
                str(found.delay_minutes[name]),
            ]
            for name, sides in found.approaches.items()
        ),
    )
    yield table(
        f"Table 5 and Figure 9. Reduction and overall scores ({_SIDES})",
        ["Approach", "Reduction (%)", "Balanced accuracy", "Macro-F1", "Accuracy"],
        (
            [
                name,
                _both(sides, lambda own: f"{own.reduction * 100:.1f}"),
                _both(sides, lambda own: f"{own.balanced_accuracy:.3f}"),
                _both(sides, lambda own: f"{own.macro_f1:.3f}"),
                _both(sides, lambda own: f"{own.accuracy:.3f}"),
            ]
            for name, sides in found.approaches.items()
        ),
    )
    yield table(
        f"Semi-supervised run: balanced accuracy ({_SIDES})",
        ["Approach", "Labelled minutes alone", "With predicted labels", "Hidden labels recovered"],
        (
            [
                name,
                _both(sides, lambda own: f"{own.before.balanced_accuracy:.3f}"),
                _both(sides, lambda own: f"{own.after.balanced_accuracy:.3f}"),
                _both(sides, lambda own: "-" if own.recovered is None else f"{own.recovered:.0%}"),
            ]
            for name, sides in found.semi_supervised.items()
        ),
    )
    yield from network_tables(found.network)


def network_tables(network: dict[str, NetworkFigures]) -> Iterator[str]:
    """Yield the tables of the simulated network."""
    yield table(
        "Simulated network: energy (mJ a day)",
        ["Approach", "Nodes to heads", "Heads to base station", "Total", "Notices a day"],
        (
            [
                name,
                *(f"{x:,.1f}" for x in (n.to_heads_mj, n.to_base_mj, n.total_mj, n.notices_a_day)),
            ]
            for name, n in network.items()
        ),
    )
    yield table(
        "Simulated network: lifetime (days)",
        ["Approach", "First node dead", "Half the nodes dead", "First area dead", "Heads replaced"],
        (
            [
                name,
                *map(_days, (n.first_node_days, n.half_of_nodes_days, n.first_area_days)),
                str(n.heads_replaced),
            ]
            for name, n in network.items()
        ),
    )


def _balanced_accuracy(found: Idek) -> str:
    activities = sorted({match.activity for match in found.matches})
    return table(
        "Table 3. Balanced accuracy by activity",
        ["Approach", "Split", *activities],
        (
            [name, split, *(_of_activity(own, activity) for activity in activities)]
            for name, sides in found.approaches.items()
            for split, own in (("stratified", sides.stratified), ("later days", sides.later_days))
        ),
    )


def _of_activity(figures: Figures, activity: str) -> str:
    """Return the mean over the residents who did it in the scored minutes."""
    scores = [
        own.activities[activity].balanced_accuracy
        for own in figures.residents.values()
        if activity in own.activities
    ]
    return f"{fmean(scores):.2f}" if scores else "-"


def _both[T](sides: Sides[T], cell: Callable[[T], str]) -> str:
    return f"{cell(sides.stratified)} / {cell(sides.later_days)}"


def _days(days: float | None) -> str:
    return f"over {HORIZON_DAYS:,}" if days is None else f"{days:,.1f}"

"""Runs the product and its baselines on the same folds, and gathers what the report shows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count

from custom_components.home_activity.engine.training.settings import Settings

from . import schedule
from .answers import Answers, join
from .folds import Fold, FoldDates, scored_minutes
from .forest import run_forest
from .literal.base_station import run_literal
from .literal.readings import sample
from .product import run_product
from .scores import Figures, figures
from .trial import Trial

METHODS = {
    "product": "Home Activity",
    "no_gate": "No gate",
    "paper": "The paper, literally",
    "forest": "Random forest",
}
OPEN_SHARES = (0.02, 0.06, 0.3)


@dataclass(frozen=True, slots=True)
class TradeOff:
    """The product's figures when its gates may forward `open_share` of the training data."""

    open_share: float
    reduction: float
    accuracy: float
    macro_f1: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Everything in the report, and in its JSON. `gates` and `days` are the product's."""

    source: str
    time_zone: str
    entities: int
    left_out: tuple[str, ...]
    seed: int
    folds: list[FoldDates]
    methods: dict[str, Figures]
    trade_off: list[TradeOff]
    gates: list[schedule.Gate]
    days: list[schedule.Day]


def evaluate(
    name: str,
    trial: Trial,
    folds: list[Fold],
    seed: int = 0,
    open_shares: tuple[float, ...] = OPEN_SHARES,
    progress: Callable[[float], None] = lambda _: None,
) -> Evaluation:
    """Score every method on the folds' later days."""
    done, steps = count(1), len(folds) * (len(METHODS) + len(open_shares))

    def gather(parts: Iterable[Answers]) -> Answers:
        found = []
        for part in parts:
            found.append(part)
            progress(next(done) / steps)
        return join(found)

    def product(settings: Settings) -> Answers:
        return gather(run_product(trial, fold, settings)[0] for fold in folds)

    default, readings, minutes = Settings(seed=seed), sample(trial), scored_minutes(folds)
    answers = {
        "product": product(default),
        "no_gate": product(replace(default, gated=False)),
        "paper": gather(run_literal(trial, readings, fold, seed) for fold in folds),
        "forest": gather(run_forest(trial, folds, seed)),
    }
    trade_off = []
    for share in open_shares:
        own = figures(trial, minutes, product(replace(default, open_share=share)))
        trade_off.append(TradeOff(share, own.reduction, own.accuracy, own.macro_f1))
    return Evaluation(
        name,
        trial.home.time_zone,
        len(trial.inputs),
        trial.left_out,
        seed,
        [fold.dates(trial) for fold in folds],
        {method: figures(trial, minutes, own) for method, own in answers.items()},
        trade_off,
        schedule.gates(trial, minutes, answers["product"].forwarded),
        schedule.days(trial, minutes, answers["product"]),
    )

"""The whole experiment: every approach on the paper's folds and on later days."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from ...evaluate.evaluation import METHODS
from ...evaluate.folds import Fold, stratified
from ...evaluate.literal.gates import find_active_groups
from ...evaluate.literal.readings import Readings, area_vectors
from ...evaluate.scores import Figures
from ...evaluate.trial import Trial
from .approaches import Approaches, Run, SemiSupervised
from .ekmeans import PERIODS
from .network import NetworkFigures, Radio, simulate


@dataclass(frozen=True, slots=True)
class Sides[T]:
    """One result on the paper's stratified folds, and on later days."""

    stratified: T
    later_days: T


@dataclass(frozen=True, slots=True)
class Match:
    """The group that CorrKmeans++ chose for an activity, as in the caption of Figure 7."""

    resident: str
    activity: str
    area: str
    k: int
    score: float


@dataclass(frozen=True, slots=True)
class Idek:
    """Every result, by approach. The network repeats the later days."""

    matches: list[Match]
    approaches: dict[str, Sides[Figures]]
    delay_minutes: dict[str, int]
    semi_supervised: dict[str, Sides[SemiSupervised]]
    radio: Radio
    network: dict[str, NetworkFigures]


@dataclass(frozen=True, slots=True)
class NetworkOnly:
    """The last two fields of `Idek`."""

    radio: Radio
    network: dict[str, NetworkFigures]


def reproduce_idek(
    trial: Trial,
    later: list[Fold],
    radio: Radio,
    seed: int = 0,
    progress: Callable[[float], None] = lambda _: None,
) -> Idek:
    """Run the paper's experiment on a labelled home."""
    shuffled, done = stratified(trial, seed), count(1)
    steps = (len(shuffled) + len(later)) * (len(PERIODS) + 5)
    run = Approaches(trial, seed, lambda: progress(next(done) / steps))

    def both[T](approach: Callable[[list[Fold]], T]) -> Sides[T]:
        return Sides(approach(shuffled), approach(later))

    runs = {name: both(approach) for name, approach in _approaches(run).items()}
    return Idek(
        _matches(trial, run.readings, seed),
        {name: Sides(r.stratified.figures, r.later_days.figures) for name, r in runs.items()},
        {name: r.later_days.delay_minutes for name, r in runs.items()},
        {
            name: both(partial(run.semi_supervised, gated=name == "IDEK"))
            for name in ("Original", "IDEK")
        },
        radio,
        _network({name: r.later_days for name, r in runs.items()}, radio, seed),
    )


def reproduce_network(
    trial: Trial,
    later: list[Fold],
    radio: Radio,
    seed: int = 0,
    progress: Callable[[float], None] = lambda _: None,
) -> NetworkOnly:
    """Run only what the simulated network needs."""
    done, steps = count(1), len(later) * (len(PERIODS) + 3)
    run = Approaches(trial, seed, lambda: progress(next(done) / steps))
    runs = {name: approach(later) for name, approach in _approaches(run).items()}
    return NetworkOnly(radio, _network(runs, radio, seed))


def _approaches(run: Approaches) -> dict[str, Callable[[list[Fold]], Run]]:
    return {
        "Original": run.original,
        **{f"EK-means (T = {t} min)": partial(run.ekmeans, period=t) for t in PERIODS},
        "IDEK": run.idek,
        METHODS["product"]: run.product,
    }


def _network(runs: dict[str, Run], radio: Radio, seed: int) -> dict[str, NetworkFigures]:
    return {
        name: simulate(traffic(), radio, seed)
        for approach, run in runs.items()
        for name, traffic in {approach: run.traffic, **run.other_protocols}.items()
    }


def _matches(trial: Trial, readings: Readings, seed: int) -> list[Match]:
    """Run CorrKmeans++ on all the labels, as the paper does. No score rests on these groups."""
    vectors = area_vectors(trial, readings.values, readings.is_text, trial.labelled)
    return [
        Match(
            found.resident,
            trial.activities[found.activity],
            trial.home.areas[found.area].name,
            len(found.centroids),
            found.score,
        )
        for found in find_active_groups(vectors, trial.truth, seed)
    ]

"""The whole experiment: the paper's network, the product's engine, and a tracker."""

from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, replace
from functools import partial

from custom_components.home_activity.engine.training.settings import Settings

from ...evaluate.tables import table
from ...readers import Source
from .features import Added
from .held_out import Shares
from .paper import Coding, run_network
from .product import run_engine
from .records import read_records
from .tracker.run import Tracked, run_tracker

SETTINGS = Settings(weak=False, match_rate=1.0, class_weight=0.3)
"""Weak labels know none of these tasks, and the rest spares trial fits."""

_ADDED = {
    Added.NONE: ("None: the sensor alone", "Yes"),
    Added.TRUE_TASK: ("Looked up by the true task", "No"),
    Added.EVERY_TASK: ("Given for every task", "Yes"),
}


@dataclass(frozen=True, slots=True)
class MultiResident:
    """`network[added][coding]` is the share of test events with resident and task right."""

    recordings: int
    events: int
    network: dict[Added, dict[Coding, float]]
    engine: dict[str, Shares]
    tracker: Tracked


def reproduce_multi_resident(
    source: Source, seed: int = 0, progress: Callable[[float], None] = lambda _: None
) -> MultiResident:
    """Run the paper's experiment on recordings that are tagged event by event."""
    records, settings = read_records(source.recordings), replace(SETTINGS, seed=seed)
    engines = {"Gated": settings, "No gate": replace(settings, gated=False)}
    steps = iter(range(count := len(Added) * len(Coding) + len(engines) + 1))

    def part(step: int, done: float) -> None:
        progress((step + done) / count)

    return MultiResident(
        len(source.recordings),
        len(records.time),
        {
            added: {
                coding: run_network(records, added, coding, seed, partial(part, next(steps)))
                for coding in Coding
            }
            for added in Added
        },
        {
            name: run_engine(source, records, own, partial(part, next(steps)))
            for name, own in engines.items()
        },
        run_tracker(source, records, seed, partial(part, next(steps))),
    )


def tables(found: MultiResident) -> Iterator[str]:
    """Yield each table, and what to make of them."""
    yield table(
        f"The paper's network: resident and task right, on 15% of {found.events:,} shuffled events",
        ["Added features", "Coded as numbers", "Coded as classes", "Possible live"],
        (
            [_ADDED[added][0], *(f"{own[coding]:.1%}" for coding in Coding), _ADDED[added][1]]
            for added, own in found.network.items()
        ),
    )
    live = max(max(own.values()) for a, own in found.network.items() if a is not Added.TRUE_TASK)
    yield (
        "\nFeatures looked up by the true task hand the network its answer, which a live system "
        f"does not have. With this network a live system could reach {live:.1%}."
    )
    methods = {f"Home Activity, {name.lower()}": own for name, own in found.engine.items()}
    methods["Tracker, gated"] = found.tracker.shares
    yield table(
        f"On each of {found.recordings} recordings, held out whole",
        [
            "Method",
            "Resident and task",
            "Task, given the resident",
            "Both residents' tasks",
            "Events forwarded",
        ],
        ([name, *(f"{x:.1%}" for x in astuple(own))] for name, own in methods.items()),
    )
    chosen = ", ".join(f"{share:.0%}" for share in found.tracker.open_shares)
    yield (
        "\nThese see no label and no later event, so a live system could reach them too. The "
        "tracker learns from events tagged with who caused them, and is no part of Home Activity. "
        f"The open shares that its folds chose: {chosen}."
    )

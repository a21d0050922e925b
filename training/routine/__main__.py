"""Measure the routine on later days, from what is recognised with no labels.

python -m training.routine HOME...
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import mean, median

import numpy as np

from custom_components.home_activity.engine.errors import EngineError
from custom_components.home_activity.engine.routine.next_times import KINDS

from ..console import say
from ..errors import InputError
from ..readers import read_source
from .alerts import Alerts, Outcome
from .predictions import brier_scores, occasions
from .replay import Replay, replay

_SOON = 180


def next_time_lines(replays: Sequence[Replay]) -> Iterator[str]:
    """Say how far off the sensors and the median of earlier days were, on the same occasions."""
    found = [one for home in replays for one in occasions(home.diary, home.since)]
    for kind in KINDS:
        every = [one for one in found if one.kind == kind]
        told = [one for one in every if one.error is not None]
        yield f"{kind}: a time for {len(told)} of {len(every)}"
        if told:
            errors = [one.error or 0.0 for one in told]
            plain = [one.median_error for one in told]
            yield f"  minutes off: mean {mean(errors):.0f}, median {median(errors):.0f}"
            yield f"  the median of earlier days: mean {mean(plain):.0f}, median {median(plain):.0f}"
            yield f"  within the range: {mean(one.in_range for one in told):.0%}"


def forecast_lines(replays: Sequence[Replay]) -> Iterator[str]:
    """Give the mean Brier scores, and in how many homes the forecast beats both others."""
    scores = np.array([brier_scores(home.diary, home.since) for home in replays])
    for hours in (1, 3, 24):
        homes = scores[:, :, : 4 * hours].mean(axis=2)
        wins = (homes[:, 0] < homes[:, 1:].min(axis=1)).sum()
        ours, unchanged, usual = homes.mean(axis=0)
        yield (
            f"Brier score over {hours} h: forecast {ours:.3f}, no change {unchanged:.3f}, "
            f"usual for the hour {usual:.3f}; best in {wins} of {len(homes)} homes"
        )


def unusual_lines(replays: Sequence[Replay], every: int) -> Iterator[str]:
    """Say how often the unchanged homes are called unusual, and how each case fares."""
    homes = [Alerts(home) for home in replays]
    kinds = Counter(one.kind for home in homes for one in home.unchanged())
    if not (days := sum(home.days for home in homes)):
        yield "unusual: no home has the week that it takes"
        return
    yield f"unusual, unchanged: {kinds.total()} in {days:.0f} days, {14 * kinds.total() / days:.2f} a fortnight"
    yield from (f"  {kind}: {count}" for kind, count in kinds.items())
    cases: defaultdict[str, list[Outcome]] = defaultdict(list)
    for home in homes:
        for outcome in home.cases(every):
            cases[outcome.name].append(outcome)
    for name, outcomes in cases.items():
        delays = [one.noticed for one in outcomes if one.noticed is not None]
        named = sum(one.named is not None for one in outcomes)
        soon = sum(delay <= _SOON for delay in delays)
        yield (
            f"{name}: {len(delays)} of {len(outcomes)} caught, {soon} within three hours, "
            f"{named} with that reason"
        )
        if delays:
            yield "  minutes until then: median {:.0f}, 90% within {:.0f}".format(
                *np.percentile(delays, (50, 90))
            )


def main(argv: list[str] | None = None) -> None:
    """Print the figures of all the homes together."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("homes", nargs="+", type=Path, help="labelled homes of two weeks or more")
    parser.add_argument(
        "--every",
        type=int,
        choices=range(1, 8),
        default=1,
        help="put the cases into one night in so many",
    )
    arguments, replays = parser.parse_args(argv), []
    for path in arguments.homes:
        try:
            replays.append(replay(read_source(path)))
        except (InputError, EngineError, OSError) as error:
            parser.error(f"{path}: {error}")
    for line in chain(
        next_time_lines(replays), forecast_lines(replays), unusual_lines(replays, arguments.every)
    ):
        say(line)


if __name__ == "__main__":
    main()

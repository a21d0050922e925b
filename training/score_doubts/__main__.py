"""Print how well the Automations page doubts the runs that were wrong, and what caution changes.

    python -m training.score_doubts FLAT...

Each flat is a home folder that also has `extra/rooms.csv` and `extra/wide.csv`. It is scored with
all its sensors, with about one a room, and with a simulated partner or pet.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from custom_components.home_activity.engine.decoder.caution import STEPS
from custom_components.home_activity.engine.preview.recipes import Kind
from custom_components.home_activity.engine.types.home import MINUTE

from ..console import say
from ..fit_waiting.flats import read_flat
from .counting import Counts, count_doubts, count_steps
from .truth import replay


def main(argv: list[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("flats", nargs="+", type=Path)
    doubts = defaultdict[str, Counts[str]](lambda: defaultdict(Counter))
    steps = defaultdict[str, Counts[tuple[str, str]]](lambda: defaultdict(Counter))
    for folder in parser.parse_args(argv).flats:
        full, wide = read_flat(folder)
        pet = full.with_pet(np.random.default_rng(list(folder.name.encode())))
        variants = {"none": full, "wide": wide, "couple": wide.with_partner(7), "pet": pet}
        for variant, flat in variants.items():
            week = replay(flat)
            _add(doubts[variant], count_doubts(flat, week))
            _add(steps[variant], count_steps(flat, week))
    _say_doubts(doubts)
    say("\nWrong runs, and the mean minutes by which the right ones were late:\n")
    _say_steps(steps)


def _add[Key](totals: Counts[Key], more: Counts[Key]) -> None:
    for key, counts in more.items():
        totals[key].update(counts)


def _say_doubts(doubts: dict[str, Counts[str]]) -> None:
    _say_head("All", "Wrong", "Marked", "Marked that were wrong", "Wrong that were marked")
    for variant, runs in doubts.items():
        for name, n in sorted(runs.items()):
            shares = (f"{n['both'] / n[of]:.2f}" if n[of] else "-" for of in ("marked", "wrong"))
            _say_row(variant, name, n["all"], n["wrong"], n["marked"], *shares)


def _say_steps(steps: dict[str, Counts[tuple[str, str]]]) -> None:
    _say_head(*STEPS)
    for variant, runs in steps.items():
        for kind in (Kind.LIGHTS, Kind.NIGHT, Kind.AWAY):
            counts = (runs[kind, step] for step in STEPS)
            cells = (
                f"{n['wrong']}, {n['delay'] / max(n['right'], 1) / MINUTE:.1f}" for n in counts
            )
            _say_row(variant, kind, *cells)


def _say_head(*columns: str) -> None:
    _say_row("Sensors", "Run", *columns)
    _say_row(*["---"] * (2 + len(columns)))


def _say_row(*cells: object) -> None:
    say(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()

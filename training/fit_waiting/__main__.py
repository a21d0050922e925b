"""Fit the trees on flats whose residents' rooms are known, and write them into the integration.

    python -m training.fit_waiting FLAT...

Each flat is a home folder that also has `extra/rooms.csv` and `extra/wide.csv`. Simulated partners,
pets and hold times are added to each, so that the trees know more kinds of home.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from custom_components.home_activity.engine.occupancy.waiting import TREES

from ..console import say
from .boosting import fit_trees
from .examples import examples
from .flats import Flat, read_flat

CREDIT = (
    "Fitted on homes of the WSU CASAS project (Cook, Crandall, Thomas and Krishnan 2013), "
    "which are published under CC BY 4.0."
)


def variants(folder: Path, rng: np.random.Generator) -> Iterator[Flat]:
    """Yield a flat as it was, and with other sensors, a partner or a pet."""
    full, wide = read_flat(folder)
    yield from (full, wide, full.with_pet(rng), full.with_pet(rng), wide.with_holds(rng))
    yield from (wide.with_partner(3), wide.with_partner(4), full.with_partner(5).with_holds(rng))
    yield wide.with_partner(2).with_pet(rng)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("flats", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, default=TREES)
    args = parser.parse_args()
    found = []
    for folder in args.flats:
        rng = np.random.default_rng(list(folder.name.encode()))
        found += [examples(flat, rng) for flat in variants(folder, rng)]
        say(f"Read {folder.name}")
    x, y = (np.vstack(part) for part in zip(*found, strict=True))
    trees = fit_trees(x, y, np.random.default_rng(0))
    flats = [folder.name for folder in args.flats]
    document = {"credit": CREDIT, "flats": flats, "trees": trees}
    args.out.write_text(json.dumps(document, separators=(",", ":")) + "\n")
    say(f"Wrote {args.out}, from {len(x):,} examples")


if __name__ == "__main__":
    main()

"""Print how many of the runs that the Automations page doubts were wrong, and the other way round.

    python -m training.score_doubts FLAT...

Each flat is a home folder that also has `extra/rooms.csv` and `extra/wide.csv`. It is scored with
all its sensors, with about one a room, and with a simulated partner or pet.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from ..console import say
from ..fit_waiting.flats import read_flat
from .counting import count


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("flats", nargs="+", type=Path)
    totals = defaultdict[str, defaultdict[str, Counter[str]]](lambda: defaultdict(Counter))
    for folder in parser.parse_args().flats:
        full, wide = read_flat(folder)
        pet = full.with_pet(np.random.default_rng(list(folder.name.encode())))
        variants = {"none": full, "wide": wide, "couple": wide.with_partner(7), "pet": pet}
        for variant, flat in variants.items():
            for name, counts in count(flat).items():
                totals[variant][name].update(counts)
    say(
        "| Sensors | Run | All | Wrong | Marked | Marked that were wrong | Wrong that were marked |"
    )
    say("|---|---|---|---|---|---|---|")
    for variant, runs in totals.items():
        for name, n in sorted(runs.items()):
            shares = (f"{n['both'] / n[of]:.2f}" if n[of] else "-" for of in ("marked", "wrong"))
            cells = (variant, name, n["all"], n["wrong"], n["marked"], *shares)
            say(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()

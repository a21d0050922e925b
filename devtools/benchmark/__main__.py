"""Measure speed and memory on a simulated home of 200 entities, each beside its baseline."""

import argparse
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from .figures import Job, in_new_process

ROWS = (
    "fitting", "decision", "intake", "latency", "retrain", "release", "growth", "chatter", "writes",
    "labels", "commands", "rows",
)  # fmt: skip
ARAS_A = Path(__file__).resolve().parents[3] / "shared" / "homes" / "aras_a"


def main(argv: list[str] | None = None) -> int:
    """Run the chosen rows, each in a process of its own."""
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", choices=ROWS, help="default: all of them")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a bar is missed")
    parser.add_argument(
        "--days", type=int, default=30, help="of history (default: 30, for which the bars are set)"
    )
    parser.add_argument(
        "--home",
        type=Path,
        default=ARAS_A,
        metavar="FOLDER",
        help="the home folder that `rows` replays (default: ../shared/homes/aras_a)",
    )
    args = parser.parse_args(argv)
    rows = [row for row in ROWS if row in (args.rows or ROWS)]
    if args.days < 2:
        parser.error("--days must be at least 2")
    if "rows" in rows and not args.home.is_dir():
        parser.error(f"`rows` needs a home folder, and {args.home} is none. Pass --home.")

    print(f"{args.days} days of history, Python {platform.python_version()}, {platform.machine()}")
    missed = False
    with TemporaryDirectory(prefix="home-activity-benchmark-") as folder:
        job = Job(Path(folder), args.days, args.home)
        for row in rows:
            for figure in in_new_process(import_module(f"{__package__}.{row}").measure, job):
                print(figure, flush=True)
                missed |= not figure.holds
    return int(args.check and missed)


if __name__ == "__main__":
    sys.exit(main())

"""`home-activity reproduce`: a paper's experiment, on any source that suits it."""

import argparse
from contextlib import nullcontext

from ..console import progress_bar, say
from ..output import replacing
from ..reproduce.idek import tables as idek_tables
from ..reproduce.idek.experiment import reproduce_idek
from ..reproduce.idek.network import Radio
from ..reproduce.multi_resident import experiment as multi_resident
from .experiment import (
    add_day_arguments,
    add_result_arguments,
    load_trial,
    positive_number,
    write_json,
)
from .source import add_source_arguments, describe, load_source

_PAPERS = {
    "idek": "Gates from k-means and a perceptron, against full transmission and EK-means.",
    "multi-resident": "Which of two residents set off each event, and in what task.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add a subcommand for each paper."""
    papers = parser.add_subparsers(required=True, dest="paper", metavar="PAPER")
    for name, summary in _PAPERS.items():
        paper = papers.add_parser(name, help=summary, description=summary)
        add_source_arguments(paper)
        add_result_arguments(paper, "also write every figure to this file")
    add_day_arguments(papers.choices["idek"])
    usual, network = Radio(), papers.choices["idek"].add_argument_group("the simulated network")
    network.add_argument(
        "--battery",
        type=positive_number,
        default=usual.battery,
        metavar="JOULES",
        help="each node's energy (default: %(default)s)",
    )
    network.add_argument(
        "--distance",
        type=positive_number,
        default=usual.distance,
        metavar="METRES",
        help="from each room to the base station (default: %(default)s)",
    )
    network.add_argument(
        "--exponent",
        type=int,
        choices=[1, 2],
        default=usual.exponent,
        help="of the distance in equation 4, which prints 1 and has units for 2 (default: 2)",
    )


def run(args: argparse.Namespace) -> None:
    """Run the experiment, and print its tables."""
    # Opened first, so that a path that cannot be written fails before the wait.
    with replacing(args.json) if args.json else nullcontext() as file:
        if args.paper == "idek":
            trial, later = load_trial(args)
            radio = Radio(battery=args.battery, distance=args.distance, exponent=args.exponent)
            with progress_bar("Reproducing") as advance:
                first = reproduce_idek(trial, later, radio, args.seed, advance)
            tables = idek_tables.tables(first)
        else:
            source = load_source(args, need_areas=False)
            say(describe(source))
            with progress_bar("Reproducing") as advance:
                second = multi_resident.reproduce_multi_resident(source, args.seed, advance)
            tables = multi_resident.tables(second)
        if file:
            write_json(first if args.paper == "idek" else second, file)
    for text in tables:
        say(text)

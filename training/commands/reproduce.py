"""`home-activity reproduce`: a paper's experiment, on any source that suits it."""

import argparse
from collections.abc import Iterator
from contextlib import nullcontext

from ..console import progress_bar, say
from ..output import replacing
from ..reproduce.idek import tables as idek_tables
from ..reproduce.idek.experiment import Idek, NetworkOnly, reproduce_idek, reproduce_network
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
        "--network-only", action="store_true", help="leave out the other tables, which is quicker"
    )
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
        found, tables = _first_paper(args) if args.paper == "idek" else _second_paper(args)
        if file:
            write_json(found, file)
    for text in tables:
        say(text)


def _first_paper(args: argparse.Namespace) -> tuple[Idek | NetworkOnly, Iterator[str]]:
    trial, later = load_trial(args)
    radio = Radio(battery=args.battery, distance=args.distance, exponent=args.exponent)
    with progress_bar("Reproducing") as advance:
        if args.network_only:
            part = reproduce_network(trial, later, radio, args.seed, advance)
            return part, idek_tables.network_tables(part.network)
        found = reproduce_idek(trial, later, radio, args.seed, advance)
    return found, idek_tables.tables(found)


def _second_paper(args: argparse.Namespace) -> tuple[multi_resident.MultiResident, Iterator[str]]:
    source = load_source(args, need_areas=False)
    say(describe(source))
    with progress_bar("Reproducing") as advance:
        found = multi_resident.reproduce_multi_resident(source, args.seed, advance)
    return found, multi_resident.tables(found)

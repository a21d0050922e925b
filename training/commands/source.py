"""The arguments that name a source, for every command that takes one."""

import argparse
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ..console import count, progress_bar, warn
from ..errors import InputError
from ..output import replacing
from ..readers import FORMATS, ReadOptions, Source, read_source, source_files
from ..readers.files import read_text
from ..readers.times import time_zone


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    """Add SOURCE and the options on how to read it."""
    parser.add_argument(
        "source",
        type=Path,
        metavar="SOURCE",
        help="a home folder, configuration folder, database, backup, History panel export or dataset",
    )
    group = parser.add_argument_group("reading the source")
    group.add_argument("--format", choices=FORMATS, help="default: recognised from the files")
    group.add_argument(
        "--entities", type=Path, metavar="FILE", help="the entities to read, and their areas"
    )
    group.add_argument(
        "--labels", type=Path, metavar="FILE", help="labels to use in place of the source's"
    )
    group.add_argument(
        "--time-zone",
        metavar="ZONE",
        help="the home's, such as Europe/Paris (default: the source's, or UTC)",
    )
    group.add_argument(
        "--date-order", choices=["dmy", "mdy"], help="how to read a date such as 01/02/2026"
    )
    group.add_argument(
        "--key-file",
        type=Path,
        metavar="FILE",
        help="holds a backup's encryption key (default: ask for it)",
    )
    group.add_argument(
        "--problems", type=Path, metavar="FILE", help="list every problem in this file"
    )


def load_source(
    args: argparse.Namespace, *, need_areas: bool = True, default_zone: str | None = None
) -> Source:
    """Read the source, and say what was wrong with it."""
    options = ReadOptions(
        format=args.format,
        entities=args.entities,
        labels=args.labels,
        time_zone=args.time_zone,
        default_zone=default_zone,
        date_order=args.date_order,
        key=read_text(args.key_file).strip() if args.key_file else None,
        need_areas=need_areas,
    )
    _protect_inputs(args)
    with ExitStack() as stack:
        if args.problems:
            log = stack.enter_context(replacing(args.problems))
            options = replace(
                options, on_problem=lambda problem: log.write(f"{problem} [{problem.fault}]\n")
            )
        source = read_source(
            args.source, replace(options, progress=stack.enter_context(progress_bar("Reading")))
        )
    if source.problems.counts:
        warn(str(source.problems))
    return source


def _protect_inputs(args: argparse.Namespace) -> None:
    """Refuse to write a result over a file that is being read, or over another result."""
    given = vars(args)
    outputs = [path for name in ("out", "json", "problems") if (path := given.get(name))]
    inputs = [
        path for name in ("entities", "labels", "key_file", "model") if (path := given.get(name))
    ]
    inputs += source_files(args.source)
    for index, output in enumerate(outputs):
        if output.is_file() and any(path.is_file() and path.samefile(output) for path in inputs):
            raise InputError(
                f"{output} is an input, and would be lost. Name another file to write."
            )
        if not output.is_char_device() and output.resolve() in map(Path.resolve, outputs[:index]):
            raise InputError(f"{output} is named for two results. Give each a file of its own.")


def describe(source: Source) -> str:
    """Say in a line what was read."""
    home, history = source.home, source.history
    text = f"Read {count(len(history), 'change')} of {count(len(home.entities), 'entity', 'entities')} in {count(len(home.areas), 'area')}"
    if history.start is not None and history.end is not None:
        first, last = (
            datetime.fromtimestamp(time, time_zone(home.time_zone)).date()
            for time in (history.start, history.end)
        )
        text += f", {first} to {last} ({home.time_zone})"
    return f"{text}, and {count(len(source.labels), 'label')}."

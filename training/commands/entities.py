"""`home-activity entities`: an entities file for the user to fill in."""

import argparse
from dataclasses import replace
from pathlib import Path

from custom_components.home_activity.formats.files import replacing
from custom_components.home_activity.formats.home_folder import (
    ENTITY_COLUMNS,
    entity_rows,
    write_table,
)

from ..console import count, say
from ..errors import InputError
from ..readers.reading import WHOLE_HOME
from .source import add_source_arguments, load_source


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="the CSV file to write"
    )


def run(args: argparse.Namespace) -> None:
    """Write all that the source says of its entities."""
    if args.out.exists():
        raise InputError(f"{args.out} already exists. Name a new file.")
    home = load_source(args, need_areas=False).home
    if [area.id for area in home.areas] == [WHOLE_HOME]:
        home = replace(home, areas=())
    with replacing(args.out) as file:
        write_table(file, ENTITY_COLUMNS, entity_rows(home))
    say(f"Wrote {count(len(home.entities), 'entity', 'entities')} to {args.out}")
    say(f"Fill in the area of each that should count, then pass --entities {args.out}")

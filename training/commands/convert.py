"""`home-activity convert`: any source in, a home folder out."""

import argparse
from pathlib import Path

from custom_components.home_activity.formats.home_folder import write_home_folder

from ..console import say
from ..errors import InputError
from ..readers.home_folder import HOME_FILES
from .source import add_source_arguments, describe, load_source


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FOLDER", help="where to write the home"
    )


def run(args: argparse.Namespace) -> None:
    """Write the home folder, but never over one: its labels and areas may be someone's work."""
    if args.out.is_file():
        raise InputError(f"{args.out} is a file. Name a folder to write to.")
    if taken := [name for name in HOME_FILES if (args.out / name).exists()]:
        raise InputError(f"{args.out} already has {', '.join(taken)}. Name a new folder.")
    source = load_source(args)
    say(describe(source))
    write_home_folder(args.out, source.home, source.history, source.given_labels)
    say(f"Wrote {args.out}")

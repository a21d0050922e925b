"""The `home-activity` command."""

import argparse
import io
import sys
from importlib import import_module
from importlib.metadata import version

from custom_components.home_activity.engine.errors import EngineError
from custom_components.home_activity.formats.files import FormatError

from .console import warn
from .errors import InputError

COMMANDS = {
    "train": "Train a model on a home's history and labels.",
    "predict": "Replay a history through a model, and write what it recognises.",
    "evaluate": "Score on later days, and write a report.",
    "convert": "Write any source as a home folder.",
    "entities": "Write a source's entities to a file, for you to fill in their areas.",
    "reproduce": "Run the experiment of one of the two papers.",
}


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="home-activity",
        description="Train and evaluate Home Activity models away from Home Assistant.",
    )
    parser.add_argument("--version", action="version", version=version("home-activity"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Some commands import scikit-learn, which the others should not wait for.
        if name == chosen:
            module = import_module(f"{__package__}.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show is no reason to lose a model.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    args = _parser(words[0] if words else None).parse_args(words)
    try:
        args.run(args)
    except (InputError, EngineError, FormatError) as error:
        warn(f"Error: {error}")
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        warn(f"Error: {where}{error.strerror or error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0

"""The `home-activity` command."""

import argparse
import io
import sys
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec, module_from_spec

from .console import warn
from .errors import InputError

COMMANDS = {
    "train": "Train a model on a home's history and labels.",
    "predict": "Replay a history through a model, and write what it recognises.",
    "evaluate": "Score on later days, and write a report.",
    "convert": "Write any source as a home folder.",
    "entities": "Write a source's entities to a file, for you to correct their areas and roles.",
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


def _leave_out_home_assistant() -> None:
    """Do as the wheel does, which has the integration's engine but not its `__init__.py`.

    In a checkout, running that file would load Home Assistant, which takes seconds.
    """
    name = "custom_components.home_activity"
    if name not in sys.modules and (spec := find_spec(name)):
        sys.modules[name] = module_from_spec(spec)


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit code. Without `argv`, the process is the command's own."""
    if argv is None:
        _leave_out_home_assistant()
    from custom_components.home_activity.engine.errors import EngineError
    from custom_components.home_activity.formats.files import FormatError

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

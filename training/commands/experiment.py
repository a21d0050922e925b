"""What the commands that score a source have in common."""

import argparse
import json
from dataclasses import asdict
from datetime import date
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING

from ..console import say
from ..evaluate.folds import Fold, later_days
from ..evaluate.trial import Trial, lay_out
from .source import describe, load_source

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


def positive_number(text: str) -> float:
    """Read an argument that must be above zero, and of a size that can be computed with."""
    if not 0 < (value := float(text)) <= 1e6:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and at most a million")
    return value


def whole_number(text: str, least: int = 0) -> int:
    """Read a seed or a count."""
    if not text.isdecimal() or not least <= int(text) < 2**32:
        raise argparse.ArgumentTypeError(
            f"{text} is not a whole number from {least} to {2**32 - 1}"
        )
    return int(text)


def iso_date(text: str) -> date:
    """Read a day, in the one spelling that cannot be misread."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not a date such as 2026-03-31") from None


def add_result_arguments(parser: argparse.ArgumentParser, json_help: str) -> None:
    """Add the seed, and where the figures go."""
    parser.add_argument("--json", type=Path, metavar="FILE", help=json_help)
    parser.add_argument(
        "--seed", type=whole_number, default=0, help="the same source and seed give the same scores"
    )


def add_day_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the choice of days."""
    parser.add_argument(
        "--days",
        type=partial(whole_number, least=1),
        metavar="N",
        help="use only the last N labelled days",
    )
    parser.add_argument(
        "--test-from",
        type=iso_date,
        metavar="DATE",
        help="train on the days before it and score the rest (default: three folds)",
    )


def load_trial(args: argparse.Namespace) -> tuple[Trial, list[Fold]]:
    """Read the source, and split its days."""
    source = load_source(args)
    say(describe(source))
    trial = lay_out(source, args.days)
    return trial, later_days(trial, args.test_from)


def write_json(result: DataclassInstance, file: IO[str]) -> None:
    """Write every figure of a result."""
    json.dump(asdict(result), file, ensure_ascii=False, allow_nan=False)
    file.write("\n")

"""`home-activity evaluate`: a source in, a report out."""

import argparse
from pathlib import Path

from ..console import count, progress_bar, say
from ..errors import InputError
from ..evaluate.evaluation import METHODS, OPEN_SHARES, Evaluation, evaluate
from ..evaluate.report import render
from ..evaluate.tables import table
from ..output import replacing
from .experiment import add_day_arguments, add_result_arguments, load_trial, write_json
from .source import add_source_arguments


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("report.html"),
        metavar="FILE",
        help="the report to write (default: report.html)",
    )
    add_result_arguments(parser, "the figures to write (default: beside the report)")
    add_day_arguments(parser)
    parser.add_argument(
        "--quick", action="store_true", help="leave out the runs with tighter and looser gates"
    )


def run(args: argparse.Namespace) -> None:
    """Evaluate, and write the report and its figures."""
    # Opened first, so that a path that cannot be written fails before the wait.
    with replacing(args.out) as page:
        json_path = _json_path(args.out, args.json)
        with replacing(json_path) as data:
            trial, folds = load_trial(args)
            with progress_bar("Evaluating") as advance:
                shares = () if args.quick else OPEN_SHARES
                found = evaluate(
                    args.source.resolve().name, trial, folds, args.seed, shares, advance
                )
            page.write(render(found))
            write_json(found, data)
    say(_summary(found))
    say(f"\nWrote {args.out} and {json_path}")


def _json_path(report: Path, named: Path | None) -> Path:
    """Return where the figures go. A file that the user did not name may be a model, and stays."""
    path = named or report.with_suffix(".json")
    if path.resolve() == report.resolve():
        raise InputError(f"The report and its figures cannot both go to {report}.")
    if not named and path.is_file() and not path.read_bytes().startswith(b'{"source":'):
        raise InputError(f"{path} exists, and is not an evaluation. Name a file with --json.")
    return path


def _summary(found: Evaluation) -> str:
    rows = []
    for method, own in found.methods.items():
        figures = own.accuracy, own.macro_f1, own.balanced_accuracy, own.reduction
        rows.append([METHODS[method], *(f"{figure:.3f}" for figure in figures)])
    return table(
        f"Scored on {count(len(found.days), 'later day')}",
        ["Method", "Accuracy", "Macro-F1", "Balanced accuracy", "Reduction"],
        rows,
    )

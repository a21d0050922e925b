"""`home-activity train`: a source in, a model out."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.formats import model_json

from ..console import count, progress_bar, say
from ..errors import InputError
from ..output import replacing
from .source import add_source_arguments, describe, load_source


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_source_arguments(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="the model to write"
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="the same source and seed give the same model"
    )
    parser.add_argument(
        "--semi-supervised",
        action="store_true",
        help="learn unlabelled time from the perceptron's own answers, in place of weak labels",
    )


def run(args: argparse.Namespace) -> None:
    """Train, and write the model."""
    # Opened first, so that a path that cannot be written fails before the wait.
    with replacing(args.out) as file:
        source = load_source(args)
        say(describe(source))
        with progress_bar("Training") as advance:
            model = train(
                source.home,
                source.history,
                source.labels,
                settings=Settings(
                    seed=abs(args.seed),
                    weak=not args.semi_supervised,
                    self_taught=args.semi_supervised,
                ),
                progress=Progress(advance),
            ).model
        if source.labels and not model.taught:
            raise InputError("The labels lie outside the history. Label a time that it covers.")
        file.write(model_json.dumps(model))
    for line in _summary(model):
        say(line)
    say(f"Wrote {args.out}")


def _summary(model: Model) -> Iterator[str]:
    report = model.report
    kind = "a model" if model.taught else "a starter model, without labels,"
    yield f"Trained {kind} for {count(len(model.activities), 'activity', 'activities')}: {', '.join(model.activities)}."
    yield f"It uses {len(model.inputs):,} of the entities, and its gates hold back {report.reduction:.0%} of the data."
    for resident, score in report.scores.items():
        yield (
            f"{resident or 'Household'}: accuracy {score.accuracy:.3f}, macro-F1 {score.macro_f1:.3f}, "
            f"on {count(score.minutes, 'held-out minute')}."
        )
    if model.taught and not report.scores:
        yield "There are too few labelled days to hold some out for a score."

"""Compare answering the engine's questions with answering as many random ones.

    python -m training.replay_questions HOME...

Each home starts with no labels. Every night for two weeks, its own labels answer the day's
questions, and every second night a new model is trained. Each model is scored on the days
until the next, the last on all that is left, and the days from the ninth on make the figure.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from custom_components.home_activity.engine.analysis.questions import (
    Question,
    open_episodes,
    pick_questions,
)
from custom_components.home_activity.engine.errors import EngineError
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.metrics import score
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE, Label
from custom_components.home_activity.engine.types.timeline import minutes

from .console import say
from .errors import InputError
from .evaluate.truth import label_codes
from .readers import Source, read_source

NIGHTS = 14
RETRAIN_EVERY = 2
FIRST_SCORED_NIGHT = 8


class Replay:
    """One labelled home, lived through once for each way of picking questions."""

    def __init__(self, source: Source) -> None:
        self._home, self._history, self._truth = source.home, list(source.history), source.labels
        self._activities = sorted({label.activity for label in source.labels})
        self._end = max((label.end for label in source.labels), default=0.0)
        first = min((label.start for label in source.labels), default=0.0)
        nights = (first + night * DAY for night in range(1, NIGHTS + 1))
        self._nights = [night for night in nights if night < self._end]
        if len(self._nights) < FIRST_SCORED_NIGHT:
            raise InputError(f"The labels must span more than {FIRST_SCORED_NIGHT} days.")

    def live(self, seed: int = 0, counts: Sequence[int] | None = None) -> tuple[float, list[int]]:
        """Return the macro-F1, and the number of questions on each night.

        With `counts`, each night's questions are that many of the open episodes, drawn at random.
        """
        labels: list[Label] = []
        asked: list[tuple[float, Question]] = []
        rng, settings, models = Random(seed), Settings(seed=seed), []
        model = train(self._home, self._history, until=self._nights[0], settings=settings).model
        for night, now in enumerate(self._nights, 1):
            if counts is not None:
                pool = open_episodes(model, self._history, [old for _, old in asked], now)
                questions = rng.sample(pool, min(len(pool), counts[night - 1]))
            else:
                questions = pick_questions(model, self._history, labels, now, asked)
            asked += [(now, question) for question in questions]
            labels += [label for question in questions for label in self._answer(question)]
            if night % RETRAIN_EVERY == 0:
                model = train(self._home, self._history, labels, until=now, settings=settings).model
                models += [(now, model)] if night >= FIRST_SCORED_NIGHT else []
        return self._score(models), [sum(at == now for at, _ in asked) for now in self._nights]

    def _answer(self, question: Question) -> list[Label]:
        """Answer as one tap does: the whole episode gets the activity that filled most of it."""
        times = minutes(question.start, question.end)
        codes = label_codes(self._truth, question.resident, times, self._activities)
        if not (codes >= 0).any():
            return []
        activity = self._activities[np.bincount(codes[codes >= 0]).argmax()]
        return [Label(question.start, question.end, activity, question.resident)]

    def _score(self, models: list[tuple[float, Model]]) -> float:
        starts = [start for start, _ in models]
        guesses = [
            Label(decision.time, decision.time + MINUTE, answer.activity or "", resident)
            for (start, model), end in zip(models, [*starts[1:], self._end], strict=True)
            for decision in Recogniser(model).replay(self._history, end, start - 2 * HOUR)
            for resident, answer in decision.answers.items()
            if decision.time >= start
        ]
        times, names = minutes(starts[0], self._end), self._activities
        return mean(
            score(
                label_codes(self._truth, resident, times, names),
                label_codes(guesses, resident, times, names),
                names,
            ).macro_f1
            for resident in models[0][1].residents
        )


def main(argv: list[str] | None = None) -> None:
    """Print both figures for each home and seed, and their means."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("homes", nargs="+", type=Path, help="labelled homes of over 8 days")
    parser.add_argument(
        "--seeds", type=int, nargs="+", default=[0], help="of the training and the random draws"
    )
    args = parser.parse_args(argv)
    rows = []
    for path in args.homes:
        try:
            replay = Replay(read_source(path))
            for seed in args.seeds:
                picked, counts = replay.live(seed)
                random, _ = replay.live(seed, counts)
                rows.append((picked, random))
                say(
                    f"{path.name}, seed {seed}: {sum(counts)} questions, "
                    f"picked {picked:.3f}, random {random:.3f}"
                )
        except (InputError, EngineError, OSError) as error:
            parser.error(f"{path}: {error}")
    say("mean: picked {:.3f}, random {:.3f}".format(*np.mean(rows, axis=0)))


if __name__ == "__main__":
    main()

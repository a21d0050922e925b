"""Measure what answering the questions teaches.

    python -m training.replay_questions HOME...

Each home starts with no labels. Every night for two weeks, its own labels answer the day's
questions, and every second night a new model is trained. Each model is scored on the days
until the next, the last on all that is left, and the days from the ninth on make the figure.
"""

import argparse
from collections import defaultdict
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import mean

import numpy as np

from custom_components.home_activity.engine.errors import EngineError
from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.parameters.questions import QUESTIONS_A_DAY, STEP
from custom_components.home_activity.engine.questions.picking import (
    Past,
    Question,
    pick_questions,
)
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.metrics import score
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES, DAY, HOUR, Label
from custom_components.home_activity.engine.types.timeline import (
    Episode,
    episodes,
    minutes,
)

from .console import say
from .errors import InputError
from .evaluate.truth import label_codes
from .readers import Source, read_source

NIGHTS = 14
RETRAIN_EVERY = 2
FIRST_SCORED_NIGHT = 8
PHONE_BUTTONS = 3
LABELLED = {"habit": None, "example": 1, "nothing": 0}
"""How many of a question's occurrences its answer labels."""


@dataclass(frozen=True, slots=True)
class Figures:
    """The shares are of the answers that were on a button, and of the labels that were right."""

    macro_f1: float
    answers: float
    on_phone: float
    on_panel: float
    right: float

    def __str__(self) -> str:
        return (
            f"macro-F1 {self.macro_f1:.3f}, {self.answers:.0f} answers, "
            f"on a button {self.on_phone:.0%} (phone) and {self.on_panel:.0%} (panel), "
            f"labels right {self.right:.0%}"
        )


class Replay:
    """One labelled home, to be lived through."""

    def __init__(self, source: Source) -> None:
        self._home, self._history, self._truth = source.home, list(source.history), source.labels
        self._activities = sorted({*BUILT_IN_ACTIVITIES, *(x.activity for x in source.labels)})
        self._end = max((label.end for label in source.labels), default=0.0)
        self._start = min((label.start for label in source.labels), default=0.0)
        nights = (self._start + night * DAY for night in range(1, NIGHTS + 1))
        self._nights = [night for night in nights if night < self._end]
        if len(self._nights) < FIRST_SCORED_NIGHT:
            raise InputError(f"The labels must span more than {FIRST_SCORED_NIGHT} days.")

    def live(self, seed: int = 0, labelled: str = "habit") -> Figures:
        """Answer each question with the truth of its example, and untick nothing."""
        home, history, nights = self._home, self._history, self._nights
        labels: list[Label] = []
        asked: list[Question] = []
        log: dict[str, list[Episode]] = defaultdict(list)
        settings = Settings(seed=seed)
        model = train(home, history, until=nights[0], settings=settings).model
        self._recognise(model, self._start, nights[0], log)
        for night, (now, until) in enumerate(zip(nights, [*nights[1:], self._end], strict=True), 1):
            past = Past(home, history, log, labels, now)
            for question in pick_questions(past, self._activities, asked, QUESTIONS_A_DAY):
                asked.append(question)
                if answer := self._answer(question):
                    labels += question.labels(answer, question.occurrences[: LABELLED[labelled]])
            if night % RETRAIN_EVERY == 0:
                model = train(home, history, labels, until=now, settings=settings).model
            self._recognise(model, now, until, log)
        answers = [(answer, one.options) for one in asked if (answer := self._answer(one))]
        return Figures(
            self._score(model, log),
            len(answers),
            _share([answer in options[:PHONE_BUTTONS] for answer, options in answers]),
            _share([answer in options for answer, options in answers]),
            _share([self._answer(label) == label.activity for label in labels]),
        )

    def _recognise(
        self, model: Model, start: float, end: float, log: dict[str, list[Episode]]
    ) -> None:
        decisions = Recogniser(model).replay(self._history, end - 1, start - 2 * HOUR)
        for resident, found in episodes(x for x in decisions if x.time >= start).items():
            log[resident] += found

    def _answer(self, about: Question | Label) -> str | None:
        """Return the activity that filled most of a time."""
        times = np.arange(about.start, about.end, STEP / 2)
        codes = label_codes(self._truth, about.resident, times, self._activities)
        known = codes[codes >= 0]
        return self._activities[np.bincount(known).argmax()] if len(known) else None

    def _score(self, model: Model, log: dict[str, list[Episode]]) -> float:
        times, names = minutes(self._nights[FIRST_SCORED_NIGHT - 1], self._end), self._activities
        guesses = [Label(x.start, x.end, x.activity, who) for who in log for x in log[who]]
        return mean(
            score(
                label_codes(self._truth, resident, times, names),
                label_codes(guesses, resident, times, names),
                names,
            ).macro_f1
            for resident in model.residents
        )


def _share(outcomes: list[bool]) -> float:
    return sum(outcomes) / max(len(outcomes), 1)


def main(argv: list[str] | None = None) -> None:
    """Print the figures for each home and seed, and their means."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("homes", nargs="+", type=Path, help="labelled homes of over 8 days")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="of the training")
    parser.add_argument(
        "--label", choices=LABELLED, default="habit", help="what each answer is made to label"
    )
    args = parser.parse_args(argv)
    rows = []
    for path in args.homes:
        try:
            replay = Replay(read_source(path))
            for seed in args.seeds:
                figures = replay.live(seed, args.label)
                rows.append(astuple(figures))
                say(f"{path.name}, seed {seed}: {figures}")
        except (InputError, EngineError, OSError) as error:
            parser.error(f"{path}: {error}")
    say(f"mean: {Figures(*np.mean(rows, axis=0))}")


if __name__ == "__main__":
    main()

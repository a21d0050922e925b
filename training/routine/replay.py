"""A home as the integration would have known it, with no labels."""

from collections.abc import Iterable
from dataclasses import dataclass

from custom_components.home_activity.engine.model import Model
from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.routine.diary import Diary
from custom_components.home_activity.engine.training.train import train
from custom_components.home_activity.engine.types.home import HOUSEHOLD, MINUTE, Change, Label
from custom_components.home_activity.engine.types.timeline import Episode, episodes
from custom_components.home_activity.engine.words.past import best_known

from ..errors import InputError
from ..readers import Source

TRAINING_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Replay:
    """What a model recognised of the household, and the first minute that it did not train on."""

    model: Model
    history: list[Change]
    recognised: list[Episode]
    diary: Diary
    truth: Diary
    since: int


def replay(source: Source) -> Replay:
    """Train on the first days with no labels, and recognise them all."""
    home, history = source.home, list(source.history)
    if not history:
        raise InputError("The source has no history to replay.")
    start, end = history[0][0], history[-1][0]
    cut = start + TRAINING_SHARE * (end - start)
    model = train(home, history, until=cut).model
    recognised = episodes(Recogniser(model).replay(history, end)).get(HOUSEHOLD, [])
    labelled = best_known({}, source.labels, home.residents, start, end)[HOUSEHOLD]
    diary = diary_of(recognised, start, end, home.time_zone)
    truth = Diary.of(labelled, start, end, home.time_zone)
    return Replay(model, history, recognised, diary, truth, int((cut - start) // MINUTE))


def diary_of(recognised: Iterable[Episode], start: float, end: float, time_zone: str) -> Diary:
    """Return the diary of some episodes, of which the later wins where two overlap."""
    return Diary.of([Label(x.start, x.end, x.activity) for x in recognised], start, end, time_zone)

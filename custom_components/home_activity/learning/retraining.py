"""One retrain: train a new model, and decide whether it replaces the one in use."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ..common.errors import failure
from ..common.jobs import Jobs
from ..engine.errors import EngineError, NoHistoryError
from ..engine.progress import Progress
from ..engine.training.train import Outcome, train
from ..home.layout import GetLayout
from ..storage import Storage
from .model_in_use import ModelInUse
from .replay import Replay
from .training_data import TrainingData

_READING_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Result:
    """How a retrain ended. The scores are on labelled days that neither model trained on."""

    time: float
    adopted: bool
    challenger_score: float | None
    incumbent_score: float | None
    outdated: bool = False
    """Whether another model has been put to use since, as by going back."""


@dataclass(slots=True)
class Request:
    """Whether a user `asked` for the retrain, and whether `recent` days count for more."""

    asked: bool = False
    recent: bool = False


class Retraining:
    """The caller runs one at a time."""

    def __init__(
        self,
        jobs: Jobs,
        storage: Storage,
        layout: GetLayout,
        data: TrainingData,
        in_use: ModelInUse,
        replay: Replay,
    ) -> None:
        self._jobs, self._storage, self._layout = jobs, storage, layout
        self._data, self._in_use, self._replay = data, in_use, replay

    async def async_run(self, request: Request, advance: Callable[[float], None]) -> Result:
        """Train, and switch to the new model if it should. `advance` gets the share done."""
        models = self._storage.models
        home_changed = self._in_use.incumbent() is None
        known = models.current.model.residents if models.current else ()
        if models.current is None:
            # Reading ten days of history takes a while, and the sensor should not wait for it.
            # Some homes have no starter, and can still learn from labels.
            with suppress(EngineError):
                await self._async_train_starter()

        outcome = await self._async_train_challenger(request, advance)
        if outcome is None:
            return Result(time.time(), not known, None, None)
        adopted = outcome.adopted
        stored = models.current
        if stored and stored.imported and stored.model.taught and self._in_use.incumbent():
            # Its labels are elsewhere, so one correction here must not be enough to oust it.
            adopted &= outcome.incumbent_score is not None or (
                request.asked and outcome.model.taught
            )
        if home_changed and stored and stored.model.taught and self._in_use.incumbent():
            adopted = False  # The change was undone meanwhile, and the two were not compared.
        if adopted:
            await self._in_use.async_install(
                models.async_put(outcome.model, home_changed=home_changed)
            )
            if outcome.model.residents != known:
                self._jobs.spawn(self._replay.async_fill_log(outcome.model), "timeline")
        return Result(time.time(), adopted, outcome.challenger_score, outcome.incumbent_score)

    async def _async_train_starter(self) -> None:
        home = self._layout().home
        starter = await self._jobs.async_in_turn(
            lambda progress: train(home, (), until=time.time(), progress=progress)
        )
        await self._in_use.async_install(self._storage.models.async_put_first(starter.model))

    async def _async_train_challenger(
        self, request: Request, advance: Callable[[float], None]
    ) -> Outcome | None:
        """Train a new model, unless nothing has been recorded for it to learn from."""
        home, incumbent = self._layout().home, self._in_use.incumbent()
        if self._storage.labels.damaged and incumbent and incumbent.taught:
            raise failure("retrain_without_labels")
        history = await self._storage.archive.async_training_history(
            home.entities,
            required=request.asked,
            progress=lambda share: advance(share * _READING_SHARE),
        )
        if history.start is None and incumbent and incumbent.home == home:
            return None
        labels = await self._data.async_labels(history)

        def learn(progress: Progress) -> Outcome:
            return train(
                home,
                history,
                labels,
                until=history.end,
                incumbent=incumbent,
                recent=request.recent,
                progress=progress,
            )

        try:
            return await self._jobs.async_in_turn(
                learn, lambda share: advance(_READING_SHARE + share * (1 - _READING_SHARE))
            )
        except NoHistoryError as error:
            raise failure("labels_without_history" if labels else "no_history") from error

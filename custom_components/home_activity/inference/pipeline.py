"""Ask the model, pass its decision through the stages, and announce the answers."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import SIGNAL_ANSWERS, Update
from ..engine.types.answers import Answer
from ..home.layout import GetLayout
from ..storage.recognised_log import RecognitionLog
from .debounce import Debounce
from .feedback_filter import FeedbackFilter
from .live_model import LiveModel
from .overrides import Overrides
from .restore import Restore
from .run import PipelineRun, Stage
from .start_times import StartTimes

# One step into a room sets off several sensors, which deserve one decision between them.
_DECISION_DELAY = 0.25


class Pipeline:
    """Holds the latest run's `answers`, `guesses` and `told`, as `PipelineRun` describes them."""

    def __init__(
        self,
        hass: HomeAssistant,
        layout: GetLayout,
        live: LiveModel,
        feedback: FeedbackFilter,
        log: RecognitionLog,
        restore: Restore,
        overrides: Overrides,
    ) -> None:
        self._hass, self._layout, self._live = hass, layout, live
        self._feedback, self._log = feedback, log
        self._stages: tuple[Stage, ...] = (
            Debounce().apply,
            self._write_log,
            restore.apply,
            self._drop_removed,
            overrides.apply,
            StartTimes().apply,
            restore.remember,
        )
        self.answers: dict[str, Answer] = {}
        self.guesses: dict[str, Answer] = {}
        self.told: frozenset[str] = frozenset()
        self.forwarded: tuple[str, ...] = ()
        self._context = feedback.claim()
        self._timer: asyncio.TimerHandle | None = None

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Give a change to the model, and decide in a moment."""
        self._live.observe(when, key, state)
        if self._timer is None and self._live.recogniser:
            self._timer = self._hass.loop.call_later(_DECISION_DELAY, self.decide)

    @callback
    def decide(self, *, quiet: bool = False, minute: float | None = None) -> None:
        """Work out the answers for now, or for the whole `minute` just past, and announce them."""
        self.cancel_timer()
        now = time.time()
        decision = self._live.decide(minute or now)
        run = PipelineRun(now, decision, self.answers, quiet or bool(minute), all_quiet=quiet)
        for stage in self._stages:
            stage(run)
        self._announce(run)

    @contextmanager
    def quiet_change(self) -> Iterator[None]:
        """Make a change of the model or the set-up, whose effect must trigger no automation."""
        self.decide()  # What the home did until now is still news.
        yield
        self.decide(quiet=True)

    async def async_load_model(self) -> None:
        """Switch to the stored model."""
        await self._live.async_load(self.quiet_change)

    @callback
    def cancel_timer(self) -> None:
        """Call off the decision that is due."""
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _write_log(self, run: PipelineRun) -> None:
        """Keep the model's own answers, for the timeline."""
        if run.decision.answers:
            self._log.note(run.decision)

    def _drop_removed(self, run: PipelineRun) -> None:
        """Leave out the residents and activities that the model knows but the home has lost."""
        layout = self._layout()
        run.answers = {
            resident: answer
            for resident, answer in run.answers.items()
            if resident in layout.everyone
            and (answer.activity is None or answer.activity in layout.activities)
        }

    def _announce(self, run: PipelineRun) -> None:
        areas = self._layout().area_names
        self.answers, self.guesses, self.told = run.answers, run.guesses, run.told
        self.forwarded = tuple(area for area in run.decision.forwarded if area in areas)
        self._context = self._feedback.claim(None if run.changed else self._context)
        update = Update(run.answers, run.previous, frozenset(run.quiet), self._context)
        async_dispatcher_send(self._hass, SIGNAL_ANSWERS, update)

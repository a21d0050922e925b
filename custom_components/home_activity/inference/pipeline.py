"""Ask the model, pass its decision through the stages, and announce the answers."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import SIGNAL_ANSWERS, Update
from ..engine.smoothing.debounce import Debounce
from ..engine.types.answers import Answer
from ..home.layout import GetLayout
from ..storage.recognised_log import RecognitionLog
from .feedback_filter import FeedbackFilter
from .live_model import LiveModel
from .overrides import Overrides
from .restore import Restore
from .run import PipelineRun, Stage, changed
from .start_times import StartTimes
from .summaries import Summaries

# One step into a room sets off several sensors, which deserve one decision between them.
_DECISION_DELAY = 0.25
# Only the user's own word is certain, also once a confidence has been rounded for display.
_SUREST_GUESS = 0.99


class Pipeline:
    """Holds the latest run's `answers`, `guesses`, `told` and `summaries`: see `PipelineRun`."""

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
        self._feedback, self._log, self._overrides = feedback, log, overrides
        self._summaries = Summaries(layout, overrides)
        self._debounce = Debounce()
        self._stages: tuple[Stage, ...] = (
            _limit_confidence,
            self._damp,
            restore.apply,
            self._drop_removed,
            overrides.apply,
            self._write_log,
            StartTimes().apply,
            self._summaries.apply,
            restore.remember,
        )
        self.answers: dict[str, Answer] = {}
        self.guesses: dict[str, Answer] = {}
        self.told: dict[str, str] = {}
        self.summaries: dict[str, Answer] = {}
        self.forwarded: tuple[str, ...] = ()
        self._context = feedback.claim()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def ongoing(self) -> tuple[str, ...]:
        """Every activity that someone is doing, without `away` and `other`."""
        return self._summaries.ongoing

    @property
    def areas(self) -> dict[str, str]:
        """What is being done in each room of which that can be told, or `EMPTY`."""
        return self._summaries.areas

    @callback
    def answer(self, key: str) -> Answer | None:
        """Return a resident's answer, or a summary."""
        return self.answers.get(key) or self.summaries.get(key)

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Give a change to the model, and decide in a moment."""
        self._live.observe(when, key, state)
        if self._timer is None and self._live.recogniser:
            self._timer = self._hass.loop.call_later(_DECISION_DELAY, self.decide)

    @callback
    def decide(
        self, *, quiet: bool = False, minute: float | None = None, context: Context | None = None
    ) -> None:
        """Work out the answers for now, or for the whole `minute` just past, and announce them.

        `context` is that of whoever has just told us something, for the logbook to name them.
        """
        self.cancel_timer()
        now = time.time()
        decision = self._live.decide(minute or now)
        run = PipelineRun(now, decision, self.answers, quiet or bool(minute), all_quiet=quiet)
        for stage in self._stages:
            stage(run)
        self._announce(run, context)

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

    def _damp(self, run: PipelineRun) -> None:
        """Keep back the changes between two minutes that would flicker."""
        run.decision = self._debounce.apply(run.decision, run.final)

    def _write_log(self, run: PipelineRun) -> None:
        """Keep the answers for the timeline, which lays the labels over them."""
        if run.decision.answers:
            self._log.note(self._overrides.without_labels(run))

    def _drop_removed(self, run: PipelineRun) -> None:
        """Leave out the residents and activities that the model knows but the home has lost."""
        layout = self._layout()
        run.answers = {
            resident: answer
            for resident, answer in run.answers.items()
            if resident in layout.everyone
            and (answer.activity is None or answer.activity in layout.activities)
        }

    def _announce(self, run: PipelineRun, context: Context | None) -> None:
        areas, before = self._layout().area_names, self.summaries
        self.answers, self.guesses, self.told = run.answers, run.guesses, run.told
        self.summaries = run.summaries
        self.forwarded = tuple(area for area in run.decision.forwarded if area in areas)
        if run.changed or changed(before, run.summaries):
            self._context = Context()
        update = Update(
            run.answers,
            run.previous,
            frozenset(run.quiet),
            self._feedback.claim(context or self._context),
            run.summaries,
            before,
        )
        async_dispatcher_send(self._hass, SIGNAL_ANSWERS, update)


def _limit_confidence(run: PipelineRun) -> None:
    def limited(answer: Answer) -> Answer:
        too_sure = answer.confidence > _SUREST_GUESS
        return replace(answer, confidence=_SUREST_GUESS) if too_sure else answer

    others = run.decision.others
    run.undamped = {one: limited(answer) for one, answer in run.decision.answers.items()}
    run.decision = replace(run.decision, answers=run.undamped, others=others and limited(others))

"""Ask the model for a snapshot, and announce it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import SIGNAL_SNAPSHOT, Update
from ..engine.decoder.mode import ModeState
from ..engine.types.answers import EMPTY, Answer, Snapshot
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, Label
from ..engine.words.precedence import what_counts
from ..home.layout import GetLayout
from ..storage.recognised_log import RecognitionLog
from ..storage.state_store import Saved, StateStore
from .feedback_filter import FeedbackFilter
from .live_model import LiveModel
from .restore import Restore
from .told import Told


class Pipeline:
    """`snapshot` is what every entity shows. `guesses` are its answers without the user's word."""

    def __init__(
        self,
        hass: HomeAssistant,
        state: StateStore,
        layout: GetLayout,
        live: LiveModel,
        feedback: FeedbackFilter,
        log: RecognitionLog,
        restore: Restore,
        told: Told,
    ) -> None:
        self._hass, self._layout, self._live = hass, layout, live
        self._feedback, self._log, self._restore, self._told = feedback, log, restore, told
        self._mode: Saved[ModeState | None] = state.slot("mode", ModeState | None, None)
        self._context = feedback.claim()
        self.snapshot = Snapshot(0.0)
        self.guesses: Mapping[str, Answer] = {}

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Give a change to the model, and decide at once if it is news."""
        self._restore.observe(key, state)
        if self._live.observe(when, key, state):
            self.decide(at=when)

    @callback
    def decide(
        self, *, at: float | None = None, quiet: bool = False, context: Context | None = None
    ) -> None:
        """Take a snapshot of now, or of the moment `at` that has just passed, and announce it.

        `context` is that of whoever has just told us something, for the logbook to name them.
        """
        now, previous, recogniser = time.time(), self.snapshot, self._live.recogniser
        words = [label.word() for label in self._told.running(now).values()]
        held = self._restore.held(now, self._live.model)
        if recogniser is None or held:
            self.guesses, snapshot = held.answers if held else {}, held or Snapshot(now)
        else:
            recogniser.words = words
            snapshot = recogniser.decide(at or now)
            self.guesses = recogniser.decoder.guesses
            guessed = replace(snapshot, answers=recogniser.decoder.guesses) if words else snapshot
            self._log.note(guessed)
            self._restore.remember(guessed)
        if recogniser is None or held or not self._live.knows_the_home:
            snapshot = self._for_the_layout(snapshot, words)
        self.snapshot = snapshot
        if changed := _states(snapshot) != _states(previous):
            self._context = Context()
            if previous.mode and snapshot.mode and snapshot.mode.activity != previous.mode.activity:
                self._mode.save_soon()
        quiet |= self._restore.is_settling and snapshot.told == previous.told
        update = Update(
            snapshot, previous, changed, quiet, self._feedback.claim(context or self._context)
        )
        async_dispatcher_send(self._hass, SIGNAL_SNAPSHOT, update)

    @callback
    def set_mode(self, mode: str | None, context: Context | None) -> bool:
        """Take the user's word for the mode, or end it. Say whether there is a model to take it."""
        if recogniser := self._live.recogniser:
            self._restore.end()
            recogniser.decoder.mode.tell(mode, time.time())
            self._mode.save_soon()
            self.decide(context=context)
        return recogniser is not None

    @contextmanager
    def quiet_change(self) -> Iterator[None]:
        """Make a change of the model or the set-up, whose effect must trigger no automation."""
        self.decide()  # What the home did until now is still news.
        before = self._live.recogniser
        yield
        if (recogniser := self._live.recogniser) and recogniser is not before:
            decoder = recogniser.decoder
            decoder.resume(self.snapshot, self.guesses, self._mode.value)
            self._mode.set(decoder.mode.state)
        self.decide(quiet=True)

    async def async_load_model(self) -> None:
        """Switch to the stored model."""
        await self._live.async_load(self.quiet_change)

    def _for_the_layout(self, snapshot: Snapshot, words: Sequence[Label]) -> Snapshot:
        """Bridge the time without a model for this home: drop what is gone, and show the words."""
        layout = self._layout()
        known = {None, EMPTY, *layout.activities}
        self.guesses = {
            one: answer
            for one, answer in self.guesses.items()
            if one in layout.everyone and answer.activity in known
        }
        answers, labels = what_counts(self.guesses, words, layout.home.residents)
        if (
            self._told.guests
            and (household := answers.get(HOUSEHOLD, Answer(AWAY, 0, 0))).activity == AWAY
            and answers
        ):
            answers[HOUSEHOLD] = replace(household, activity=OTHER, confidence=0.5)
            labels.pop(HOUSEHOLD, None)
        doing = {
            one.activity: one for one in answers.values() if one.activity not in (None, AWAY, OTHER)
        }
        return replace(
            snapshot,
            answers=answers,
            areas={
                area: answer if answer.activity in known else replace(answer, activity=OTHER)
                for area, answer in snapshot.areas.items()
            },
            ongoing={str(name): one for name, one in doing.items()}
            | {name: one for name, one in snapshot.ongoing.items() if name in known and not words},
            told={one: label.resident for one, label in labels.items()},
        )


def _states(snapshot: Snapshot) -> tuple[object, ...]:
    """Return all that a snapshot says, but for how surely and since when."""
    answers = (*snapshot.answers.values(), *snapshot.areas.values())
    mode = snapshot.mode and snapshot.mode.activity
    return mode, snapshot.ongoing.keys(), [answer.activity for answer in answers]

"""Ask the model for a snapshot, and announce it."""

import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import LOGGER, SIGNAL_SNAPSHOT, Update
from ..engine.decoder.decoder import Decoder
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Answer, Snapshot
from ..home.layout import GetLayout
from ..storage.recognised_log import RecognitionLog
from .feedback_filter import FeedbackFilter
from .interim import fit_to_layout, with_words
from .live_model import LiveModel
from .restore import Restore
from .told import Told


class Pipeline:
    """`snapshot` is what every entity shows. `guesses` are its answers without the user's word."""

    def __init__(
        self,
        hass: HomeAssistant,
        layout: GetLayout,
        live: LiveModel,
        feedback: FeedbackFilter,
        log: RecognitionLog,
        restore: Restore,
        told: Told,
    ) -> None:
        self._hass, self._layout, self._live = hass, layout, live
        self._feedback, self._log, self._restore, self._told = feedback, log, restore, told
        self._context = feedback.claim()
        self._decoder: Decoder | None = None
        self._updates: deque[Update] = deque()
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
        if recogniser and not held:
            self._take_over(recogniser)
            recogniser.words = words
            snapshot = recogniser.decide(at or now)
            guessed = replace(snapshot, answers=recogniser.decoder.guesses) if words else snapshot
            self._log.note(guessed)
            self._restore.remember(guessed, recogniser.decoder.mode.state)
        else:
            snapshot = guessed = held or Snapshot(now, mode=self._restore.shown_mode)
        if held or not self._live.knows_the_home:
            layout = self._layout()
            guessed = fit_to_layout(guessed, layout)
            snapshot = with_words(guessed, words, layout, guests=self._told.guests)
        self.snapshot, self.guesses = snapshot, guessed.answers
        if changed := _states(snapshot) != _states(previous):
            self._context = Context()
            LOGGER.debug("The answers changed: %s", snapshot)
        quiet |= self._restore.is_settling and _told(snapshot) == _told(previous)
        context = self._feedback.claim(context or self._context)
        self._announce(Update(snapshot, previous, changed, quiet, context))

    @callback
    def set_mode(self, mode: str | None, context: Context | None) -> bool:
        """Take the user's word for the mode, or end it. Say whether there is a model to take it."""
        if recogniser := self._live.recogniser:
            self._restore.end()
            self._take_over(recogniser)
            recogniser.decoder.mode.tell(mode, time.time())
            self.decide(context=context)
        return recogniser is not None

    @contextmanager
    def quiet_change(self) -> Iterator[None]:
        """Make a change of the model or the set-up, whose effect must trigger no automation."""
        self.decide()  # What the home did until now is still news.
        yield
        self.decide(quiet=True)

    async def async_load_model(self) -> None:
        """Switch to the stored model."""
        await self._live.async_load(self.quiet_change)

    def _take_over(self, recogniser: Recogniser) -> None:
        """Let a new model go on from what is shown."""
        if recogniser.decoder is not self._decoder:
            self._decoder = recogniser.decoder
            self._decoder.resume(self.snapshot, self.guesses, self._restore.mode)

    def _announce(self, update: Update) -> None:
        """Send updates in order, though an automation that one sets off may cause the next."""
        self._updates.append(update)
        if len(self._updates) == 1:
            while self._updates:
                async_dispatcher_send(self._hass, SIGNAL_SNAPSHOT, self._updates[0])
                self._updates.popleft()


def _states(snapshot: Snapshot) -> tuple[object, ...]:
    """Return all that a snapshot says, but for how surely and since when."""
    answers = (*snapshot.answers.values(), *snapshot.areas.values())
    mode = snapshot.mode and snapshot.mode.activity
    return mode, snapshot.ongoing.keys(), snapshot.sleepers, [one.activity for one in answers]


def _told(snapshot: Snapshot) -> dict[str, str | None]:
    """Return what the user has said that people do."""
    return {one: x.activity for one, x in snapshot.answers.items() if one in snapshot.told}

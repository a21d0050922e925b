"""End "I am…" and the hold of a correction once they are no longer true."""

import asyncio
import time
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..common.jobs import Jobs
from ..const import SIGNAL_LAYOUT, SIGNAL_SNAPSHOT, Update
from ..engine.types.home import HOUSEHOLD, MINUTE
from ..engine.words.evidence import Evidence, Seen
from ..home.layout import GetLayout
from ..inference.pipeline import Pipeline
from ..inference.state_listener import StateListener
from ..inference.told import Told
from ..storage import StoredLabel
from ..storage.state_store import Saved, StateStore
from .labelling import Labeller
from .statements import covered_by_household

_SHORTEST_HOLD = 5 * MINUTE


@dataclass(frozen=True, slots=True)
class _Cut:
    """A label that has to end, when it does, and the residents for whom it goes on."""

    label: StoredLabel
    end: float
    heirs: list[str]


class OpenWords:
    """Weighs the running open labels against the evidence, after every decision."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        layout: GetLayout,
        listener: StateListener,
        told: Told,
        pipeline: Pipeline,
        labeller: Labeller,
    ) -> None:
        self._hass, self._jobs, self._layout, self._listener = hass, jobs, layout, listener
        self._told, self._pipeline, self._labeller = told, pipeline, labeller
        # Saved, as someone may come home while Home Assistant restarts.
        self._seen: Saved[Seen] = state.slot("evidence", Seen, Seen())
        self._evidence: Evidence | None = None
        self._reading = asyncio.Lock()
        self._wrong: dict[str, str | None] = {}
        """What the model said when each running word was given."""
        self._cutting: set[str] = set()
        self._failed: list[_Cut] = []

    @callback
    def listen(self) -> list[CALLBACK_TYPE]:
        """Follow the decisions and the home, and return how to stop."""
        return [
            async_dispatcher_connect(self._hass, SIGNAL_SNAPSHOT, self._decided),
            async_dispatcher_connect(self._hass, SIGNAL_LAYOUT, self.read_home),
        ]

    @callback
    def read_home(self) -> None:
        """Find the sensors to follow, which in a large home takes too long for the event loop."""

        async def read() -> None:
            async with self._reading:
                home, seen = self._layout().home, self._seen.value
                self._evidence = await self._hass.async_add_executor_job(Evidence, home, seen)
                now = time.time()
                for key, state in self._listener.states.items():
                    self.observe(now, key, state)

        self._jobs.spawn(read(), "evidence")

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Take in a change of a watched entity."""
        if self._evidence:
            self._evidence.observe(when, key, state)

    @callback
    def tick(self) -> None:
        """Try again to store the ends that could not be stored."""
        cuts, self._failed = self._failed, []
        for cut in cuts:
            self._jobs.spawn(self._async_cut(cut), "end of a label")

    @callback
    def _decided(self, _: Update) -> None:
        now, guesses = time.time(), self._pipeline.guesses
        running = [label for label in self._told.running(now).values() if label.open]
        guessed = {one: guess.activity for one, guess in guesses.items()}
        self._wrong = {x.id: self._wrong.get(x.id) or guessed.get(x.resident) for x in running}
        if (evidence := self._evidence) is None:
            return
        evidence.guess(now, guesses)
        for label in running:
            if label.id not in self._cutting and (cut := self._due(label, evidence, now)):
                self._cutting.add(label.id)
                self._jobs.spawn(self._async_cut(cut), "end of a label")

    def _due(self, label: StoredLabel, evidence: Evidence, now: float) -> _Cut | None:
        word = label.word()
        if (end := evidence.end_of(word)) is not None:
            covered = covered_by_household(self._pipeline) if word.resident == HOUSEHOLD else []
            return _Cut(label, end, [one for one in covered if evidence.still_holds(word, one)])
        # A third activity means that the home has moved on since the correction.
        guess = self._pipeline.guesses.get(label.resident)
        expected = None, self._wrong[label.id], label.activity
        earliest = label.start + _SHORTEST_HOLD
        if label.is_hold and guess and guess.activity not in expected and now >= earliest:
            return _Cut(label, min(max(guess.since, earliest), now), [])
        return None

    async def _async_cut(self, cut: _Cut) -> None:
        try:
            await self._labeller.async_cut(cut.label, cut.end, cut.heirs)
        except HomeAssistantError:
            # A full disk must not keep the sensors at a word that is over.
            self._failed.append(cut)
            self._told.ended.add(cut.label.id)
            self._pipeline.decide()
        else:
            self._told.ended.discard(cut.label.id)
            self._cutting.discard(cut.label.id)

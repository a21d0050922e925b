"""Run the model on the changes as they come, and announce the answers."""

import asyncio
import math
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.jobs import async_work
from ..const import SIGNAL_ANSWERS, SIGNAL_MODEL, Update
from ..engine.model import Model
from ..engine.progress import Progress
from ..engine.recogniser import Recogniser
from ..engine.types.answers import Ailment, Answer, Decision
from ..engine.types.home import DAY, HOUR, MINUTE, Change
from ..formats.units import convert
from .debounce import Steadier
from .restore import Handover

if TYPE_CHECKING:
    from ..coordinator import Coordinator

# Telling a dead sensor takes days of history, while the filter forgets within hours.
_WARM_UP, _FILTER_WARM_UP = 3 * DAY, 12 * HOUR
# One step into a room sets off several sensors, which deserve one decision between them.
_DECISION_DELAY = 0.25
_SAVE_INTERVAL = 15 * MINUTE
_FALSE_START, _OUTAGE = MINUTE, 15 * MINUTE


class Live:
    """The current answers. `told` holds the residents whose answer is the user's own word."""

    def __init__(self, runtime: Coordinator) -> None:
        self._runtime = runtime
        self.model: Model | None = None
        self.recogniser: Recogniser | None = None
        self.answers: dict[str, Answer] = {}
        self.guesses: dict[str, Answer] = {}
        self.forwarded: tuple[str, ...] = ()
        self.told: frozenset[str] = frozenset()
        self._handover = Handover(runtime.memory.facts, time.time(), lambda: runtime.feed.states)
        self._steadier = Steadier()
        self._ended: dict[str, tuple[Answer, float]] = {}
        self._context = runtime.feedback.claim()
        self._units: dict[str, tuple[str, str]] = {}
        self._backlog: list[Change] | None = None
        self._loading = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    @callback
    def observe(self, when: float, key: str, state: str) -> None:
        """Take in a change, and decide in a moment."""
        if self._backlog is not None:
            self._backlog.append((when, key, state))
        if self.recogniser is None:
            return
        if key in self._units:
            state = convert(state, *self._units[key])
        self.recogniser.observe(when, key, state)
        if self._timer is None:
            self._timer = self._runtime.hass.loop.call_later(_DECISION_DELAY, self.decide)

    @callback
    def follow_layout(self) -> None:
        """Bring the model up to date with the entities that came, went or changed unit."""
        if self.model is None:
            return
        entities, states = self._runtime.layout.entities, self._runtime.feed.states
        self._units = {
            old.id: (new.unit, old.unit)
            for old in self.model.home.entities
            if (new := entities.get(old.id)) and new.unit != old.unit
        }
        now = time.time()
        for entity in self.model.home.entities:
            self.observe(now, entity.id, states.get(entity.id, STATE_UNAVAILABLE))

    async def async_load(self) -> None:
        """Put the shelf's model to work once it has caught up. Until then the old one answers."""
        runtime = self._runtime
        async with self._loading:
            if (shelved := runtime.storage.models.current) is None:
                return
            now = time.time()
            home = runtime.layout.restyled(shelved.model.home)
            backlog = self._backlog = [(now, *item) for item in runtime.feed.states.items()]
            try:
                history = await runtime.storage.archive.async_history(
                    home.entities, now - _WARM_UP, now
                )

                def warm_up(progress: Progress) -> Recogniser:
                    recogniser = Recogniser(shelved.model.rebound(home))
                    for _ in recogniser.replay(progress.track(history), now, now - _FILTER_WARM_UP):
                        progress.tick()
                    return recogniser

                recogniser = await async_work(runtime.hass, warm_up)
            finally:
                self._backlog = None
            self._swap(recogniser, backlog)

    @callback
    def _swap(self, recogniser: Recogniser, backlog: list[Change]) -> None:
        self.decide()  # What the home did until now is news, unlike the change of model.
        self.model, self.recogniser = recogniser.model, None
        self.follow_layout()
        self.recogniser = recogniser
        for change in backlog:
            self.observe(*change)
        self.follow_layout()
        self.decide(quiet=True)
        async_dispatcher_send(self._runtime.hass, SIGNAL_MODEL)

    @callback
    def decide(self, *, quiet: bool = False, minute: float | None = None) -> None:
        """Work out the answers for now, or for the whole `minute` just past, and announce them."""
        self.pause()
        runtime, now = self._runtime, time.time()
        decision = Decision(now, {}, ())
        if self.recogniser:
            steady = self._steadier.settle if quiet or minute else self._steadier.draft
            decision = steady(self.recogniser.decide(minute or now))
            runtime.storage.log.note(decision)
        layout = runtime.layout
        self.forwarded = tuple(area for area in decision.forwarded if area in layout.area_names)
        guesses, unsettled = self._handover.bridge(decision)
        resumed = {
            one
            for one in unsettled & guesses.keys() & self.guesses.keys()
            if guesses[one].activity != self.guesses[one].activity
        }
        self.guesses = {
            resident: guess
            for resident, guess in guesses.items()
            if resident in layout.everyone
            and (guess.activity is None or guess.activity in layout.activities)
        }
        answers, self.told = runtime.teacher.overrule(self.guesses, now)

        self._announce(answers, set(answers) if quiet else resumed - self.told, now)

    def _announce(self, answers: dict[str, Answer], hushed: set[str], now: float) -> None:
        runtime, previous, changed = self._runtime, self.answers, False
        for resident, answer in answers.items():
            before = previous.get(resident)
            if before and before.activity == answer.activity:
                answers[resident] = replace(answer, since=min(before.since, now))
                continue
            changed = True
            if not (before and before.activity and answer.activity):
                hushed.add(resident)
            if resident not in hushed:
                answers[resident] = replace(answer, since=now)
            answers[resident] = self._rejoined(resident, before, answers[resident], now)
        self.answers = answers
        self._context = runtime.feedback.claim(None if changed else self._context)
        self._remember(now, changed=changed)
        update = Update(answers, previous, frozenset(hushed), self._context)
        async_dispatcher_send(runtime.hass, SIGNAL_ANSWERS, update)

    def _rejoined(self, resident: str, before: Answer | None, new: Answer, now: float) -> Answer:
        """Give an activity its old start, if it is back after an outage or a false start."""
        if before is None:
            return new
        old, ended = self._ended.get(resident, (new, -math.inf))
        self._ended[resident] = before, now
        patience = _FALSE_START if before.activity else _OUTAGE
        if new.activity and old.activity == new.activity and 0 <= now - ended <= patience:
            return replace(new, since=min(old.since, now))
        return new

    @callback
    def health(self) -> dict[str, Ailment]:
        """Return what is wrong with the entities that are still watched."""
        if self.recogniser is None:
            return {}
        watched, hidden = self._runtime.layout.entities, self._runtime.feedback.hidden
        return {
            key: ailment
            for key, ailment in self.recogniser.health(time.time()).items()
            if key in watched and key not in hidden
        }

    @callback
    def pause(self) -> None:
        """Call off the decision that is due."""
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _remember(self, now: float, *, changed: bool) -> None:
        memory = self._runtime.memory
        # Devices drop out as Home Assistant shuts down, which is not what to come back to.
        if self.recogniser is None or self._runtime.hass.is_stopping:
            return
        if changed or abs(now - memory.facts.answered_at) >= _SAVE_INTERVAL:
            memory.facts.answers, memory.facts.answered_at = self.answers, now
            memory.save_soon()

"""Take the user's word: keep it as labels, and let it overrule the model while it holds."""

import time
from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.errors import refusal
from ..const import SIGNAL_LABELS
from ..engine.types.answers import Answer
from ..engine.types.home import AWAY, HOUSEHOLD, MINUTE, SLEEPING
from ..engine.types.timeline import combine
from ..storage import Edit, StoredLabel
from ..storage.state_store import Correction

if TYPE_CHECKING:
    from ..coordinator import Coordinator

# "It is wrong now" says nothing about the hours that the wrong answer may have stood.
_CORRECTION_REACH = 15 * MINUTE
_SLIP = MINUTE  # A correction this soon after another puts right a wrong tap.
_SHORTEST_HOLD, _LONGEST_HOLD = 5 * MINUTE, 30 * MINUTE


class Teacher:
    """Checks and stores labels. Activities and residents may be given by id or by name."""

    def __init__(self, runtime: Coordinator) -> None:
        self._runtime = runtime
        self._book = runtime.storage.labels
        self._corrections = runtime.memory.facts.corrections
        self._current: list[StoredLabel] = []
        self._current_minute: float | None = None

    async def async_add(
        self, start: float, end: float, activity: str, resident: str | None = None
    ) -> Edit:
        """Label a stretch of time."""
        return await self._book.async_add(start, end, *self._checked(start, activity, resident))

    async def async_update(
        self, label_id: str, start: float, end: float, activity: str, resident: str | None = None
    ) -> Edit:
        """Move a label, or change what it says."""
        activity, resident = self._checked(start, activity, resident)
        return await self._book.async_update(
            label_id, start=start, end=end, activity=activity, resident=resident
        )

    async def async_delete(self, label_id: str) -> None:
        """Delete a label."""
        await self._book.async_delete(label_id)

    async def async_start(
        self, activity: str, resident: str | None = None, duration: timedelta | None = None
    ) -> None:
        """Label from now until it is stopped or expires."""
        await self._book.async_start(
            *self._checked(time.time(), activity, resident),
            duration=duration.total_seconds() if duration else None,
        )

    async def async_stop(self, resident: str | None = None) -> None:
        """End the running label or the correction, so that the model speaks again."""
        resident = self._runtime.find_resident(resident)
        await self._async_end_running(resident)
        if self._corrections.pop(resident, None):
            self._announce()

    async def async_correct(self, activity: str, resident: str | None = None) -> Edit:
        """Say what is really going on. It shows at once, and labels the last few minutes."""
        now, live = time.time(), self._runtime.live
        activity, resident = self._checked(now, activity, resident)
        start, guess = self._wrong_since(resident, now), live.guesses.get(resident)
        await self._async_end_running(resident)
        edit = await self._book.async_add(start, now, activity, resident)
        assert edit.label is not None
        wrong = guess.activity if guess else None
        self._corrections[resident] = Correction(now, activity, wrong, edit.label.id)
        self._announce()
        return edit

    @callback
    def labels_changed(self) -> None:
        """Show the effect of an edit, and learn from it soon."""
        self._current_minute = None
        self._announce()
        self._runtime.trainer.retrain_soon()

    @callback
    def running(self, resident: str, now: float) -> StoredLabel | None:
        """Return a resident's label that covers this moment."""
        if (minute := now // MINUTE * MINUTE) != self._current_minute:
            self._current_minute = minute
            self._current = self._book.between(minute, minute + MINUTE)
        for label in self._current:
            if label.resident == resident and label.start <= now < label.end:
                return label
        return None

    @callback
    def word(self, resident: str, now: float) -> str | None:
        """Return what the user says that a resident is doing."""
        said = self.running(resident, now) or self._corrections.get(resident)
        return said.activity if said and said.activity in self._runtime.layout.activities else None

    @callback
    def overrule(
        self, guesses: dict[str, Answer], now: float
    ) -> tuple[dict[str, Answer], frozenset[str]]:
        """Return the answers with the user's word in place, and whom it is about."""
        for resident, correction in list(self._corrections.items()):
            if not self._holds(correction, guesses.get(resident), now) or self.running(
                resident, now
            ):
                del self._corrections[resident]
        layout = self._runtime.layout
        words = {one: word for one in layout.everyone if (word := self.word(one, now))}
        # Only these two say something about everybody. Whoever is out is not asleep here.
        if (shared := words.get(HOUSEHOLD)) in {AWAY, SLEEPING}:
            for one in layout.residents:
                if shared == AWAY or one not in guesses or guesses[one].activity != AWAY:
                    words.setdefault(one, shared)
        answers = guesses | {one: Answer(word, 1.0, now) for one, word in words.items()}
        if words and HOUSEHOLD not in words:
            unseen = Answer(None, 0.0, now)
            answers[HOUSEHOLD] = combine(answers.get(one, unseen) for one in layout.residents)
        return answers, frozenset(words)

    def _wrong_since(self, resident: str, now: float) -> float:
        """Return where a correction's label starts."""
        last = self._corrections.get(resident)
        if last and now - last.time < _SLIP and (slip := self._book.get(last.label)):
            return min(slip.start, now - MINUTE)
        shown, reach = self._runtime.live.answers.get(resident), now - _CORRECTION_REACH
        # What the user has labelled and finished is not part of the wrong answer.
        ends = [x.end for x in self._book.between(reach, now) if x.resident == resident]
        start = max(shown.since if shown else now, reach, *(end for end in ends if end <= now))
        return min(start, now - MINUTE)

    def _holds(self, correction: Correction, guess: Answer | None, now: float) -> bool:
        age = now - correction.time
        if not 0 <= age < _LONGEST_HOLD or self._book.get(correction.label) is None:
            return False
        # A third activity means that the home has moved on: someone came back, say.
        stale = (None, correction.wrong, correction.activity)
        return age < _SHORTEST_HOLD or guess is None or guess.activity in stale

    def _checked(self, start: float, activity: str, resident: str | None) -> tuple[str, str]:
        if start > time.time() + MINUTE:
            raise refusal("label_in_future")
        return self._runtime.layout.find_activity(activity), self._runtime.find_resident(resident)

    async def _async_end_running(self, resident: str) -> None:
        if await self._book.async_stop(resident):
            return
        now = time.time()
        if label := self.running(resident, now):
            if label.start < now:
                await self._book.async_update(label.id, end=now)
            else:
                await self._book.async_delete(label.id)

    def _announce(self) -> None:
        self._runtime.memory.save_soon()
        self._runtime.live.decide()
        async_dispatcher_send(self._runtime.hass, SIGNAL_LABELS)

"""Keep the few episodes that the model would most like to have labelled."""

import asyncio
import time
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.ulid import ulid_now

from ..common.clock import local_time
from ..common.errors import refusal
from ..common.jobs import Jobs
from ..const import SIGNAL_LABELS
from ..engine.analysis.questions import COMPARED, Question, pick_questions
from ..engine.types.home import DAY, HOUR
from ..home.layout import GetLayout
from ..inference.live_model import LiveModel
from ..storage import Edit
from ..storage.label_store import LabelStore
from ..storage.state_store import Saved, StateStore
from .labelling import Labeller
from .training_data import TrainingData

# Nobody remembers what they did longer ago.
_HORIZON = 3 * DAY


@dataclass(frozen=True, slots=True)
class Offer:
    """A question, when it was picked, and whether it has been skipped."""

    time: float
    question: Question
    closed: bool = False


class Questions:
    """Offers questions, and never notifies."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        labels: LabelStore,
        layout: GetLayout,
        live: LiveModel,
        data: TrainingData,
        labeller: Labeller,
    ) -> None:
        self._hass, self._jobs, self._labels, self._layout = hass, jobs, labels, layout
        self._live, self._data, self._labeller = live, data, labeller
        self._saved: Saved[dict[str, Offer]] = state.slot("offers", dict[str, Offer], {})
        self.offers = self._saved.value
        self._picking = asyncio.Lock()
        self._picked = 0.0

    @callback
    def pending(self) -> dict[str, Question]:
        """Return the questions that still want an answer, by id."""
        layout, now = self._layout(), time.time()

        def is_open(question: Question) -> bool:
            labelled = sum(
                min(label.end, question.end) - max(label.start, question.start)
                for label in self._labels.between(question.start, question.end)
                if label.resident == question.resident
            )
            return (
                question.end > now - _HORIZON
                and question.resident in layout.everyone
                and question.guess in layout.activities
                and labelled < (question.end - question.start) / 2
            )

        return {
            key: offer.question
            for key, offer in self.offers.items()
            if not offer.closed and is_open(offer.question)
        }

    @callback
    def describe(self) -> list[dict[str, Any]]:
        """Return the pending questions as the action gives them."""
        layout = self._layout()
        return [
            {
                "id": key,
                "start": local_time(question.start),
                "end": local_time(question.end),
                "resident": layout.residents.get(question.resident),
                "resident_id": question.resident,
                "guess": question.guess,
                "confidence": round(question.confidence, 2),
                "options": [
                    {"activity": option, "name": layout.activities[option]}
                    for option in question.options
                    if option in layout.activities
                ],
            }
            for key, question in self.pending().items()
        ]

    @callback
    def find(self, key: str) -> Question:
        """Return a pending question."""
        if (question := self.pending().get(key)) is None:
            raise refusal("unknown_question")
        return question

    async def async_answer(self, key: str, activity: str | None) -> Edit | None:
        """Label a question's episode, or skip it for good."""
        question = self.find(key)
        offer, edit = self.offers[key], None
        if activity:
            edit = await self._labeller.async_add(
                question.start, question.end, activity, question.resident
            )
        else:  # A label hides its question by itself, and undoing it brings that back.
            self.offers[key] = replace(offer, closed=True)
        self._announce()
        return edit

    async def async_pick(self, unless_within: float = 0) -> None:
        """Look for new questions, unless that was done lately."""
        async with self._picking:
            now, model = time.time(), self._live.model
            if model is None or abs(now - self._picked) < unless_within:
                return
            self._picked = now
            history = await self._data.async_history(now - COMPARED, now, model)
            labels = await self._data.async_labels(history)
            asked = [(offer.time, offer.question) for offer in self.offers.values()]
            picked = await self._jobs.async_in_turn(
                lambda progress: pick_questions(model, progress.track(history), labels, now, asked),
            )
            for key, offer in list(self.offers.items()):
                if offer.time < now - _HORIZON - HOUR:
                    del self.offers[key]
            self.offers.update({ulid_now(): Offer(now, question) for question in picked})
            self._announce()

    def _announce(self) -> None:
        self._saved.save_soon()
        async_dispatcher_send(self._hass, SIGNAL_LABELS)

"""Keep the few habits that the model would most like to have named."""

import asyncio
import time
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.ulid import ulid_now

from ..common.errors import refusal
from ..common.jobs import Jobs
from ..const import SIGNAL_LABELS
from ..engine.parameters.questions import COMPARED, QUESTIONS_A_DAY, REVIEW_QUESTIONS
from ..engine.questions.picking import Past, Question, Span, pick_questions
from ..engine.types.home import DAY
from ..home.layout import GetLayout, Layout
from ..labels.labelling import Labeller
from ..labels.unlabelled import unlabelled
from ..storage import Edit, Storage, StoredLabel
from ..storage.state_store import Saved, StateStore
from .replay import Replay
from .training_data import TrainingData

# Nobody remembers what they did longer ago.
_HORIZON = 3 * DAY


@dataclass(frozen=True, slots=True)
class Offer:
    """A question, when it was picked, and whether it has been skipped.

    `made` are the labels that its answer made. Undoing the answer brings the question back.
    """

    time: float
    question: Question
    closed: bool = False
    made: tuple[StoredLabel, ...] = ()


class Questions:
    """Offers questions, and never notifies."""

    def __init__(
        self,
        hass: HomeAssistant,
        jobs: Jobs,
        state: StateStore,
        storage: Storage,
        layout: GetLayout,
        data: TrainingData,
        replay: Replay,
        labeller: Labeller,
    ) -> None:
        self._hass, self._jobs, self._layout, self._data = hass, jobs, layout, data
        self._labels, self._log, self._replay = storage.labels, storage.log, replay
        self._labeller = labeller
        self._saved: Saved[dict[str, Offer]] = state.slot("offers", dict[str, Offer], {})
        self.offers = self._saved.value
        self._picking, self._answering = asyncio.Lock(), asyncio.Lock()
        self._picked = 0.0

    @callback
    def pending(self) -> dict[str, Question]:
        """Return the questions that still want an answer, without their labelled occurrences."""
        layout, found = self._layout(), {}
        for key, offer in self._current().items():
            question = offer.question
            if offer.closed or self._standing(offer) or question.guess not in layout.activities:
                continue
            if self._is_open(question.resident, question.occurrences[0]):
                found[key] = replace(
                    question,
                    options=tuple(x for x in question.options if x in layout.activities),
                    others=tuple(x for x in question.others if self._is_open(question.resident, x)),
                )
        return found

    @callback
    def answered(self) -> dict[str, tuple[Question, list[StoredLabel]]]:
        """Return the questions whose answers can be taken back, each with the labels it made."""
        return {
            key: (offer.question, labels)
            for key, offer in self._current().items()
            if (labels := self._standing(offer))
        }

    @callback
    def skipped(self) -> dict[str, Question]:
        """Return the skipped questions that are recent enough to be asked again."""
        return {key: offer.question for key, offer in self._current().items() if offer.closed}

    @callback
    def reopen(self, key: str) -> None:
        """Ask a skipped question again."""
        self.offers[key] = replace(self.offers[key], closed=False)
        self._announce()

    @callback
    def find(self, key: str) -> Question:
        """Return a pending question."""
        if (question := self.pending().get(key)) is None:
            raise refusal("unknown_question")
        return question

    async def async_answer(
        self,
        key: str,
        activity: str | None,
        unticked: Collection[float] = (),
        *,
        context: Context | None = None,
    ) -> Edit:
        """Label a question's occurrences, but for those that start at an `unticked` time.

        With no activity, skip the question. No label is ever replaced.
        """
        async with self._answering:
            question, offer = self.find(key), self.offers[key]
            ticked = [span for span in question.occurrences if span[0] not in unticked]
            if activity and not ticked:
                raise refusal("nothing_ticked")
            # Skipping labels nothing, but takes the same right.
            labels = question.labels(activity, ticked) if activity else []
            edit = await self._labeller.async_fill(question.resident, labels, context=context)
            self.offers[key] = replace(offer, made=edit.added, closed=not activity)
            self._announce()
            return edit

    async def async_pick(self, unless_within: float = 0) -> None:
        """Look for the day's questions, unless that was done lately."""
        async with self._picking:
            now = time.time()
            if abs(now - self._picked) >= unless_within:
                self._picked = now
                today = sum(now - offer.time < DAY for offer in self.offers.values())
                await self._async_add(QUESTIONS_A_DAY - today, self._layout().everyone)

    async def async_review(self, people: Collection[str]) -> None:
        """Make up the pending questions about some people to five minutes' worth."""
        async with self._picking:
            waiting = sum(question.resident in people for question in self.pending().values())
            await self._async_add(REVIEW_QUESTIONS - waiting, people)

    async def _async_add(self, limit: int, people: Collection[str]) -> None:
        now, layout = time.time(), self._layout()
        for key, offer in list(self.offers.items()):
            # What was skipped or unticked is remembered for as long as it is looked at.
            if offer.time < now - (COMPARED if offer.closed or offer.made else _HORIZON):
                del self.offers[key]
        if limit > 0:
            async with self._replay.filling:
                episodes = (await self._log.async_read(now - COMPARED, now)).episodes
            history = await self._data.async_history(now - COMPARED, now)
            # The year's labels, as it matters which activities have few.
            labels = await self._data.async_labels(history, now - 365 * DAY)
            recognised = {who: found for who, found in episodes.items() if who in people}
            asked = [offer.question for offer in self.offers.values()]
            picked = await self._jobs.async_in_turn(
                lambda progress: pick_questions(
                    Past(layout.home, history, recognised, labels, now),
                    layout.activities,
                    asked,
                    limit,
                    progress,
                )
            )
            self.offers.update({ulid_now(): Offer(now, question) for question in picked})
        self._announce()

    def _current(self) -> dict[str, Offer]:
        everyone, oldest = self._layout().everyone, time.time() - _HORIZON
        return {
            key: offer
            for key, offer in self.offers.items()
            if offer.question.resident in everyone
            and (offer.time if offer.made else offer.question.end) > oldest
        }

    def _standing(self, offer: Offer) -> list[StoredLabel]:
        """Return the labels of an answer that have not been changed or deleted since."""
        found = ((made, self._labels.get(made.id)) for made in offer.made)
        return [now for made, now in found if now and _says_the_same(now, made)]

    def _is_open(self, resident: str, span: Span) -> bool:
        free = sum(end - start for start, end in unlabelled(self._labels, resident, *span))
        return free > (span[1] - span[0]) / 2

    def _announce(self) -> None:
        self._saved.save_soon()
        async_dispatcher_send(self._hass, SIGNAL_LABELS)


def _says_the_same(one: StoredLabel, other: StoredLabel) -> bool:
    return replace(one, given=other.given) == other


def named_habit(question: Question, layout: Layout, user: User | None) -> dict[str, Any] | None:
    """Return a question's habit with the names of its area and of the sensors a user may see."""
    if (habit := question.habit) is None or habit.area not in layout.area_names:
        return None
    entities = (layout.entities[key] for key in habit.sensors if key in layout.entities)
    return asdict(habit) | {
        "area": layout.area_names[habit.area],
        "sensors": [
            entity.title
            for entity in entities
            if user is None or user.permissions.check_entity(entity.entity_id, POLICY_READ)
        ],
        "after": habit.after if habit.after in layout.activities else None,
    }

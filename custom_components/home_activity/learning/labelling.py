"""Check what the user says, and store it as labels."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.ulid import ulid_now

from ..common.errors import refusal
from ..const import SIGNAL_LABELS
from ..engine.types.home import HOUSEHOLD, MINUTE
from ..home.layout import GetLayout
from ..home.own_entities import OwnEntities
from ..inference.overrides import Correction, Overrides
from ..inference.pipeline import Pipeline
from ..storage import Edit, StoredLabel
from ..storage.label_store import LabelStore, lifetime_of
from .statements import plan_statement

# "It is wrong now" says nothing about the hours that the wrong answer may have stood.
_CORRECTION_REACH = 15 * MINUTE
_SLIP = MINUTE  # A correction this soon after another puts right a wrong tap.


class Labeller:
    """Activities and residents may be given by id or by name.

    A `context` is the caller's. The sensors change under it, so that the logbook names them.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        labels: LabelStore,
        layout: GetLayout,
        own: OwnEntities,
        overrides: Overrides,
        pipeline: Pipeline,
    ) -> None:
        self._hass, self._labels, self._layout, self._own = hass, labels, layout, own
        self._overrides, self._pipeline = overrides, pipeline
        self._editing = asyncio.Lock()

    async def async_add(
        self,
        start: float,
        end: float,
        activity: str,
        resident: str | None = None,
        *,
        context: Context | None = None,
    ) -> Edit:
        """Label a stretch of time."""
        activity, resident = self._checked(start, activity, resident)
        async with self._one_change(context):
            return await self._labels.async_add(start, end, activity, resident)

    async def async_update(
        self,
        label_id: str,
        start: float,
        end: float,
        activity: str,
        resident: str | None = None,
        *,
        context: Context | None = None,
    ) -> Edit:
        """Move a label, or change what it says."""
        activity, resident = self._checked(start, activity, resident)
        async with self._one_change(context):
            return await self._labels.async_update(
                label_id, start=start, end=end, activity=activity, resident=resident
            )

    async def async_delete(self, label_id: str) -> None:
        """Delete a label."""
        await self._labels.async_delete(label_id)

    async def async_start(
        self,
        activity: str,
        resident: str | None = None,
        duration: timedelta | None = None,
        *,
        context: Context | None = None,
    ) -> None:
        """Label from now until it is stopped or expires."""
        activity, resident = self._checked(time.time(), activity, resident)
        lifetime = duration.total_seconds() if duration else lifetime_of(activity)
        async with self._one_change(context):
            now = time.time()
            label = StoredLabel(ulid_now(), now, now + lifetime, activity, resident, open=True)
            await self._async_state(label, now)

    async def async_stop(
        self, resident: str | None = None, *, context: Context | None = None
    ) -> None:
        """End the running label or the correction, so that the model answers again."""
        resident = self._own.find_resident(resident)
        async with self._one_change(context):
            now = time.time()
            if label := self._overrides.label_at(resident, now):
                past = [replace(label, end=now, open=False)] if label.start < now else []
                await self._labels.async_apply([label], past)
            self._overrides.end_correction(resident)

    async def async_correct(
        self, activity: str, resident: str | None = None, *, context: Context | None = None
    ) -> Edit:
        """Say what is really going on. It shows at once, and labels the last few minutes."""
        activity, resident = self._checked(time.time(), activity, resident)
        async with self._one_change(context):
            now = time.time()
            label = StoredLabel(
                ulid_now(), self._wrong_since(resident, now), now, activity, resident
            )
            return await self._async_state(label, now)

    @callback
    def labels_changed(self) -> None:
        """Show the effect of an edit."""
        if not self._editing.locked():
            self._announce()

    @asynccontextmanager
    async def _one_change(self, context: Context | None) -> AsyncIterator[None]:
        """Announce the steps within as one, so that no automation runs on what lies between."""
        async with self._editing:
            try:
                yield
            finally:
                self._announce(context)

    async def _async_state(self, label: StoredLabel, now: float) -> Edit:
        """Store a label that says what is going on now, and end the words that it overrules.

        One that is not open is a correction's, and is held from now on.
        """
        overrides = self._overrides
        plan = plan_statement(label, now, self._layout().residents, overrides, self._pipeline)
        shared = overrides.correction(HOUSEHOLD)
        edit = await self._labels.async_apply(plan.remove, plan.add)
        for one in plan.overruled:
            overrides.end_correction(one)
        if shared:
            for heir in plan.heirs:
                overrides.add_correction(heir, replace(shared, wrong=self._guess(heir)))
        if not label.open:
            for one in (label.resident, *plan.named):
                correction = Correction(now, label.activity, self._guess(one), label.id)
                overrides.add_correction(one, correction)
        return edit

    def _guess(self, resident: str) -> str | None:
        guess = self._pipeline.guesses.get(resident)
        return guess.activity if guess else None

    def _wrong_since(self, resident: str, now: float) -> float:
        """Return where a correction's label starts."""
        last = self._overrides.correction(resident)
        if last and now - last.time < _SLIP and (slip := self._labels.get(last.label)):
            return min(slip.start, now - MINUTE)
        shown, reach = self._pipeline.answers.get(resident), now - _CORRECTION_REACH
        # What the user has labelled and finished is not part of the wrong answer.
        ends = [
            label.end
            for label in self._labels.between(reach, now)
            if resident in {label.resident, HOUSEHOLD} or label.resident == HOUSEHOLD
        ]
        start = max(shown.since if shown else now, reach, *(end for end in ends if end <= now))
        return min(start, now - MINUTE)

    def _checked(self, start: float, activity: str, resident: str | None) -> tuple[str, str]:
        if start > time.time() + MINUTE:
            raise refusal("label_in_future")
        return self._layout().find_activity(activity), self._own.find_resident(resident)

    def _announce(self, context: Context | None = None) -> None:
        self._overrides.labels_changed()
        self._pipeline.decide(context=context)
        async_dispatcher_send(self._hass, SIGNAL_LABELS)

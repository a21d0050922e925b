"""Check what the user says, and store it as labels."""

import time
from datetime import timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..common.errors import refusal
from ..const import SIGNAL_LABELS
from ..engine.types.home import MINUTE
from ..home.layout import GetLayout
from ..home.own_entities import OwnEntities
from ..inference.overrides import Correction, Overrides
from ..inference.pipeline import Pipeline
from ..storage import Edit
from ..storage.label_store import LabelStore

# "It is wrong now" says nothing about the hours that the wrong answer may have stood.
_CORRECTION_REACH = 15 * MINUTE
_SLIP = MINUTE  # A correction this soon after another puts right a wrong tap.


class Labeller:
    """Activities and residents may be given by id or by name."""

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

    async def async_add(
        self, start: float, end: float, activity: str, resident: str | None = None
    ) -> Edit:
        """Label a stretch of time."""
        return await self._labels.async_add(start, end, *self._checked(start, activity, resident))

    async def async_update(
        self, label_id: str, start: float, end: float, activity: str, resident: str | None = None
    ) -> Edit:
        """Move a label, or change what it says."""
        activity, resident = self._checked(start, activity, resident)
        return await self._labels.async_update(
            label_id, start=start, end=end, activity=activity, resident=resident
        )

    async def async_delete(self, label_id: str) -> None:
        """Delete a label."""
        await self._labels.async_delete(label_id)

    async def async_start(
        self, activity: str, resident: str | None = None, duration: timedelta | None = None
    ) -> None:
        """Label from now until it is stopped or expires."""
        await self._labels.async_start(
            *self._checked(time.time(), activity, resident),
            duration=duration.total_seconds() if duration else None,
        )

    async def async_stop(self, resident: str | None = None) -> None:
        """End the running label or the correction, so that the model answers again."""
        resident = self._own.find_resident(resident)
        await self._async_end_running(resident)
        if self._overrides.end_correction(resident):
            self._announce()

    async def async_correct(self, activity: str, resident: str | None = None) -> Edit:
        """Say what is really going on. It shows at once, and labels the last few minutes."""
        now = time.time()
        activity, resident = self._checked(now, activity, resident)
        start, guess = self._wrong_since(resident, now), self._pipeline.guesses.get(resident)
        await self._async_end_running(resident)
        edit = await self._labels.async_add(start, now, activity, resident)
        assert edit.label is not None
        wrong = guess.activity if guess else None
        self._overrides.add_correction(resident, Correction(now, activity, wrong, edit.label.id))
        self._announce()
        return edit

    @callback
    def labels_changed(self) -> None:
        """Show the effect of an edit."""
        self._overrides.labels_changed()
        self._announce()

    def _wrong_since(self, resident: str, now: float) -> float:
        """Return where a correction's label starts."""
        last = self._overrides.correction(resident)
        if last and now - last.time < _SLIP and (slip := self._labels.get(last.label)):
            return min(slip.start, now - MINUTE)
        shown, reach = self._pipeline.answers.get(resident), now - _CORRECTION_REACH
        # What the user has labelled and finished is not part of the wrong answer.
        ends = [x.end for x in self._labels.between(reach, now) if x.resident == resident]
        start = max(shown.since if shown else now, reach, *(end for end in ends if end <= now))
        return min(start, now - MINUTE)

    def _checked(self, start: float, activity: str, resident: str | None) -> tuple[str, str]:
        if start > time.time() + MINUTE:
            raise refusal("label_in_future")
        return self._layout().find_activity(activity), self._own.find_resident(resident)

    async def _async_end_running(self, resident: str) -> None:
        if await self._labels.async_stop(resident):
            return
        now = time.time()
        if label := self._overrides.label_at(resident, now):
            if label.start < now:
                await self._labels.async_update(label.id, end=now)
            else:
                await self._labels.async_delete(label.id)

    def _announce(self) -> None:
        self._pipeline.decide()
        async_dispatcher_send(self._hass, SIGNAL_LABELS)

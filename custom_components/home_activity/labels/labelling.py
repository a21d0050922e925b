"""Check what the user says, and that they may say it, and store it as labels."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta

from homeassistant.auth.models import User
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.ulid import ulid_now

from ..common.errors import refusal
from ..const import SIGNAL_LABELS
from ..engine.types.home import AWAY, HOUR, MINUTE, SLEEPING, Label
from ..formats.files import rounded_time
from ..home.layout import GetLayout
from ..home.own_entities import OwnEntities
from ..home.permissions import Permissions, async_user_of
from ..inference.pipeline import Pipeline
from ..inference.told import Told
from ..storage import Edit, StoredLabel
from ..storage.label_store import LabelStore
from .statements import Plan, plan_statement
from .unlabelled import concerns, unlabelled

HOLD = 30 * MINUTE
"""How long the sensors show a correction, at most."""

# "It is wrong now" says nothing about the hours that the wrong answer may have stood.
_CORRECTION_REACH = 15 * MINUTE
_SLIP = MINUTE  # A correction this soon after another puts right a wrong tap.

# A forgotten label can teach until it expires, so each lasts about as long as its activity does.
_LIFETIMES = {
    AWAY: 8 * HOUR,
    SLEEPING: 8 * HOUR,
    "working": 3 * HOUR,
    "watching_tv": 2 * HOUR,
    "cooking": 45 * MINUTE,
    "eating": 30 * MINUTE,
    "washing_dishes": 20 * MINUTE,
    "bathroom": 15 * MINUTE,
    "showering": 15 * MINUTE,
    "toileting": 5 * MINUTE,
}


class Labeller:
    """The one way for a user to change labels. Activities and residents may be given by name.

    A `context` is the caller's. Its user's rights are checked, and the sensors change under it,
    so that the logbook names them.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        labels: LabelStore,
        layout: GetLayout,
        own: OwnEntities,
        permissions: Permissions,
        told: Told,
        pipeline: Pipeline,
    ) -> None:
        self._hass, self._labels, self._layout, self._own = hass, labels, layout, own
        self._permissions, self._told, self._pipeline = permissions, told, pipeline
        self._editing = asyncio.Lock()

    async def async_add(
        self,
        start: float,
        end: float,
        activity: str,
        resident: str | None = None,
        *,
        area: str = "",
        context: Context | None = None,
    ) -> Edit:
        """Label a stretch of time. `area` is the id of the room in which it was spent."""
        resident = self._own.find_resident(resident)
        async with self._one_change(context, resident):
            if area and area not in self._layout().area_names:
                raise refusal("unknown_area", area=area)
            activity = self._checked(start, activity)
            return await self._labels.async_add(start, end, activity, resident, area)

    async def async_fill(
        self, resident: str, labels: Iterable[Label], *, context: Context | None = None
    ) -> Edit:
        """Add those parts of a resident's labels that overrule no other."""
        async with self._one_change(context, resident):
            parts = [
                replace(label, start=start, end=end, activity=self._checked(start, label.activity))
                for label in labels
                for start, end in unlabelled(self._labels, resident, label.start, label.end)
            ]
            return await self._labels.async_add_many(parts)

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
        resident = self._own.find_resident(resident)
        async with self._one_change(context, resident, self._labels.find(label_id).resident):
            activity = self._checked(start, activity)
            return await self._labels.async_update(
                label_id, start=start, end=end, activity=activity, resident=resident
            )

    async def async_delete(self, label_id: str, *, context: Context | None = None) -> Edit:
        """Delete a label."""
        async with self._one_change(context, self._labels.find(label_id).resident):
            return await self._labels.async_delete(label_id)

    async def async_delete_many(
        self, labels: Sequence[StoredLabel], *, context: Context | None = None
    ) -> Edit:
        """Delete some labels, as one edit."""
        async with self._one_change(context, *{label.resident for label in labels}):
            return await self._labels.async_apply(labels, ())

    async def async_undo(self, edit_id: str, *, context: Context | None = None) -> None:
        """Take an edit back."""
        async with self._one_change(context, *self._labels.find_edit(edit_id).residents):
            await self._labels.async_undo(edit_id)

    @callback
    def undoable(self, user: User | None) -> list[str]:
        """Return the ids of the edits that are remembered, and that a user may undo."""
        allowed = {one for one in self._layout().everyone if self._permissions.can_label(user, one)}
        return [edit.id for edit in self._labels.edits if edit.residents <= allowed]

    async def async_start(
        self,
        activity: str,
        resident: str | None = None,
        duration: timedelta | None = None,
        *,
        context: Context | None = None,
    ) -> None:
        """Label from now until it is stopped, contradicted or expires."""
        resident = self._own.find_resident(resident)
        async with self._one_change(context, resident) as user:
            now = rounded_time(time.time())
            activity = self._checked(now, activity)
            end = now + (duration.total_seconds() if duration else _LIFETIMES.get(activity, HOUR))
            given = self._labels.next_given(now, end)
            label = StoredLabel(ulid_now(), now, end, activity, resident, open=True, given=given)
            await self._async_state([label], now, user)

    async def async_correct(
        self, activity: str, resident: str | None = None, *, context: Context | None = None
    ) -> Edit:
        """Say what is really going on. It labels the last few minutes, and is held for a while."""
        resident = self._own.find_resident(resident)
        async with self._one_change(context, resident) as user:
            now = rounded_time(time.time())
            activity, start = self._checked(now, activity), self._wrong_since(resident, now)
            given = self._labels.next_given(start, now + HOLD)
            label = StoredLabel(ulid_now(), start, now, activity, resident, given=given)
            hold = replace(label, id=ulid_now(), start=now, end=now + HOLD, open=True, weight=0)
            return await self._async_state([hold, label], now, user)

    async def async_stop(
        self, resident: str | None = None, *, context: Context | None = None
    ) -> None:
        """End the running label or the correction, so that the model answers again."""
        resident = self._own.find_resident(resident)
        async with self._one_change(context, resident):
            now, plan = rounded_time(time.time()), Plan()
            if label := self._told.running(now).get(resident):
                plan.end(label, now)
                await self._labels.async_apply(plan.remove, plan.add, undoable=False)

    async def async_cut(self, label: StoredLabel, end: float, heirs: Iterable[str]) -> None:
        """End a label that is no longer true, unless it has changed. It goes on for the `heirs`."""
        async with self._one_change(None):
            if self._labels.get(label.id) == label:
                plan, end = Plan(), rounded_time(end)
                plan.end(label, end)
                plan.hand_on(label, end, heirs, self._labels)
                await self._labels.async_apply(plan.remove, plan.add, undoable=False)

    @callback
    def labels_changed(self) -> None:
        """Show the effect of an edit."""
        if not self._editing.locked():
            self._announce()

    @asynccontextmanager
    async def _one_change(
        self, context: Context | None, *residents: str
    ) -> AsyncIterator[User | None]:
        """Refuse a user who may not label the residents. Afterwards, announce the change."""
        user = await async_user_of(self._hass, context)
        for resident in residents:
            self._permissions.ensure_can_label(user, resident)
        async with self._editing:
            try:
                yield user
            finally:
                self._announce(context)

    async def _async_state(self, new: list[StoredLabel], now: float, user: User | None) -> Edit:
        """Store a word about now. Of the words that it overrules, end those that the user may."""
        running = {
            one: label
            for one, label in self._told.running(now).items()
            if self._permissions.can_label(user, one)
        }
        residents = self._layout().home.residents
        plan = plan_statement(new, running, residents, self._pipeline, self._labels)
        return await self._labels.async_apply(plan.remove, plan.add)

    def _wrong_since(self, resident: str, now: float) -> float:
        """Return where a correction's label starts."""
        shown, reach = self._pipeline.snapshot.answers.get(resident), now - _CORRECTION_REACH
        recent = [x for x in self._labels.between(reach, now) if concerns(x, resident)]
        last = self._told.running(now).get(resident)
        if last and last.is_hold and now - last.start < _SLIP:
            slip = (x.start for x in recent if (x.resident, x.given) == (resident, last.given))
            return rounded_time(min((*slip, now - MINUTE)))
        # What the user has labelled and finished is not part of the wrong answer.
        start = max(shown.since if shown else now, reach, *(x.end for x in recent if x.end <= now))
        return rounded_time(min(start, now - MINUTE))

    def _checked(self, start: float, activity: str) -> str:
        if start > time.time() + MINUTE:
            raise refusal("label_in_future")
        return self._layout().find_activity(activity)

    def _announce(self, context: Context | None = None) -> None:
        self._told.labels_changed()
        self._pipeline.decide(context=context)
        async_dispatcher_send(self._hass, SIGNAL_LABELS)

"""The user's labels. An edit is on disk before it is acknowledged."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util.ulid import ulid_now

from ..common.errors import failure, refusal
from ..engine.limits import LIMITS
from ..engine.types.home import AWAY, DAY, HOUR, HOUSEHOLD, MINUTE, SLEEPING, Label
from ..formats.labels import StoredLabel, for_training
from .label_file import LabelFile
from .overlaps import Edit, edited
from .writer import Writer

LONGEST_DAYS = 31
UNDO_STEPS = 50

# A forgotten label teaches until it expires, so each lasts about as long as its activity does.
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
_YEAR_3000 = 32_503_680_000

type _Plan = tuple[Sequence[StoredLabel], Sequence[StoredLabel]]
"""The labels to remove, and those to add."""


class LabelStore:
    """Every label, by start. Those of one resident never overlap."""

    def __init__(self, hass: HomeAssistant, folder: Path) -> None:
        self._hass = hass
        self._file = LabelFile(folder)
        self.writer = Writer(hass)
        self._edits: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._undoings: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._listeners: list[Callable[[], None]] = []
        self.all: tuple[StoredLabel, ...] = ()
        self.damaged = False
        self.spare_count: int | None = None

    def load(self) -> None:
        """Read the labels. This blocks."""
        labels = self._file.read()
        self.all, self.damaged = tuple(labels or ()), labels is None
        if self.damaged and (spare := self._file.read_spare()) is not None:
            self.spare_count = len(spare)

    def between(self, start: float, end: float) -> list[StoredLabel]:
        """Return the labels that reach into a period."""
        return [label for label in self.all if label.start < end and start < label.end]

    def get(self, label_id: str) -> StoredLabel | None:
        """Return a label by its id."""
        return next((label for label in reversed(self.all) if label.id == label_id), None)

    def running(self, resident: str = HOUSEHOLD) -> StoredLabel | None:
        """Return the label that was started and has neither been stopped nor expired."""
        now = time.time()
        for label in reversed(self.all):
            if label.resident == resident and label.start <= now:
                return label if label.open and now < label.end else None
        return None

    def for_training(self, until: float) -> list[Label]:
        """Return the part of the labels that lies before `until`."""
        return for_training(self.all, until)

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call a function after every change, until the returned one is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_add(
        self, start: float, end: float, activity: str, resident: str = HOUSEHOLD
    ) -> Edit:
        """Add a label."""
        return await self.async_add_many([Label(start, end, activity, resident)])

    async def async_add_many(self, labels: Iterable[Label]) -> Edit:
        """Add all of the labels or none. Of two that overlap, the later in the list wins."""
        new = [StoredLabel(ulid_now(), x.start, x.end, x.activity, x.resident) for x in labels]
        return await self._async_edit(lambda: ((), new))

    async def async_update(
        self,
        label_id: str,
        *,
        start: float | None = None,
        end: float | None = None,
        activity: str | None = None,
        resident: str | None = None,
    ) -> Edit:
        """Move or change a label. Giving an open one another end stops it."""

        def plan() -> _Plan:
            old = self._find(label_id)
            new = StoredLabel(
                old.id,
                old.start if start is None else start,
                old.end if end is None else end,
                old.activity if activity is None else activity,
                old.resident if resident is None else resident,
                old.open and end in (None, old.end),
            )
            return [old], [new]

        return await self._async_edit(plan)

    async def async_delete(self, label_id: str) -> Edit:
        """Delete a label, which leaves its time unknown."""
        return await self._async_edit(lambda: ([self._find(label_id)], ()))

    async def async_start(
        self, activity: str, resident: str = HOUSEHOLD, *, duration: float | None = None
    ) -> Edit:
        """Stop the resident's running label and open another, for `duration` from now at most."""
        lifetime = _LIFETIMES.get(activity, HOUR) if duration is None else duration

        def plan() -> _Plan:
            now = time.time()
            new = StoredLabel(ulid_now(), now, now + lifetime, activity, resident, open=True)
            remove, add = self._stopping(resident)
            return remove, [*add, new]

        return await self._async_edit(plan)

    async def async_stop(self, resident: str = HOUSEHOLD) -> Edit | None:
        """End the resident's running label now, if there is one."""
        edit = await self._async_edit(lambda: self._stopping(resident))
        return edit if edit.removed else None

    async def async_undo(self, edit_id: str) -> Edit:
        """Undo an edit, unless that would change a label that was edited later."""

        def plan() -> _Plan:
            edit = next(
                (edit for edit in (*self._edits, *self._undoings) if edit.id == edit_id), None
            )
            if edit is None or not set(edit.added) <= set(self.all):
                raise refusal("cannot_undo")
            _, preview = edited(self.all, edit.added, edit.removed)
            if set(preview.removed) - set(edit.added):
                raise refusal("cannot_undo")
            return edit.added, edit.removed

        return await self._async_edit(plan, undoing=True)

    async def async_recover(self) -> None:
        """Go on from the last good copy, keeping the damaged file under another name."""

        async def recover() -> None:
            labels = await self._hass.async_add_executor_job(self._file.recover)
            self.damaged, self.spare_count = False, None
            self._publish(tuple(labels))

        await self.writer.async_run(recover)

    def _find(self, label_id: str) -> StoredLabel:
        if (label := self.get(label_id)) is None:
            raise refusal("label_not_found")
        return label

    def _stopping(self, resident: str) -> _Plan:
        if (label := self.running(resident)) is None:
            return (), ()
        stopped = replace(label, end=time.time(), open=False)
        return [label], [stopped] if stopped.start < stopped.end else []

    async def _async_edit(self, plan: Callable[[], _Plan], *, undoing: bool = False) -> Edit:
        async def commit() -> Edit:
            if self.damaged:
                raise failure("labels_damaged")
            labels, edit = await self._hass.async_add_executor_job(self._store, plan)
            if edit.added or edit.removed:
                (self._undoings if undoing else self._edits).append(edit)
                self._publish(labels)
            return edit

        return await self.writer.async_run(commit)

    def _store(self, plan: Callable[[], _Plan]) -> tuple[tuple[StoredLabel, ...], Edit]:
        remove, add = plan()
        for label in add:
            if not 0 <= label.start < label.end < _YEAR_3000:
                raise refusal("label_times")
            if label.end - label.start > LONGEST_DAYS * DAY + HOUR:
                raise refusal("label_too_long", days=str(LONGEST_DAYS))
            if not label.activity:
                raise refusal("label_without_activity")
        labels, edit = edited(self.all, remove, add)
        if len(labels) > max(LIMITS["labels"], len(self.all)):
            raise refusal("too_many_labels", limit=f"{LIMITS['labels']:,}")
        if edit.added or edit.removed:
            self._file.write(labels)
        return labels, edit

    def _publish(self, labels: tuple[StoredLabel, ...]) -> None:
        self.all = labels
        for listener in list(self._listeners):
            listener()

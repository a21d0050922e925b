"""The user's labels. An edit is on disk before it is acknowledged."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util.ulid import ulid_now

from ..common.errors import failure, refusal
from ..engine.limits import LIMITS
from ..engine.types.home import AWAY, DAY, HOUR, HOUSEHOLD, MINUTE, SLEEPING, Label
from ..formats.labels import StoredLabel, unpacked
from .backup_state import backup_is_running
from .label_files import LabelFiles
from .label_index import LabelIndex
from .overlaps import START, Edit
from .writer import Writer

LONGEST_DAYS = 31
UNDO_STEPS = 50

_FEW_LABELS = 100
"""This many fill about as many blocks of the disk as a line in the journal does."""

_LARGE_EDIT = 1_000
"""An edit of more labels would hold up the event loop, so it is made on a copy in a thread."""

_LONG_JOURNAL, _LABELS_AN_EDIT = 1_000, 10
"""The journal is folded into the file once it has this many edits, and one for so many labels.
Then an edit's share of rewriting the file does not grow with the number of labels."""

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
    """Every label. It changes only in the event loop, so other threads take a `snapshot`."""

    def __init__(self, hass: HomeAssistant, folder: Path) -> None:
        self._hass = hass
        self._files = LabelFiles(folder)
        self.writer = Writer(hass)
        self._edits: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._undoings: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._listeners: list[Callable[[], None]] = []
        self._index = LabelIndex()
        self.damaged = False
        self.spare_count: int | None = None

    def load(self) -> None:
        """Read the labels. This blocks."""
        labels = self._files.read()
        self._index, self.damaged = LabelIndex(labels or ()), labels is None
        if self.damaged and (spare := self._files.read_spare()) is not None:
            self.spare_count = len(spare)

    @property
    def from_newer_release(self) -> bool:
        """Whether the labels count as `damaged` because a later release wrote them."""
        return self._files.newer

    def snapshot(self, since: float = 0) -> Iterator[StoredLabel]:
        """Return by start the labels that now end after `since`, for a thread to go through."""
        return unpacked(self._index.by_start(since))

    def counts(self) -> dict[str, int]:
        """Return the number of labels of each resident who has any."""
        return self._index.counts()

    def between(self, start: float, end: float) -> list[StoredLabel]:
        """Return the labels that reach into a period, by start."""
        return sorted(self._index.between(start, end), key=START)

    def get(self, label_id: str) -> StoredLabel | None:
        """Return a label by its id."""
        return self._index.get(label_id)

    def running(self, resident: str = HOUSEHOLD) -> StoredLabel | None:
        """Return the label that was started and has neither been stopped nor expired."""
        now = time.time()
        found = self._index.of(resident, now, math.nextafter(now, math.inf))
        return next((label for label in found if label.open), None)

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

    async def async_add_many(self, labels: Iterable[Label], *, keep_existing: bool = False) -> Edit:
        """Add all of the labels or none, as one edit. Of two that overlap, the later one wins.

        With `keep_existing`, they take only time that has no label yet.
        """

        def plan() -> _Plan:
            new = [
                StoredLabel(ulid_now(), x.start, x.end, x.activity, x.resident, weight=x.weight)
                for x in labels
            ]
            existing = self._index.around(new) if keep_existing else []
            return existing, [*new, *existing]

        return await self._async_edit(plan)

    async def async_apply(self, remove: Sequence[StoredLabel], add: Sequence[StoredLabel]) -> Edit:
        """Remove some labels, unless they are gone already, and add others, as one edit."""
        return await self._async_edit(lambda: ([x for x in remove if self.get(x.id)], add))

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
        lifetime = lifetime_of(activity) if duration is None else duration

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
            if edit is None or any(self.get(label.id) != label for label in edit.added):
                raise refusal("cannot_undo")
            preview = self._index.plan(edit.added, edit.removed)
            if set(preview.removed) - set(edit.added):
                raise refusal("cannot_undo")
            return edit.added, edit.removed

        return await self._async_edit(plan, undoing=True)

    async def async_recover(self) -> None:
        """Go on from the last good copy, keeping the damaged file under another name."""

        async def recover() -> None:
            self._index = await self._hass.async_add_executor_job(
                lambda: LabelIndex(self._files.recover())
            )
            self.damaged, self.spare_count = False, None
            self._publish()

        await self.writer.async_run(recover, after_backup=True)

    async def async_compact(self, *, always: bool = False) -> None:
        """Fold the journal into the file if it is long, or with `always` if there is one."""

        async def compact() -> None:
            long = max(_LONG_JOURNAL, len(self._index) // _LABELS_AN_EDIT)
            due = self._files.edits >= (1 if always else long)
            if due and not self.damaged and not backup_is_running(self._hass):
                await self._hass.async_add_executor_job(self._files.write, self._index.packed())

        await self.writer.async_run(compact)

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
            may_replace = not backup_is_running(self._hass)
            edit, index = await self._hass.async_add_executor_job(self._store, plan, may_replace)
            if edit.label or edit.removed:
                (self._undoings if undoing else self._edits).append(edit)
            if edit.added or edit.removed:
                if index is None:
                    self._index.apply(edit)
                else:
                    self._index = index
                self._publish()
            return edit

        return await self.writer.async_run(commit)

    def _store(
        self, plan: Callable[[], _Plan], may_replace: bool
    ) -> tuple[Edit, LabelIndex | None]:
        """Write an edit, and return it, with the index after it if that had to be made."""
        remove, add = plan()
        for label in add:
            check_label(label)
        edit, before = self._index.plan(remove, add), len(self._index)
        count, size = before + len(edit.added) - len(edit.removed), len(edit.added + edit.removed)
        if count > max(LIMITS["labels"], before):
            raise refusal("too_many_labels", limit=f"{LIMITS['labels']:,}")
        if not size:
            return edit, None
        index = self._index.after(edit) if count <= _FEW_LABELS or size > _LARGE_EDIT else None
        if index is not None and may_replace:
            self._files.write(index.packed())
        else:
            self._files.append(edit)
        return edit, index

    def _publish(self) -> None:
        for listener in list(self._listeners):
            listener()


def lifetime_of(activity: str) -> float:
    """Return how long a label lasts that was started and is never stopped."""
    return _LIFETIMES.get(activity, HOUR)


def check_label(label: Label | StoredLabel) -> None:
    """Refuse a label that cannot be stored."""
    if not 0 <= label.start < label.end < _YEAR_3000:
        raise refusal("label_times")
    if label.end - label.start > LONGEST_DAYS * DAY + HOUR:
        raise refusal("label_too_long", days=str(LONGEST_DAYS))
    if not label.activity:
        raise refusal("label_without_activity")
    if not 0 < label.weight < math.inf:
        raise ValueError(f"A label's weight must be positive, not {label.weight}")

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
from ..engine.types.home import DAY, HOUR, HOUSEHOLD, Label
from ..formats.files import rounded_time
from ..formats.labels import LONGEST_DAYS, StoredLabel, unpacked
from .backup_state import backup_is_running
from .label_files import LabelFiles
from .label_index import LabelIndex
from .overlaps import START, Edit
from .writer import Writer

UNDO_STEPS = 50

_FEW_LABELS = 100
"""This many fill about as many blocks of the disk as a line in the journal does."""

_LARGE_EDIT = 1_000
"""An edit of more labels would hold up the event loop, so it is made on a copy in a thread."""

_LONG_JOURNAL, _LABELS_AN_EDIT = 1_000, 10
"""The journal is folded into the file once it has this many edits, and one for so many labels.
Then an edit's share of rewriting the file does not grow with the number of labels."""

_INSTANT = 1e-6
_YEAR_3000 = 32_503_680_000

type _Plan = tuple[Sequence[StoredLabel], Sequence[StoredLabel]]
"""The labels to remove, and those to add."""


class LabelStore:
    """Every label. It changes only in the event loop, so other threads take a `snapshot`.

    The holds of corrections are stored as labels, but only `words` and `get` return them.
    """

    def __init__(self, hass: HomeAssistant, folder: Path) -> None:
        self._hass = hass
        self._files = LabelFiles(folder)
        self.writer = Writer(hass)
        self._edits: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self._listeners: list[Callable[[Edit | None], None]] = []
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
        return (label for label in unpacked(self._index.by_start(since)) if not label.is_hold)

    def counts(self) -> dict[str, int]:
        """Return the number of labels of each resident who has any."""
        return self._index.counts()

    def between(self, start: float, end: float) -> list[StoredLabel]:
        """Return the labels that reach into a period, by start."""
        return [label for label in self.words(start, end) if not label.is_hold]

    def words(self, start: float, end: float) -> list[StoredLabel]:
        """Return the labels and the holds that reach into a period, by start."""
        return sorted(self._index.between(start, end), key=START)

    def next_given(self, start: float, end: float) -> float:
        """Return a `given` for now, that is the newest in a period even if the clock went back."""
        newest = max((label.given for label in self._index.between(start, end)), default=0)
        return rounded_time(max(time.time(), newest + _INSTANT))

    @property
    def edits(self) -> Sequence[Edit]:
        """The latest edits since the labels were loaded, but for those that were undone."""
        return self._edits

    def get(self, label_id: str) -> StoredLabel | None:
        """Return a label by its id."""
        return self._index.get(label_id)

    @callback
    def async_listen(self, listener: Callable[[Edit | None], None]) -> CALLBACK_TYPE:
        """Call a function with each edit, or `None` after a recovery, and return how to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_add(
        self, start: float, end: float, activity: str, resident: str = HOUSEHOLD, area: str = ""
    ) -> Edit:
        """Add a label."""
        return await self.async_add_many([Label(start, end, activity, resident, area=area)])

    async def async_add_many(self, labels: Sequence[Label]) -> Edit:
        """Give all of the labels now or none, as one edit. Of two that overlap, the later wins."""

        def plan() -> _Plan:
            first = min((label.start for label in labels), default=0)
            given = self.next_given(first, max((label.end for label in labels), default=0))
            return (), [_stored(label, given) for label in labels]

        return await self._async_edit(plan)

    async def async_import(self, labels: Iterable[Label]) -> Edit:
        """Add labels that were given earlier, in the time that has no label yet."""

        def plan() -> _Plan:
            new = [_stored(label, label.given) for label in labels]
            existing = [label for label in self._index.around(new) if not label.is_hold]
            return existing, [*new, *existing]

        return await self._async_edit(plan)

    async def async_apply(
        self, remove: Sequence[StoredLabel], add: Sequence[StoredLabel], *, undoable: bool = True
    ) -> Edit:
        """Remove some labels, unless they are gone already, and add others, as one edit."""
        return await self._async_edit(
            lambda: ([x for x in remove if self.get(x.id)], add), undoable=undoable
        )

    async def async_update(
        self,
        label_id: str,
        *,
        start: float | None = None,
        end: float | None = None,
        activity: str | None = None,
        resident: str | None = None,
    ) -> Edit:
        """Move or change a label, which makes it the newest. Another end stops an open one."""

        def plan() -> _Plan:
            old = self.find(label_id)
            times = old.start if start is None else start, old.end if end is None else end
            new = StoredLabel(
                old.id,
                *times,
                old.activity if activity is None else activity,
                old.resident if resident is None else resident,
                old.open and end in (None, old.end),
                self.next_given(*times),
                area=old.area,
            )
            return [old], [new]

        return await self._async_edit(plan)

    async def async_delete(self, label_id: str) -> Edit:
        """Delete a label, which leaves its time unknown. A correction's hold goes with it."""

        def plan() -> _Plan:
            label = self.find(label_id)
            later = self._index.of(label.resident, label.end, label.end + HOUR)
            return [label, *(x for x in later if x.is_hold and x.given == label.given)], ()

        return await self._async_edit(plan)

    async def async_undo(self, edit_id: str) -> Edit:
        """Undo an edit, unless that would change a label that was edited later."""
        edit = self.find_edit(edit_id)

        def plan() -> _Plan:
            if not all(_still_stands(label, self.get(label.id)) for label in edit.added):
                raise refusal("cannot_undo")
            made = [found for label in edit.added if (found := self.get(label.id))]
            if set(self._index.plan(made, edit.removed).removed) - set(made):
                raise refusal("cannot_undo")
            return made, edit.removed

        return await self._async_edit(plan, undoable=False, undone=edit)

    async def async_recover(self) -> None:
        """Go on from the last good copy, keeping the damaged file under another name."""

        async def recover() -> None:
            self._index = await self._hass.async_add_executor_job(
                lambda: LabelIndex(self._files.recover())
            )
            self.damaged, self.spare_count = False, None
            self._publish(None)

        await self.writer.async_run(recover, after_backup=True)

    async def async_compact(self, *, always: bool = False) -> None:
        """Fold the journal into the file if it is long, or with `always` if there is one."""

        async def compact() -> None:
            long = max(_LONG_JOURNAL, len(self._index) // _LABELS_AN_EDIT)
            due = self._files.edits >= (1 if always else long)
            if due and not self.damaged and not backup_is_running(self._hass):
                await self._hass.async_add_executor_job(self._files.write, self._index.packed())

        await self.writer.async_run(compact)

    def find(self, label_id: str) -> StoredLabel:
        """Return a label by its id, or refuse."""
        if (label := self.get(label_id)) is None:
            raise refusal("label_not_found")
        return label

    def find_edit(self, edit_id: str) -> Edit:
        """Return one of the `edits` by its id, or refuse."""
        if (edit := next((edit for edit in self._edits if edit.id == edit_id), None)) is None:
            raise refusal("undo_expired")
        return edit

    async def _async_edit(
        self, plan: Callable[[], _Plan], *, undoable: bool = True, undone: Edit | None = None
    ) -> Edit:
        async def commit() -> Edit:
            if self.damaged:
                raise failure("labels_damaged")
            may_replace = not backup_is_running(self._hass)
            edit, index = await self._hass.async_add_executor_job(self._store, plan, may_replace)
            if undone:
                self._edits = deque((x for x in self._edits if x is not undone), UNDO_STEPS)
            if edit.residents:
                if undoable:
                    self._edits.append(edit)
                if index is None:
                    self._index.apply(edit)
                else:
                    self._index = index
                self._publish(edit)
            return edit

        return await self.writer.async_run(commit)

    def _store(
        self, plan: Callable[[], _Plan], may_replace: bool
    ) -> tuple[Edit, LabelIndex | None]:
        """Write an edit, and return it, with the index after it if that had to be made."""
        remove, add = plan()
        add = [_rounded(label) for label in add]
        for label in add:
            _check(label)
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

    def _publish(self, edit: Edit | None) -> None:
        for listener in list(self._listeners):
            listener(edit)


def _stored(label: Label, given: float) -> StoredLabel:
    what = label.start, label.end, label.activity, label.resident
    return StoredLabel(ulid_now(), *what, given=given, weight=label.weight, area=label.area)


def _rounded(label: StoredLabel) -> StoredLabel:
    """Return a label with the times that an export gives back."""
    start, end = rounded_time(label.start), rounded_time(label.end)
    same = (start, end) == (label.start, label.end)
    return label if same else replace(label, start=start, end=end)


def _still_stands(made: StoredLabel, now: StoredLabel | None) -> bool:
    """Say whether a label is as an edit made it. An open one may have ended since."""
    return now == made or (made.open and (now is None or now.given == made.given))


def _check(label: StoredLabel) -> None:
    """Refuse a label that cannot be stored."""
    if not 0 <= label.start < label.end < _YEAR_3000:
        raise refusal("label_times")
    if label.end - label.start > LONGEST_DAYS * DAY + HOUR:
        raise refusal("label_too_long", days=str(LONGEST_DAYS))
    if not label.activity:
        raise refusal("label_without_activity")
    if not 0 <= label.weight < math.inf:
        raise ValueError(f"A label cannot have the weight {label.weight}")

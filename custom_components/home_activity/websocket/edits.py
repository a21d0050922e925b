"""What a page is told about an edit to the labels, and the way to undo it."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from probatio import Required

from ..engine.types.home import HOUSEHOLD, Label
from ..engine.words.past import Told
from ..labels.past import async_told
from ..labels.unlabelled import uncovered
from ..storage import Edit
from .command import Caller, Message, command

type _Lanes = dict[str, list[Told]]


async def async_report(caller: Caller, edit: Edit) -> Message | None:
    """Return an edit's id and what it displaced, or `None` if it changed nothing."""
    if not edit.residents:
        return None
    return {"id": edit.id, "displaced": await _async_displaced(caller, edit)}


async def _async_displaced(caller: Caller, edit: Edit) -> list[Message]:
    """Return the past time in which other labels counted before an edit, and no longer do."""
    if edit.label is None:
        return []
    storage, layout = caller.coordinator.storage, caller.coordinator.layout
    start, end = edit.label.start, min(edit.label.end, time.time())
    after = storage.labels.words(start, end)
    before = [*(set(after) - set(edit.added)), *edit.removed]
    others = {x.word() for x in before if not x.is_hold and x.id != edit.label.id}
    if not others:
        return []
    old, new = await asyncio.gather(
        async_told(storage, layout, before, start, end, caller.people()),
        async_told(storage, layout, after, start, end, caller.people()),
    )
    lost: defaultdict[Label, list[tuple[float, float]]] = defaultdict(list)
    for word, part in _lost(old, new):
        if word in others:
            lost[word].append(part)
    found = (
        (first, last, word.activity, word.resident)
        for word, parts in lost.items()
        for first, last in _joined(parts)
    )
    keys = "start", "end", "activity", "resident"
    return [dict(zip(keys, part, strict=True)) for part in sorted(found)]


def _lost(before: _Lanes, after: _Lanes) -> Iterator[tuple[Label, tuple[float, float]]]:
    """Yield each label with a time in which someone whom it spoke of now does something else."""
    for one, lane in before.items():
        for old in lane:
            if old.word and old.word.resident in (one, HOUSEHOLD):
                same = (x for x in after[one] if x.activity == old.activity)
                yield from ((old.word, part) for part in uncovered(old.start, old.end, same))


def _joined(parts: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    found: list[tuple[float, float]] = []
    for start, end in sorted(parts):
        if found and start <= found[-1][1]:
            found[-1] = found[-1][0], max(found[-1][1], end)
        else:
            found.append((start, end))
    return found


def undo_skip(caller: Caller, key: str) -> bool:
    """Bring back the question with this id if it was skipped, and say whether it was."""
    coordinator = caller.coordinator
    if question := coordinator.questions.skipped().get(key):
        coordinator.permissions.ensure_can_label(caller.user, question.resident)
        coordinator.questions.reopen(key)
    return question is not None


@command({Required("edit"): str})
async def undo(caller: Caller, message: Message) -> None:
    """Take back an edit, or the skipping of a question."""
    if not undo_skip(caller, message["edit"]):
        await caller.coordinator.labeller.async_undo(message["edit"], context=caller.context)
